// Dialogs. Each opens with the focus on the button that does nothing.
import { button, commit, html } from "./dom.js";

/** @param {() => Element | null} parent What they are put in, and go with. */
export function dialogsIn(parent) {
  /**
   * `actions` stand beside the button that closes it.
   * @param {string} title @param {App.Child} content
   * @param {{ actions?: App.Child, closing?: string }} options @returns {HTMLDialogElement}
   */
  function openDialog(title, content, { actions, closing = "Close" } = {}) {
    const close = button(closing, () => dialog.close(), { autofocus: true });
    const dialog = html(
      "dialog",
      { "aria-label": title },
      html("h2", {}, title),
      html("div", { class: "content", tabindex: -1 }, content),
      html("div", { class: "row" }, close, actions),
    );
    dialog.addEventListener("close", () => dialog.remove());
    parent()?.append(dialog);
    dialog.showModal();
    return dialog;
  }

  /**
   * For what cannot be taken back.
   * @param {string} label @param {string} consequence @param {() => unknown} act
   */
  function confirmThen(label, consequence, act) {
    const agree = commit(label, () => (dialog.close(), act()), { class: "danger" });
    const dialog = openDialog(`${label}?`, html("p", {}, consequence), {
      actions: agree,
      closing: "Cancel",
    });
  }

  return { openDialog, confirmThen };
}
