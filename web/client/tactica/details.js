// Words about a card, a unit, an attack and a counter window. Every figure is the core's.
import { commit, html, listed } from "../dom.js";
import { groupBy } from "../groups.js";
import { hexName, sameHex } from "./field.js";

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
const blowOf = ({ damage, defence, result }) =>
  `${damage} damage against DEF\xa0${defence}, so it ${RESULTS[result]}`;

/** @param {App.TacticaView} view @param {number | null} id */
const unitOf = (view, id) => view.units.find((unit) => unit.id === id);

/** @param {App.TacticaView} view @param {number | null} id @param {App.Hex} hex */
const pieceAt = (view, id, hex) => `${unitOf(view, id)?.name ?? "Wall"} at ${hexName(hex)}`;

/** @param {App.TacticaView} view @param {number} id */
function attackerOf(view, id) {
  const unit = unitOf(view, id);
  return unit ? pieceAt(view, id, unit.hex) : "a unit";
}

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
    : "No card can be played at this point.";
}

/** @param {App.TacticaState} state @param {string} key */
export function describeCard(state, key) {
  const [{ name, text }, hindrance] = [state.view.cards[key], hindranceTo(state, key)];
  const why =
    hindrance && html("small", { class: "hindrance" }, hindrance.replace(text, "").trim());
  return html("p", { class: "about" }, html("strong", {}, name), why, html("small", {}, text));
}

/**
 * With nothing picked, the likeliest way to take each target.
 * @param {App.TacticaState} state @param {import("./selection.js").Selection} chosen
 * @param {(orders: App.TacticaOrder[]) => void} play
 */
export function drawAssaults({ view, advice, actor }, chosen, play) {
  if (actor === null || chosen.card) return null;
  const attacker = chosen.unit?.seat === actor ? chosen.unit.id : null;
  const aim = chosen.aim ?? (attacker === null ? chosen.hex : null);
  /** @param {App.Assault} assault */
  const ordersOf = ({ attackers, target, hex }) =>
    attackers.flatMap(
      (id) =>
        advice.orders.find(
          (order) =>
            order.kind === "attack" &&
            order.unit === id &&
            order.target === target &&
            sameHex(order.hex, hex),
        ) ?? [],
    );
  const open = advice.assaults
    .filter(
      (one) => ordersOf(one).length === one.attackers.length && (!aim || sameHex(aim, one.hex)),
    )
    .filter(({ attackers }) => attacker === null || attackers.includes(attacker))
    .sort((one, other) => Number(one.result === "holds") - Number(other.result === "holds"));
  const byTarget = groupBy(open, ({ target, hex }) => `${target} ${hex}`);
  const shown = chosen.hex ? open : [...byTarget.values()].map(([first]) => first);
  return shown.map((assault) => {
    const target = pieceAt(view, assault.target, assault.hex);
    const by = listed(assault.attackers.map((id) => attackerOf(view, id)));
    const name = `Attack ${target} with ${by}`;
    return html(
      "div",
      { class: ["assault", assault.result !== "holds" && "lethal"] },
      html(
        "p",
        {},
        html("strong", {}, target),
        `: ${blowOf(assault)}.`,
        html("small", {}, `With ${by}`),
      ),
      commit("Attack", () => play(ordersOf(assault)), {
        class: "attack",
        "aria-label": name,
        "data-key": name,
      }),
    );
  });
}

/** @param {App.TacticaView} view @param {string} card @param {App.TacticaStake} stake */
function describeStake(view, card, { attacker, target, hex, stands, cancelled }) {
  const after = attacker === null ? "" : `, if ${attackerOf(view, attacker)} attacks it`;
  return html(
    "div",
    { class: "stake" },
    html("b", {}, `${pieceAt(view, target, hex)}${after}`),
    html("small", {}, `If ${card} stands: ${blowOf(stands)}.`),
    html("small", {}, `If it is cancelled: ${blowOf(cancelled)}.`),
  );
}

/** @param {App.TacticaState} state */
export function describeChain({ view, advice }) {
  const { chain, cards, sides } = view;
  if (!chain) return null;
  const [target, card] = [unitOf(view, chain.target), cards[chain.card]];
  const aim = target ? unitName(view, target) : chain.side !== null && sides[chain.side].name;
  const last =
    chain.counters > 0 &&
    ` ${sides[chain.last_seat].name} counters with ${cards[chain.last_card].name}, so for now it ${chain.counters % 2 ? "is cancelled" : "stands"}.`;
  /** @param {App.TacticaStake} stake */
  const decides = ({ stands, cancelled }) => Number(stands.result !== cancelled.result);
  const stakes = advice.stakes.toSorted((one, other) => decides(other) - decides(one));
  return html(
    "div",
    { class: "warning chain" },
    html(
      "strong",
      {},
      `${sides[chain.seat].name} plays ${card.name}`,
      aim && ` on ${aim}`,
      ".",
      last,
    ),
    stakes.map((stake) => describeStake(view, card.name, stake)),
    html("small", {}, card.text),
  );
}

/** @param {App.TacticaState} state */
export const describeCrowns = ({ view, advice }) =>
  !view.outcome &&
  advice.captured_crowns.map((seat) =>
    html(
      "p",
      { class: "warning trouble crown" },
      `${view.sides[seat].name}'s Crown is a hostage. Unless a unit at the captor's wall rescues it in the turn after its capture, ${view.sides[seat].name} is beaten.`,
    ),
  );
