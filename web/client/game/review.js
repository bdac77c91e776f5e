// The turning points of a finished game.
import { button, capital, counted, fill, html } from "../../boards/dom.js";
import { groupBy } from "../../boards/groups.js";
import { called, classOf } from "../../boards/players.js";
import { openDialog } from "../dialogs.js";

const FOR_EACH_SEAT = 4;
const [LEAST_LOSS, LEAST_DOTS] = [0.04, 1.5]; // Less is the search's own noise.

/** @param {App.Verdict} verdict */
const weightOf = ({ loss, margin_loss: dots }) => loss / LEAST_LOSS + (dots ?? 0) / LEAST_DOTS;

/** @param {App.Verdict[]} verdicts */
function turningPoints(verdicts) {
  const worstFirst = verdicts
    .filter(({ loss, margin_loss: dots }) => loss >= LEAST_LOSS || (dots ?? 0) >= LEAST_DOTS)
    .sort((one, other) => weightOf(other) - weightOf(one));
  const bySeat = [...groupBy(worstFirst, ({ seat }) => seat).values()];
  return bySeat
    .flatMap((own) => own.slice(0, FOR_EACH_SEAT))
    .sort((one, other) => one.ply - other.ply);
}

/** @param {App.Verdict} verdict */
const momentOf = ({ ply, battle, turn }) =>
  battle ? `Battle ${battle}, turn ${turn}` : `Move ${ply + 1}`;

/** @param {App.Verdict} verdict */
export function costOf({ move, best, loss, margin_loss: dots }) {
  const costs = [
    loss >= LEAST_LOSS && `${Math.round(50 * loss)}% of the chance to win`,
    dots !== null && dots >= 1 && counted(Math.round(dots), "dot"),
  ];
  return `“${move.label}” cost about ${costs.filter(Boolean).join(" and ")}. “${best.label}” was better.`;
}

/**
 * `onShow` gets the verdict that the player wants to see on the board.
 * @param {App.Session} session @param {(verdict: App.Verdict) => void} onShow
 */
export function openReview(session, onShow) {
  const content = html("div", { "aria-live": "polite" });
  const dialog = openDialog("Turning points", content);
  /** @param {App.Verdict} verdict */
  const drawPoint = (verdict) =>
    html(
      "li",
      { class: ["seat", classOf(session.state, verdict.seat)] },
      html(
        "p",
        {},
        html("strong", {}, `${momentOf(verdict)}, ${called(session.state, verdict.seat)}: `),
        costOf(verdict),
      ),
      button("Show", () => (dialog.close(), onShow(verdict)), { "data-key": verdict.ply }),
    );
  const load = async () => {
    fill(content, html("p", {}, "Going through the game…"));
    try {
      session.review ??= turningPoints((await session.ask("review")).verdicts);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      return fill(content, html("p", {}, `${capital(error.message)}.`), button("Try again", load));
    }
    const note = "A quick search judged each move by what its player knew then.";
    fill(
      content,
      html("p", { class: "faint" }, note, session.review.length === 0 && " It found no mistake."),
      html("ol", { class: "turning-points" }, session.review.map(drawPoint)),
    );
  };
  load();
}
