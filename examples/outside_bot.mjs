// A bot for both games that needs only Node. To see it play:
//   tacta arena --bots "external:node examples/outside_bot.mjs" random
import { createInterface } from "node:readline";

const TACTICA_TASTE = { attack: 4, counter: 3, muster: 3, select: 2, retreat: -5, forfeit: -9 };

// In TACTA, the dots that a move covers: a rival's count for it, and its own against it.
function dotsCovered(move, { cards, seats, seat }) {
  const card = cards[move.target_card];
  const dots = card?.shapes.find((shape) => shape.name === move.target_shape).dots.length ?? 0;
  return card?.colour === seats[seat].colour ? -dots : dots;
}

function choose({ view, moves }) {
  const worth = (move) =>
    view.game === "tacta" ? dotsCovered(move, view) : (TACTICA_TASTE[move.kind] ?? 0);
  const scores = moves.map((move) => worth(move) + Math.random() / 2);
  return moves[scores.indexOf(Math.max(...scores))];
}

// Answers go to standard output, so log with console.error.
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  const result = { move: choose(params).notation };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});
