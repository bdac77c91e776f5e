// The slider that goes back through a game.
import { button, counted, html } from "../../boards/dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class ReplayBar {
  #session;
  #slider = html("input", { type: "range", min: 0, "aria-label": "Replay" });
  #count = html("span", { class: "count" });
  #back = button("‹", () => this.#step(-1), { "aria-label": "Previous move" });
  #forward = button("›", () => this.#step(1), { "aria-label": "Next move" });
  element = html("div", { class: "replay" }, this.#back, this.#slider, this.#forward, this.#count);

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
  }

  show() {
    const { state, replayPly } = this.#session;
    this.#slider.max = String(state.latest_ply);
    this.#slider.valueAsNumber = replayPly ?? state.latest_ply;
    // As in the review, a position has the number of the move that is played in it.
    this.#count.textContent =
      state.ply < state.latest_ply
        ? `Move ${state.ply + 1} of ${state.latest_ply}`
        : counted(state.ply, "move");
  }

  /** Whether the key was the replay's. The board needs it while a game goes on. @param {KeyboardEvent} event */
  key({ key, shiftKey }) {
    const { replaying, state } = this.#session;
    const isOurs = key in STEPS && !shiftKey && Boolean(replaying || state.view.outcome);
    if (isOurs) this.#step(STEPS[key]);
    return isOurs;
  }

  /** @param {number} by */
  #step(by) {
    const { replayPly, state } = this.#session;
    this.#goTo((replayPly ?? state.latest_ply) + by);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#session.replay(ply < this.#session.state.latest_ply ? Math.max(ply, 0) : null);
  }
}
