// What the other sides have just done, for a player who could not follow it as it happened.
import { fill, html } from "../dom.js";

const DEEDS = [
  ...["unit_placed", "summoned", "trained", "moved", "retreated", "attacked", "rescued"],
  ...["card_played", "countered", "combined"],
];
const LOSSES = ["captured", "routed", "wall_destroyed", "beaten", "battle_ended"];
const MOST_EVENTS = 60;

/** @param {App.TacticaEvent} event */
const seatOf = (event) => ("seat" in event ? event.seat : undefined);

export class Recap {
  element = html("div", { class: "recap" });
  /** The seat that acted on this board, by ply. @type {Map<number, number | null>} */
  #actors = new Map();

  reset() {
    this.#actors.clear();
  }

  /** A counter window interrupts a rival, whose turn the player has yet to see whole. @param {App.TacticaState} state */
  noteAction({ ply, actor, view }) {
    if (view.decision !== "counter") this.#actors.set(ply, actor);
  }

  /**
   * Gives those of the told events that happened on this field.
   * @param {App.TacticaState} state @param {App.TacticaEvent[]} events
   */
  show(state, events) {
    for (const ply of this.#actors.keys()) if (ply > state.latest_ply) this.#actors.delete(ply);
    const recent = this.#recent(state, events);
    /** @param {App.TacticaEvent} event */
    const line = (event) => html("li", { class: `line side-${seatOf(event)}` }, event.text);
    fill(
      this.element,
      recent.length > 0 && [html("h2", {}, "Just now"), html("ol", {}, recent.map(line))],
    );
    const cleared = recent.findLastIndex(({ type }) => type === "battle_ended");
    return state.view.outcome ? recent : recent.slice(cleared + 1);
  }

  /**
   * Back from the ply on the screen to the player's last action before any of them, or a turn.
   * @param {App.TacticaState} state @param {App.TacticaEvent[]} events
   */
  #recent(state, events) {
    const viewer = state.seat ?? state.actor;
    /** @type {App.TacticaEvent[]} */
    const recent = [];
    const start = events.findLastIndex(({ ply }) => ply < state.ply);
    for (let at = start, turns = 0; at >= 0 && recent.length < MOST_EVENTS; at--) {
      const { type, ply, index } = events[at];
      if (type === "turn_started" && ++turns === 2) break;
      if (index === 0 && this.#actors.get(ply) === viewer && recent.length > 0) break;
      const isRivals = DEEDS.includes(type) && seatOf(events[at]) !== viewer;
      if (isRivals || LOSSES.includes(type)) recent.unshift(events[at]);
    }
    return recent;
  }
}
