// The dialog that gives a game as a file and as a code.
import { button, html } from "../../boards/dom.js";
import { isRemote } from "../backend.js";
import { openDialog } from "../dialogs.js";
import { attempt } from "../notices.js";
import { copyRow } from "./seats.js";

const USE = "In any browser, the start page brings this game back from its code or its file.";
const RISK = "A browser can clear its storage. Safari does so after seven days without a visit.";

/** @param {App.Session} session */
export async function openSaving(session) {
  const saved = await attempt(() => Promise.all([session.ask("record"), session.ask("code")]));
  if (!saved) return;
  const [record, { code }] = saved;
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(record)], { type: "application/json" }),
  );
  const download = `${session.state.game}-${session.id.slice(0, 6)}.json`;
  const dialog = openDialog(
    "Save the game",
    [
      html("p", {}, USE),
      copyRow("Game code", code),
      !isRemote && html("p", { class: "faint" }, RISK),
    ],
    {
      actions: button("Download the file", () => html("a", { href, download }).click(), {
        class: "primary",
      }),
    },
  );
  dialog.addEventListener("close", () => URL.revokeObjectURL(href));
}
