// A board in a notebook, by anywidget. Its other half is tacta/_games/widget.py.

/**
 * @typedef {Pick<import("../boards/boards.js").BoardProperties, "events" | "bottom"> & {
 *   state: App.GameState, is_stalled: boolean
 * }} Shown
 * @typedef {object} Model
 * @property {{ (name: "shown"): Shown, (name: "sources"): Record<string, string> }} get
 * @property {(message: object) => void} send
 * @property {(name: string, listener: (message: never) => void) => void} on
 * @property {(name: string, listener: (message: never) => void) => void} off
 */

/**
 * A notebook serves no files, so the boards' modules come as text and are linked here.
 * @param {Record<string, string>} sources
 */
function importBoards(sources) {
  const addresses = new Map();
  /** @type {(path: string) => string} */
  const addressOf = (path) => {
    if (addresses.has(path)) return addresses.get(path);
    const linked = sources[path].replace(/(?<=^(?:import .*|\} from )")\..*(?=";)/gm, (name) =>
      addressOf(new URL(name, `file:///${path}`).pathname.slice(1)),
    );
    addresses.set(path, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
    return addresses.get(path);
  };
  return import(addressOf("index.js"));
}

/** @param {{ model: Model, el: HTMLElement }} widget */
async function render({ model, el }) {
  if (!customElements.get("tacta-board")) await importBoards(model.get("sources"));
  const board = document.createElement(`${model.get("shown").state.game}-board`);
  board.dataset.lmSuppressShortcuts = "true"; // Or JupyterLab would take the arrow keys.
  board.style.height = "min(640px, 80vh)";

  const waiting = new Map();
  /** @param {string} method @param {object} params @returns {Promise<unknown>} */
  const ask = (method, params = {}) =>
    new Promise((resolve) => {
      const id = Math.random(); // Every view of this widget hears every answer.
      waiting.set(id, resolve);
      model.send({ id, method, params });
    });
  /** @param {{ id: number, result: unknown }} answer */
  const hear = ({ id, result }) => (waiting.get(id)?.(result ?? undefined), waiting.delete(id));

  /** @param {string} label @param {() => unknown} onclick */
  const tool = (label, onclick) => {
    const button = Object.assign(document.createElement("button"), { slot: "tools", onclick });
    button.append(label);
    return board.appendChild(button);
  };
  const goOn = tool("Let the bot move", () => ask("advance"));
  const hint = tool("Hint", async () => {
    const found = /** @type {App.Hint | undefined} */ (await ask("hint"));
    if (found && found.ply === board.state?.ply) board.hint = found.order ?? found.move;
  });
  const show = () => {
    const { state, events, bottom, is_stalled: isStalled } = model.get("shown");
    const message = isStalled ? "A bot is to move." : null;
    Object.assign(board, { bottom, state, events, message });
    [goOn.hidden, hint.hidden] = [!isStalled, state.moves.length === 0];
  };

  board.ask = ask;
  board.addEventListener("move", ({ detail: { move, ply } }) => ask("play", { move, ply }));
  model.on("change:shown", show);
  model.on("msg:custom", hear);
  show();
  el.append(board);
  return () => (model.off("change:shown", show), model.off("msg:custom", hear));
}

export default { render };
