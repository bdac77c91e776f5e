// The dialogs of the game page.
import { button, html } from "./dom.js";
import { holdings } from "./wallet.js";

function open(page, title, ...content) {
  const close = button("Close", () => dialog.close(), { autofocus: true });
  const dialog = html("dialog", { "aria-label": title }, html("h2", {}, title), content, close);
  dialog.onclose = () => dialog.remove();
  page.append(dialog);
  dialog.showModal();
}

function linkRow(label, parameters) {
  const value = new URL(`#${new URLSearchParams(parameters)}`, location.href).href;
  const input = html("input", { readonly: true, value, "aria-label": label });
  input.onfocus = () => input.select();
  const copy = button("Copy", async () => {
    input.focus();
    // Only a secure page has the clipboard API, and a server on the home network is not one.
    await (navigator.clipboard?.writeText(value) ?? document.execCommand("copy"));
    copy.textContent = "Copied";
  });
  return html("div", { class: "field" }, label, html("div", { class: "row" }, input, copy));
}

export function openLinks(page, id, names) {
  const invitations = holdings(id).invitations.map(
    (invitation, seat) =>
      invitation && linkRow(`To play as ${names[seat]} (works once)`, { game: id, invitation }),
  );
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const advice =
    "These links work on this computer only. For others, start the server with --host.";
  const note = isLocal && html("p", { class: "faint" }, advice);
  open(page, "Links to share", invitations, linkRow("To watch", { game: id }), note);
}

export function openHelp(page, { paragraphs, keys }) {
  const shared = { H: "Hint", "+ − 0": "Zoom in, zoom out, fit", "Shift + arrows": "Pan" };
  const rows = Object.entries({ ...keys, ...shared }).map(([key, meaning]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, meaning),
  ]);
  const text = paragraphs.map((paragraph) => html("p", {}, paragraph));
  open(page, "How to play", text, html("dl", {}, rows));
}
