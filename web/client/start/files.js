// Loading an owner's card set, save or code.
import { ask } from "../backend.js";
import { optionsOf, titleOf } from "../describe.js";
import { button, capital, counted, fill, html, listed } from "../dom.js";

/** What a file holds, and a save's text as `resume`. @typedef {App.FileContents & { resume?: string }} Loaded */

/** Unlike File.text(), this heeds the byte order mark of UTF-16. @type {(file: File) => Promise<string>} */
const textOf = (file) =>
  new Promise((onload, onerror) => {
    const reader = new FileReader();
    reader.onload = () => onload(`${reader.result}`);
    reader.onerror = () => onerror(reader.error);
    reader.readAsText(file);
  });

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
 * @param {(file: Loaded?) => void} onLoad
 */
export function fileFields(onLoad) {
  const report = html("div", { class: "row", role: "status" });
  /** @type {{ kind: string, text: string | Promise<string> }?} */
  let chosen = null;
  let reading = Promise.resolve(true);

  /** @param {string} text @param {string?} tone */
  const tell = (text, tone = null) =>
    fill(report, html("p", { class: ["warning", tone] }, text), button("Put it away", putAway));
  const read = async () => {
    const source = chosen;
    if (!source) return (fill(report), onLoad(null), true);
    try {
      const text = await source.text;
      const file = await ask("readFile", {}, { [source.kind]: text });
      if (source !== chosen) return false;
      tell(describe(file));
      onLoad(source.kind === "save" ? { ...file, resume: text } : file);
      return true;
    } catch (error) {
      if (source !== chosen) return false;
      // So that the same file can be chosen again, once it is mended.
      for (const input of inputs) if (input.type === "file") input.value = "";
      tell(capital(Object(error).message), "trouble");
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
  /** @param {string} kind */
  const fileInput = (kind) => {
    const input = html("input", { type: "file" });
    input.onchange = () =>
      choose(input.files?.[0] ? { kind, text: textOf(input.files[0]) } : null, input);
    return input;
  };
  const code = html("input", { placeholder: "tacta-1-…", autocomplete: "off" });
  code.oninput = () => choose(code.value.trim() ? { kind: "save", text: code.value } : null, code);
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
