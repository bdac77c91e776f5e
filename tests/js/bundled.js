// No top-level await, which a bundler's default format may lack.
import { load } from "tacta";

load().then(async (tacta) => {
  const game = tacta.newGame("tacta", { variant: "quick" }, 7);
  const bot = tacta.newBot("search", { iterations: 50 }, 1);
  while (!game.isOver) game.play(await bot.think(game));
  console.log(JSON.stringify({ scores: game.scores }));
});
