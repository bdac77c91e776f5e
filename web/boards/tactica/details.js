// Words about a card, a unit and a blow. Every figure is the core's.
import { html } from "../dom.js";
import { hexName } from "./field.js";

const RESULTS = {
  holds: "holds",
  captured: "is captured",
  routed: "is routed",
  destroyed: "falls",
};

/** @param {App.TacticaStats} stats */
const statsOf = ({ offence, defence, range, movement }) =>
  `OFF\xa0${offence} · DEF\xa0${defence} · RNG\xa0${range} · MOV\xa0${movement}`;

/** @param {App.TacticaRating} rating */
const sumOf = ({ modifiers }) =>
  modifiers.map(({ label, amount }) => `${label} ${amount}`).join(", ");

/** @param {App.TacticaBlow} blow */
export const blowOf = ({ damage, defence, result }) =>
  `${damage} damage against DEF\xa0${defence}, so it ${RESULTS[result]}`;

/** @param {App.TacticaView} view @param {number | null} id */
export const unitOf = (view, id) => view.units.find((unit) => unit.id === id);

/** @param {App.TacticaView} view @param {number | null} id @param {App.Hex} hex */
export const pieceAt = (view, id, hex) => `${unitOf(view, id)?.name ?? "Wall"} at ${hexName(hex)}`;

/** @param {App.TacticaView} view @param {{ seat: number, name: string, hex: App.Hex }} unit */
export const unitName = (view, unit) =>
  `${view.sides[unit.seat].name}'s ${unit.name} at ${hexName(unit.hex)}`;

/** @param {App.TacticaView} view @param {App.TacticaWall} wall */
export const wallName = (view, wall) => unitName(view, { ...wall, name: "wall" });

/**
 * `forecasts` are those of its attacks from where it stands.
 * @param {App.TacticaView} view @param {App.TacticaUnit} unit
 * @param {(App.TacticaTarget & App.TacticaForecast)[]} forecasts
 */
export function describeUnit(view, unit, forecasts) {
  const notes = [
    statsOf(unit),
    unit.training > 0 && `training ${unit.training}`,
    unit.damage > 0 && `damage ${unit.damage}`,
    unit.locked && "locked: it cannot move while next to an enemy",
    unit.moved && "has moved",
    unit.acted && "has acted",
    ...unit.effects.map((key) => view.cards[key]?.name ?? key),
  ];
  const sums = forecasts.map(({ unit: target, hex, offence, defence, ...blow }) => {
    const outcome = blowOf({ ...blow, defence: defence.total });
    const terms = `OFF: ${sumOf(offence)}. DEF: ${sumOf(defence)}.`;
    return html("small", {}, `Against ${pieceAt(view, target, hex)}: ${outcome}. ${terms}`);
  });
  const name = html("strong", { class: `side-${unit.seat}` }, unitName(view, unit));
  const facts = html("span", { class: "faint" }, notes.filter(Boolean).join(" · "));
  return html("p", { class: "about" }, name, " ", facts, sums);
}

/** @param {App.TacticaState} state @param {string} key */
function hindranceTo({ view, advice, actor, moves }, key) {
  if (actor === null) return "It is not your move.";
  if (view.decision === "discard" || moves.some((move) => move.card === key)) return null;
  if (Object.hasOwn(advice.refusals, key)) return `${advice.refusals[key].replace(/\.$/, "")}.`;
  return view.cards[key].type === "troop"
    ? "Troops enter the field only in Mustering."
    : "It cannot be played at this point.";
}

/** @param {App.TacticaState} state @param {string} key @param {boolean} isHeld */
export function describeCard(state, key, isHeld) {
  const [{ name, text }, hindrance] = [state.view.cards[key], isHeld && hindranceTo(state, key)];
  const why =
    hindrance && html("small", { class: "hindrance" }, hindrance.replace(text, "").trim());
  return html("p", { class: "about" }, html("strong", {}, name), why, html("small", {}, text));
}
