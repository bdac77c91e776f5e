// Words about a unit, an attack and a counter window.
import { html } from "../dom.js";
import { hexName } from "./field.js";

const RESULTS = {
  holds: "holds",
  captured: "is captured",
  routed: "is routed",
  destroyed: "falls",
};

const statsOf = ({ offence, defence, range, movement }) =>
  `OFF\xa0${offence} · DEF\xa0${defence} · RNG\xa0${range} · MOV\xa0${movement}`;

const sumOf = ({ modifiers }) =>
  modifiers.map(({ label, amount }) => `${label} ${amount}`).join(", ");

export const unitName = (view, unit) =>
  `${view.sides[unit.seat].name}'s ${unit.name} at ${hexName(unit.hex)}`;

export function describeUnit(view, unit) {
  const notes = [
    statsOf(unit),
    unit.training > 0 && `training ${unit.training}`,
    unit.damage > 0 && `damage ${unit.damage}`,
    unit.locked && "locked",
    unit.moved && "has moved",
    unit.acted && "has acted",
    ...unit.effects.map((key) => view.cards[key]?.name ?? key),
  ];
  const name = html("strong", { class: `side-${unit.seat}` }, unitName(view, unit));
  return html(
    "p",
    {},
    name,
    " ",
    html("span", { class: "faint" }, notes.filter(Boolean).join(" · ")),
  );
}

export function describeAttack(view, target, forecast) {
  const victim = view.units.find((unit) => unit.id === target.unit);
  const { offence, defence, damage, result } = forecast;
  return {
    text: `${victim?.name ?? "Wall"} at ${hexName(target.hex)}: ${damage} damage against DEF ${defence.total}, so it ${RESULTS[result]}`,
    title: `OFF: ${sumOf(offence)}. DEF: ${sumOf(defence)}.`,
  };
}

export function describeChain(view) {
  const { chain, cards, sides } = view;
  const target = view.units.find((unit) => unit.id === chain.target);
  const aim = target
    ? ` on ${unitName(view, target)}`
    : chain.side === null
      ? ""
      : ` on ${sides[chain.side].name}`;
  const last =
    chain.counters > 0 &&
    ` ${sides[chain.last_seat].name} counters with ${cards[chain.last_card].name}.`;
  return html(
    "p",
    { class: "warning chain" },
    html("strong", {}, `${sides[chain.seat].name} plays ${cards[chain.card].name}${aim}.`, last),
    html("small", {}, cards[chain.card].text),
  );
}
