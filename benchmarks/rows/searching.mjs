// The package's side of rows/javascript.py. Each line on the standard input asks for one search.
import { createInterface } from "node:readline";

const [address, save, seconds] = process.argv.slice(2);
const began = performance.now();
const tacta = await (await import(address)).load();
if (save) {
  const game = tacta.loadGame(save);
  const search = tacta.newBot("search", { seconds: Number(seconds) }, 0);
  for await (const _ of createInterface(process.stdin))
    console.log(search.analyse(game).iterations);
} else {
  for (const name of ["tacta", "tactica"]) tacta.newGame(name).legalMoves();
  console.log(performance.now() - began);
}
