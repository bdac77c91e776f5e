// The game's events as lines of text.
import { html } from "../../boards/dom.js";
import { called, classOf, resultOf } from "../../boards/players.js";
import { holdings, remember } from "../remembered.js";

const HEADINGS = ["battle_started", "turn_started", "battle_ended", "war_ended"];
const UNLOGGED = ["move", "secret_move", "phase_started"];

/** @param {App.State} state @param {App.GameEvent} event */
function lineOf(state, event) {
  const isHeading = state.game === "tacta" ? !("seat" in event) : HEADINGS.includes(event.type);
  const style = isHeading ? "heading" : ["line", "seat" in event && classOf(state, event.seat)];
  return html("li", { class: style, "data-ply": event.ply }, event.text);
}

export class Log {
  #list = html("ol", { class: "log", tabindex: 0, "aria-label": "Log" });
  element = html("section", { class: "panel log-panel" }, html("h2", {}, "Log"), this.#list);
  /** @type {App.GameEvent[] | null} */
  #events = null;
  #read = 0;
  /** @type {number | null} */
  #ply = null;
  #following = true;

  #session;

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
    const list = this.#list;
    list.onscroll = () =>
      (this.#following = list.scrollTop + list.clientHeight > list.scrollHeight - 30);
    new ResizeObserver(() => this.#follow()).observe(list);
  }

  /** Adds the events that are new, and during a replay dims those that are yet to come. */
  show() {
    const { events, state, replaying } = this.#session;
    const ply = replaying ? state.ply : null;
    const list = this.#list;
    if (events !== this.#events) {
      [this.#events, this.#read, this.#following] = [events, 0, true];
      list.replaceChildren();
    }
    const fresh = events.slice(this.#read).filter(({ type }) => !UNLOGGED.includes(type));
    list.append(...fresh.map((event) => lineOf(state, event)));
    this.#read = events.length;
    this.#tellResignations();
    if (ply !== this.#ply) this.#dimFrom(ply);
    else this.#follow();
  }

  // A resignation is no event of the game. It stands where this browser first saw it.
  #tellResignations() {
    const [{ id, state }, list] = [this.#session, this.#list];
    for (const line of list.querySelectorAll(".resignation")) line.remove();
    for (const seat of [...state.players.keys()].filter((seat) => state.players[seat].resigned)) {
      const { resignations: known = {} } = holdings(id);
      const plies = { [seat]: state.latest_ply, ...known };
      if (!(seat in known)) remember(id, { resignations: plies });
      const hasEndedIt = plies[seat] === state.latest_ply && state.view.outcome;
      const text = `${called(state, seat)} resigns.${hasEndedIt ? ` ${resultOf(state)}` : ""}`;
      const isLater = (/** @type {HTMLElement} */ line) =>
        Number(line.dataset.ply) >= Math.max(plies[seat], 1);
      const line = html("li", { class: "heading resignation", "data-ply": plies[seat] - 1 }, text);
      list.insertBefore(line, [...list.querySelectorAll("li")].find(isLater) ?? null);
    }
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
