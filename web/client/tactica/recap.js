// What the other sides have just done, for a player who could not follow it as it happened.
import { html } from "../dom.js";
import { holdings } from "../remembered.js";

const WORTH_TELLING = [
  ...["unit_placed", "summoned", "trained", "moved", "retreated", "attacked", "rescued"],
  ...["card_played", "countered", "combined", "captured", "routed", "wall_destroyed", "beaten"],
];
const LOSSES = WORTH_TELLING.slice(-4);
const MOST_EVENTS = 60;

/** @param {App.TacticaEvent} event */
export const seatOf = (event) => ("seat" in event ? event.seat : undefined);

/**
 * Back from the ply on the screen to the player's last action before any of them, or a turn.
 * @param {App.TacticaEvent[]} events @param {App.Session} session
 */
export function recapOf(events, { id, viewer, state }) {
  const marks = viewer === null ? [] : holdings(id).marks;
  const recent = [];
  const start = events.findLastIndex(({ ply }) => ply < state.ply);
  for (let at = start, turns = 0; at >= 0 && recent.length < MOST_EVENTS; at--) {
    const { type, ply } = events[at];
    if (type === "battle_started" || (type === "turn_started" && ++turns === 2)) break;
    if (type === "move" && marks.includes(ply) && recent.length > 0) break;
    const isNews = seatOf(events[at]) !== (viewer ?? state.actor) || LOSSES.includes(type);
    if (isNews && WORTH_TELLING.includes(type)) recent.unshift(events[at]);
  }
  return recent;
}

/** @param {App.TacticaEvent[]} events */
export const drawRecap = (events) =>
  events.length > 0 && [
    html("h2", {}, "Just now"),
    html(
      "ol",
      {},
      events.map((event) => html("li", { class: `line side-${seatOf(event)}` }, event.text)),
    ),
  ];
