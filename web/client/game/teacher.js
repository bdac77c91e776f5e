// Shows each rule once, when it first matters.
import { button, fill, html } from "../../boards/dom.js";
import { rulesOf } from "../describe.js";
import { openDialog } from "../dialogs.js";
import { habits, holdings, keepHabits, remember } from "../remembered.js";

const SHARED_KEYS = {
  H: "Show a hint, which Enter plays",
  U: "Take back",
  "+ − 0": "Zoom in, zoom out, fit",
  "Shift + arrows": "Pan",
  "← → in a replay": "Previous or next move",
};

export class Teacher {
  element = html("div", { class: "lesson", slot: "above", "aria-live": "polite" });
  #id;
  #course;
  /** @type {App.Lesson | null} */
  #shown = null;

  /** A guided game teaches all afresh. @param {string} id @param {App.Course} course */
  constructor(id, course) {
    this.#id = id;
    this.#course = course;
  }

  /** A lesson that stood on the screen while the player acted has been learnt. */
  learn() {
    if (!this.#shown) return;
    const { name } = this.#shown;
    const { learnt } = holdings(this.#id);
    if (learnt) remember(this.#id, { learnt: [...learnt, name] });
    keepHabits({ learnt: [...new Set([...habits().learnt, name])] });
    this.#shown = null;
  }

  /** @param {App.State} state */
  show(state) {
    const learnt = holdings(this.#id).learnt ?? habits().learnt;
    const lesson = this.#lessonsOf(state).find(
      ({ name, when }) => !learnt.includes(name) && when(state),
    );
    if (lesson && lesson === this.#shown) return;
    this.#shown = lesson ?? null;
    const done = button("Got it", () => (this.learn(), this.show(state)));
    fill(this.element, lesson && [html("p", {}, lesson.text), done]);
  }

  /** Those of the rules that this game is played by. @param {App.State} state */
  #lessonsOf(state) {
    return this.#course.LESSONS.filter(({ applies }) => applies?.(state) ?? true);
  }

  /** @param {App.State} state */
  openHelp(state) {
    const keys = Object.entries({ ...this.#course.KEYS, ...SHARED_KEYS }).map(([key, meaning]) => [
      html("dt", {}, html("kbd", {}, key)),
      html("dd", {}, meaning),
    ]);
    const texts = new Set([
      ...rulesOf(state.setup),
      ...this.#lessonsOf(state).map(({ text }) => text),
    ]);
    openDialog("How to play", [
      [...texts].map((text) => html("p", {}, text)),
      html("dl", {}, keys),
    ]);
  }
}
