// The site's bots, hints and reviews, with the server's budgets. Each thinks in a worker.
import { load } from "../package/index.js";

export const tacta = await load();

const HINT_SECONDS = 0.5;
const SHARE_OF_A_TURN = 1 / 12; // Of what is left of its time, for each of TACTICA's decisions.
const [REVIEW_ITERATIONS, MOST_FOR_A_MOVE] = [200_000, 2000];

let turn = { name: null, decisions: [] };

function secondsFor({ seconds, turn_seconds: forTurn }, game) {
  if (forTurn === undefined || game.name === "tacta") return forTurn ?? seconds;
  if (turn.name !== `${game.battle} ${game.turn}`)
    turn = { name: `${game.battle} ${game.turn}`, decisions: Array(game.players).fill(0) };
  return forTurn * SHARE_OF_A_TURN * (1 - SHARE_OF_A_TURN) ** (turn.decisions[game.toMove]++ || 0);
}

/** It takes all its time: a quick answer would tell that it had no choice. */
export async function botMove(bot, game, signal) {
  const pause = new Promise((resume) => setTimeout(resume, 1000 * secondsFor(bot, game)));
  const search = tacta.newBot("search", { level: bot.level }, game.informationKey(game.toMove));
  return (await Promise.all([search.think(game, { signal }), pause]))[0];
}

export async function hintFor(game) {
  const seconds = game.name === "tacta" ? HINT_SECONDS : HINT_SECONDS / 2;
  const search = tacta.newBot("search", { seconds, goal: "battles" });
  if (game.name === "tacta") return { ply: game.ply, move: await search.think(game) };
  // It picks an order's moves one at a time.
  for (let ahead = game.copy(), orders = game.legalOrders(), step = 0; ; step++) {
    const move = await search.think(ahead);
    orders = orders.filter(({ moves }) => moves[step].action === move.action);
    if (orders.length === 1) return { ply: game.ply, move: orders[0].moves[0], order: orders[0] };
    ahead.play(move);
  }
}

export async function reviewOf(game) {
  const iterations = Math.min(Math.ceil(REVIEW_ITERATIONS / (game.ply + 1)), MOST_FOR_A_MOVE);
  const search = tacta.newBot("search", { iterations, goal: "battles" }, 0);
  const verdicts = await tacta.startReview(game, { search });
  return {
    verdicts: verdicts.map(({ marginLoss, ...rest }) => ({ ...rest, margin_loss: marginLoss })),
  };
}
