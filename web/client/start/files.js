// Loading an owner's card set, save or code.
import { ask } from "../backend.js";
import { optionsOf, titleOf } from "../describe.js";
import { button, capital, counted, fill, html } from "../dom.js";

// Unlike File.text(), this heeds the byte order mark of UTF-16.
const textOf = (file) =>
  new Promise((onload, onerror) => {
    const reader = new FileReader();
    reader.onload = () => onload(reader.result);
    reader.onerror = () => onerror(reader.error);
    reader.readAsText(file);
  });

const describe = (file) =>
  file.card_set
    ? `Playing ${titleOf(file)} with the card set “${file.card_set.name}”.`
    : `Going on with ${titleOf(file)} · ${optionsOf(file)}, after ${counted(file.ply, "move")}.`;

/** `onLoad` gets what the file holds and a save's text as `resume`, or null when it is put away. */
export function fileFields(onLoad) {
  const report = html("div", { class: "row", role: "status" });
  const putAway = () => {
    for (const input of element.querySelectorAll("input")) input.value = "";
    fill(report);
    onLoad(null);
  };
  const load = async (kind, source) => {
    try {
      const text = await source;
      const file = await ask("readFile", {}, { [kind]: text });
      fill(report, html("p", { class: "warning" }, describe(file)), button("Put it away", putAway));
      onLoad(kind === "save" ? { ...file, resume: text } : file);
    } catch (error) {
      putAway();
      fill(report, html("p", { class: "warning trouble" }, capital(error.message)));
    }
  };
  const field = (label, attributes) =>
    html("label", { class: "field" }, label, html("input", attributes));
  const fileField = (label, kind) =>
    field(label, {
      type: "file",
      onchange: ({ target }) => target.files[0] && load(kind, textOf(target.files[0])),
    });
  const element = html(
    "details",
    { class: "files" },
    html("summary", {}, "Load a card set, a save or a code"),
    fileField("Card set file", "cards"),
    fileField("Saved game", "save"),
    field("Game code", {
      placeholder: "tacta-1-…",
      onchange: ({ target }) => target.value.trim() && load("save", target.value),
    }),
  );
  return [element, report];
}
