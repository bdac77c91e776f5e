// Loading an owner's card set, save or code.
import { button, capital, counted, fill, html, listed } from "../../boards/dom.js";
import { ask } from "../backend.js";
import { optionsOf, titleOf } from "../describe.js";

/** @typedef {{ kind: "cards" | "save", content: string | File }} Source */

const MIXED_UP = {
  cards: "This is a saved game, not a card set. Choose it as the “Saved game”.",
  save: "This is a card set, not a saved game. Choose it as the “Card set file”.",
};

/** @param {Source} source */
const contentsOf = ({ kind, content }) => ask("readFile", {}, { [kind]: content });

/** Every line of why it was refused. @param {Source} source @param {unknown} error */
async function mistakesOf({ kind, content }, error) {
  const other = await contentsOf({ kind: kind === "save" ? "cards" : "save", content }).catch(
    () => null,
  );
  return other ? [MIXED_UP[kind]] : `${Object(error).message}`.split("\n");
}

/** @param {App.FileContents} file */
function describe(file) {
  const { card_set: cards, ply = 0, names, outcome } = file;
  const setup = /** @type {App.Setup} */ (/** @type {unknown} */ (file));
  if (cards) return `Playing ${titleOf(setup)} with the card set “${cards.name}”.`;
  const game = `${titleOf(setup)} · ${optionsOf(setup)}, after ${counted(ply, "move")}`;
  if (!outcome) return `Going on with ${game}.`;
  const winners = listed(outcome.winners.map((seat) => names?.[seat] ?? `seat ${seat + 1}`));
  const how = outcome.reason === "resigned" ? " by resignation" : "";
  return `Finished: ${game}. ${winners ? `${capital(winners)} won${how}` : "It was drawn"}.`;
}

/**
 * `onLoad` gets null when nothing is loaded any more. `isReady` waits for what is being read, and
 * gives false if that was refused, so that no other game starts in its place.
 * @param {(file: App.FileContents?) => void} onLoad
 */
export function fileFields(onLoad) {
  const report = html("div", { class: "row", role: "status" });
  /** @type {Source?} */
  let chosen = null;
  let reading = Promise.resolve(true);

  /** @param {string[]} lines @param {string?} tone */
  const tell = (lines, tone = null) => {
    const items = lines.map((line) => html("li", {}, capital(line)));
    fill(report, html("ul", { class: ["warning", tone] }, items), button("Put it away", putAway));
  };
  const read = async () => {
    const source = chosen;
    if (!source) return (fill(report), onLoad(null), true);
    try {
      const file = await contentsOf(source);
      if (source !== chosen) return false;
      tell([describe(file)]);
      onLoad(file);
      return true;
    } catch (error) {
      const mistakes = await mistakesOf(source, error);
      if (source !== chosen) return false;
      // So that the same file can be chosen again, once it is mended.
      for (const input of inputs) if (input.type === "file") input.value = "";
      tell(mistakes, "trouble");
      onLoad(null);
      return false;
    }
  };
  /** @param {typeof chosen} source @param {HTMLInputElement} [from] */
  const choose = (source, from) => {
    for (const input of inputs) if (input !== from) input.value = "";
    chosen = source;
    reading = read();
  };
  const putAway = () => choose(null);
  /** @param {Source["kind"]} kind */
  const fileInput = (kind) => {
    const input = html("input", { type: "file" });
    input.onchange = () =>
      choose(input.files?.[0] ? { kind, content: input.files[0] } : null, input);
    return input;
  };
  const code = html("input", { placeholder: "tacta-1-…", autocomplete: "off" });
  code.oninput = () =>
    choose(code.value.trim() ? { kind: "save", content: code.value } : null, code);
  // The seats are still to be checked, so Enter starts nothing.
  code.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  const inputs = [fileInput("cards"), fileInput("save"), code];
  const element = html(
    "details",
    { class: "files" },
    html("summary", {}, "Load a card set, a save or a code"),
    ["Card set file", "Saved game", "Game code"].map((label, at) =>
      html("label", { class: "field" }, label, inputs[at]),
    ),
  );
  return {
    elements: [element, report],
    isReady: async () => (await reading) || (reading = read()),
  };
}
