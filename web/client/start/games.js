// "Your games": every game that this browser has opened, the unfinished first.
import { button, capital, fill, html } from "../../boards/dom.js";
import { ask, forget, isRemote } from "../backend.js";
import { summaryOf } from "../describe.js";
import { confirmThen } from "../dialogs.js";
import { attempt } from "../notices.js";
import { asRefusal } from "../refusal.js";
import { discard, holdings, knownGames, remember } from "../remembered.js";

/** @import { Holdings } from "../remembered.js" */

const AT_ONCE = 3;

/** @param {Holdings} game @param {() => void} redraw */
function remove({ id, isOver }, redraw) {
  const loss = isRemote ? "This browser gives up its seat for good." : "It is deleted for good.";
  confirmThen("Remove the game", `${isOver ? "" : "It is not finished. "}${loss}`, () =>
    attempt(async () => {
      await forget(id);
      discard(id);
      redraw();
    }),
  );
}

/** @param {Holdings} game @param {string | undefined} trouble @param {() => void} redraw */
function drawGame(game, trouble, redraw) {
  const { id, title = "A game", opponents, standing, isYours, time = 0 } = game;
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("a", { href: `#game=${encodeURIComponent(id)}`, "data-key": id }, title),
      html("small", {}, opponents),
      html("small", {}, html("b", { class: isYours && "yours" }, standing), ` Last move: ${when}`),
      trouble && html("small", { class: "warning" }, `${capital(trouble)}.`),
    ),
    button("Remove", () => remove(game, redraw), { "data-key": `remove ${id}` }),
  );
}

export function gameList() {
  const section = html("section", { class: "recent" });
  const troubles = new Map();
  const draw = () => {
    const games = knownGames().sort(
      (a, b) => +!!a.isOver - +!!b.isOver || (b.time ?? 0) - (a.time ?? 0),
    );
    const rows = games.map((game) => drawGame(game, troubles.get(game.id), draw));
    const retry = troubles.size > 0 && button("Try again", update);
    fill(section, rows.length > 0 && [html("h2", {}, "Your games"), html("ul", {}, rows), retry]);
  };
  /** @param {Holdings} game */
  const refresh = async ({ id, tokens }) => {
    const held = tokens.flatMap((token, seat) => (token ? [seat] : []));
    try {
      const summary = summaryOf(await ask("state", { id }), held);
      if (holdings(id).time) remember(id, summary); // Unless it has been removed meanwhile.
      troubles.delete(id);
    } catch (error) {
      troubles.set(id, asRefusal(error).message);
    }
    draw();
  };
  const update = () => {
    const due = knownGames().filter((game) => !game.isOver);
    const work = async () => {
      for (let game; (game = due.pop());) await refresh(game);
    };
    Array.from({ length: AT_ONCE }, work);
  };
  draw();
  update();
  return section;
}
