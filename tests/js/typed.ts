// It must compile under `tsc --strict`, with an error just where one is expected.
import { IllegalMoveError, load } from "tacta";
import type { GameRequest, GameState, Tacta, TacticaOrder } from "tacta";

const tacta = await load();
const game: Tacta = tacta.newGame("tacta", { players: 2, variant: "quick" }, "7");
const war = tacta.newGame("tactica", { victoryPoints: 7 }, 7n);
const bot = tacta.newBot("search", { iterations: 50 }, "1");
while (!game.isOver) game.play(await bot.think(game));

const x: number | undefined = bot.choose(game.at(0)).pose?.x;
const order: TacticaOrder = war.legalOrders()[0];
const hex: [number, number] | null = order.hex;
const either = tacta.loadGame(game.save());
either.undo();
either.play(bot.choose(either));
const scores = either.name === "tacta" ? either.scores : [either.battle];
const code = (error: unknown) => error instanceof IllegalMoveError && error.code;
const poses = (state: GameState) => state.game === "tacta" && state.moves.map((move) => move.pose);
const match = tacta.newMatch({ game: "tacta", bots: [{ level: 1 }, { level: 1 }] });
match.request("play_thought", await match.requestInWorker("think"));
const ply: number = match.request("state").ply;
const batch = new tacta.BatchSearch([war], { iterations: 4, seed: 1 });
for (let leaves; (leaves = batch.ask());) batch.tell(null, new Float32Array(leaves.length));
war.play(batch.result().actions[0]);

export function mistakes(state: GameState): GameRequest[] {
  // @ts-expect-error
  tacta.newGame("tacta", { playrs: 2 });
  // @ts-expect-error
  tacta.newGame("tacta", { battles: 1 });
  // @ts-expect-error
  tacta.newGame("tacta", { colours: ["red", "teal"] });
  // @ts-expect-error
  tacta.newBot("greedy", { level: 3 });
  // @ts-expect-error
  new tacta.BatchSearch([game], { seed: 1 });
  // @ts-expect-error
  bot.choose(war).pose;
  // @ts-expect-error
  war.view(0).units[0].hex[2];
  // @ts-expect-error
  if (state.game === "tactica") state.moves[0].pose;
  // @ts-expect-error
  match.request("resign");
  // @ts-expect-error
  match.request("take_back", { seat: 0, too: 1 });
  // @ts-expect-error
  match.requestInWorker("play");
  return [
    { game: "tactica", options: { battles: 1, seed: "7" } },
    // @ts-expect-error
    { game: "tacta", options: { playrs: "two" } },
    // @ts-expect-error
    { game: "tacta", options: { players: "two" } },
  ];
}

console.log(JSON.stringify({ scores, used: [x, hex, code, poses, ply].length }));
