// The game's events as lines of text.
import { html } from "../dom.js";

export class Log {
  #list = html("ol", { class: "log", tabindex: 0, "aria-label": "Log" });
  element = html("section", { class: "panel log-panel" }, html("h2", {}, "Log"), this.#list);
  /** @type {App.GameEvent[] | null} */
  #events = null;
  #read = 0;
  /** @type {number | null} */
  #ply = null;
  #following = true;

  /** @param {App.Board["logStyle"]} styleOf */
  constructor(styleOf) {
    this.styleOf = styleOf;
    const list = this.#list;
    list.onscroll = () =>
      (this.#following = list.scrollTop + list.clientHeight > list.scrollHeight - 30);
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /**
   * Adds the events that are new, and during a replay dims those from `ply` on.
   * @param {App.GameEvent[]} events @param {number | null} ply
   */
  show(events, ply) {
    const list = this.#list;
    if (events !== this.#events) {
      [this.#events, this.#read, this.#following] = [events, 0, true];
      list.replaceChildren();
    }
    for (const event of events.slice(this.#read)) {
      const style = this.styleOf(event);
      if (style) list.append(html("li", { class: style, "data-ply": event.ply }, event.text));
    }
    this.#read = events.length;
    if (ply !== this.#ply) this.#dimFrom(ply);
    else this.#follow();
  }

  #follow() {
    if (this.#following && this.#ply === null) this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {number | null} ply */
  #dimFrom(ply) {
    this.#ply = ply;
    const list = this.#list;
    for (const line of list.querySelectorAll("li")) {
      line.classList.toggle("later", ply !== null && Number(line.dataset.ply) >= ply);
    }
    const first = /** @type {HTMLElement | null} */ (list.querySelector(".later"));
    list.scrollTop = first ? first.offsetTop - list.clientHeight + 40 : list.scrollHeight;
  }
}
