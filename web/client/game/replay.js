// The slider that goes back through a game.
import { button, html } from "../dom.js";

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
    this.#slider.oninput = () => this.#step(0);
  }

  show() {
    const { state, replaying } = this.#session;
    this.#slider.max = String(state.latest_ply);
    if (!replaying) this.#slider.valueAsNumber = state.latest_ply;
    this.#count.textContent = `Move ${state.ply} of ${state.latest_ply}`;
  }

  /** @param {number} by */
  #step(by) {
    const slider = this.#slider;
    slider.valueAsNumber += by;
    this.#session.replay(slider.value === slider.max ? null : slider.valueAsNumber);
  }
}
