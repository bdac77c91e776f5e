// What a fight's choices depend on: the attacks, a counter's outcomes and a captured Crown.
import { button, commit, html, listed } from "../dom.js";
import { groupBy } from "../groups.js";
import { blowOf, pieceAt, unitName, unitOf } from "./details.js";
import { hexName, sameHex } from "./field.js";

const VERBS = { holds: "Hit", captured: "Capture", routed: "Rout", destroyed: "Break" };

/** @param {App.TacticaBlow} blow */
const sumOf = ({ damage, defence }) => `${damage} on DEF\xa0${defence}`;

/** @param {App.TacticaView} view @param {number} id */
function attackerOf(view, id) {
  const unit = unitOf(view, id);
  return unit ? pieceAt(view, id, unit.hex) : "a unit";
}

/**
 * A list of which the style sheet shows as many as fit. A dialog has them all.
 * @param {App.Host} host @param {string} noun @param {() => HTMLElement[]} draw
 */
function capped(host, noun, draw) {
  const items = draw();
  const title = `All ${items.length} ${noun}`;
  const open = () => host.openDialog(title, html("div", { class: noun }, draw()));
  const more = button(`${title}…`, open, { class: "more" });
  return items.length > 0 && html("div", { class: noun, role: "group" }, items, more);
}

/**
 * Whether the target would fare no better without it.
 * @param {App.TacticaCasualties} casualties @param {App.Assault} assault
 */
const isNeedless = ({ captured, routed, walls }, { target, hex, result }) =>
  target === null
    ? walls.some((wall) => sameHex(wall, hex))
    : captured.includes(target) || (routed.includes(target) && result !== "captured");

/**
 * With nothing picked, the likeliest way to take each target.
 * @param {App.Host} host @param {App.TacticaState} state
 * @param {import("./selection.js").Selection} chosen
 */
export function drawAssaults(host, { view, advice, actor }, chosen) {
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
  /** @param {App.Assault} assault */
  const rank = (assault) =>
    isNeedless(advice.casualties, assault) ? 2 : Number(assault.result === "holds");
  const open = advice.assaults
    .filter(
      (one) => ordersOf(one).length === one.attackers.length && (!aim || sameHex(aim, one.hex)),
    )
    .filter(({ attackers }) => attacker === null || attackers.includes(attacker))
    .sort((one, other) => rank(one) - rank(other));
  const byTarget = groupBy(open, ({ target, hex }) => `${target} ${hex}`);
  const shown = chosen.hex ? open : [...byTarget.values()].map(([first]) => first);

  /** @param {App.Assault} assault */
  const drawAssault = (assault) => {
    const { attackers, hex, result } = assault;
    const target = pieceAt(view, assault.target, hex);
    const name = `Attack ${target} with ${listed(attackers.map((id) => attackerOf(view, id)))}`;
    const from = attackers.map((id) => hexName(unitOf(view, id)?.hex ?? hex)).join(" ");
    const style = ["lethal", "glancing", "needless"][rank(assault)];
    const outcome = style === "needless" ? "it is doomed already" : blowOf(assault);
    const attack = commit("", () => host.play(...ordersOf(assault)), {
      class: ["attack", style],
      "aria-label": `${name}: ${outcome}`,
      title: `${name}: ${outcome}`,
      "data-key": name,
    });
    const verb = style === "needless" ? "Doomed:" : VERBS[result];
    attack.append(
      html("b", {}, `${verb} ${unitOf(view, assault.target)?.name ?? "wall"}`),
      html("small", {}, `${hexName(hex)}: ${sumOf(assault)}, by ${from}`),
    );
    return attack;
  };
  return capped(host, "attacks", () => shown.map(drawAssault));
}

/** @param {App.TacticaView} view @param {App.TacticaStake} stake */
function drawStake(view, { attacker, target, hex, stands, cancelled }) {
  const after = attacker === null ? "" : `, hit by ${attackerOf(view, attacker)}`;
  return html(
    "div",
    { class: "stake" },
    html("b", {}, `${pieceAt(view, target, hex)}${after}`),
    html("small", {}, `If it stands: ${sumOf(stands)}, ${stands.result}`),
    html("small", {}, `If cancelled: ${sumOf(cancelled)}, ${cancelled.result}`),
  );
}

/** @param {App.Host} host @param {App.TacticaState} state */
export function drawChain(host, { view, advice }) {
  const { chain, cards, sides } = view;
  if (!chain) return null;
  const target = unitOf(view, chain.target);
  const aim = target ? unitName(view, target) : chain.side !== null && sides[chain.side].name;
  const last =
    chain.counters > 0 &&
    ` ${sides[chain.last_seat].name} counters with ${cards[chain.last_card].name}, so for now it ${chain.counters % 2 ? "is cancelled" : "stands"}.`;
  const played = `${sides[chain.seat].name} plays ${cards[chain.card].name}`;
  /** @param {App.TacticaStake} stake */
  const decides = ({ stands, cancelled }) => Number(stands.result !== cancelled.result);
  const stakes = advice.stakes.toSorted((one, other) => decides(other) - decides(one));
  return html(
    "div",
    { class: "warning chain" },
    html("strong", {}, played, aim && ` on ${aim}`, ".", last),
    capped(host, "outcomes", () => stakes.map((stake) => drawStake(view, stake))),
  );
}

/** @param {App.TacticaState} state */
export function drawCrowns({ view, advice }) {
  const owners = advice.captured_crowns.map((seat) => `${view.sides[seat].name}'s`);
  const held = `${listed(owners)} ${owners.length > 1 ? "Crowns are hostages" : "Crown is a hostage"}`;
  return (
    !view.outcome &&
    owners.length > 0 &&
    html(
      "p",
      { class: "warning trouble crown" },
      `${held}. Without a rescue in the turn after the capture, that side is beaten.`,
    )
  );
}
