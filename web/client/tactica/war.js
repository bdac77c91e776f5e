// The state of the war: the battle and phase, and each side's walls, piles and hostages.
import { ART, markPicture } from "../art.js";
import { sitterOf } from "../describe.js";
import { button, capital, counted, html, listed } from "../dom.js";
import { groupBy } from "../groups.js";
import { holdings, remember } from "../wallet.js";

const PHASES = {
  recruitment: "Recruit",
  mustering: "Muster",
  movement: "Move",
  combat: "Combat",
  resolution: "Resolve",
};
const ZONES = { hand: "Hand", pile: "Piles", resupply: "Resupply", lost: "Lost" };
const POINTS = {
  landmark: "landmarks",
  troop_at_wall: "units at an enemy's wall",
  crown_at_wall: "the Crown at an enemy's wall",
  troop_on_wall: "units on an enemy's wall",
  crown_on_wall: "the Crown on an enemy's wall",
  crown_held: "a captured Crown",
};

const hasTeams = (view) => view.sides.some((side) => side.team !== side.seat);

/** "2 × Foot, Spy" */
function cardList(view, keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts]
    .map(([key, count]) => (count > 1 ? `${count} × ` : "") + view.cards[key].name)
    .join(", ");
}

function drawZone(view, side, zone) {
  const { troops, tactics, cards } = side[zone];
  const known = cards.length > 0 ? `: ${cardList(view, cards)}` : "";
  const title = `${counted(troops, "troop")} and ${counted(tactics, "tactic")}${known}`;
  return html(
    "div",
    { title },
    html("b", {}, `${troops}+${tactics}`),
    html("small", {}, ZONES[zone]),
  );
}

const unfolded = new Set();

function folded(title, ...content) {
  const ontoggle = ({ target }) => (target.open ? unfolded.add(title) : unfolded.delete(title));
  const summary = html("summary", { "data-key": title }, title);
  return html("details", { open: unfolded.has(title), ontoggle }, summary, content);
}

const drawZones = (view, side) =>
  html(
    "div",
    { class: "zones" },
    Object.keys(ZONES).map((zone) => drawZone(view, side, zone)),
    html("div", {}, html("b", {}, side.training.pile), html("small", {}, "Training")),
  );

function drawOwnCards(view, side) {
  const zones = ["pile", "resupply", "lost"].filter((zone) => side[zone].cards.length > 0);
  return folded(
    "Your cards",
    html("small", {}, "Each count above is troops + tactics."),
    zones.map((zone) => html("small", {}, `${ZONES[zone]}: ${cardList(view, side[zone].cards)}`)),
  );
}

function drawWaivers({ id }) {
  const askAgain = ({ target }) => (remember(id, { unasked: [] }), target.remove());
  return (
    holdings(id).unasked.length > 0 && button("Ask about discards and forfeits again", askAgain)
  );
}

function drawSide(state, side) {
  const { view, seat } = state;
  const allies = view.sides.filter((other) => other.team === side.team && other !== side);
  const points = Object.entries(POINTS).flatMap(([part, words]) =>
    side.points?.[part] ? [`${side.points[part]} for ${words}`] : [],
  );
  const facts = [
    sitterOf(state, side.seat),
    allies.length > 0 && `with ${listed(allies.map(({ name }) => name))}`,
    side.status !== "standing" && side.status,
    counted(side.walls, "wall"),
    view.battles > 1 && counted(side.wins, "win"),
    side.points && `${side.points.total}/${view.victory_points} points`,
  ];
  const cards = {
    "Seen in hand": side.seat === seat ? [] : side.hand.cards,
    Hostages: side.hostages.map((hostage) => hostage.card),
    Played: side.played,
    Retreated: side.retreated,
    Routed: side.routed,
  };
  const standing = [
    view.to_move === side.seat && "to-move",
    view.outcome?.winners.includes(side.seat) && "won",
  ];
  return html(
    "li",
    { class: ["seat", `side-${side.seat}`, standing] },
    html(
      "p",
      {},
      html("strong", {}, markPicture(ART.sides[side.seat]), side.name),
      html("span", { class: "faint" }, " ", facts.filter(Boolean).join(" · ")),
    ),
    points.length > 0 && html("small", { class: "points" }, `Points: ${listed(points)}`),
    view.sides.length > 3 && side.seat !== seat
      ? folded(`${side.name}'s cards`, drawZones(view, side))
      : drawZones(view, side),
    Object.entries(cards).map(
      ([label, keys]) => keys.length > 0 && html("small", {}, `${label}: ${cardList(view, keys)}`),
    ),
    side.seat === seat && drawOwnCards(view, side),
  );
}

function drawResults({ results, sides }) {
  return results.map((team, index) => {
    const names = sides.filter((side) => side.team === team).map((side) => side.name);
    return html(
      "small",
      {},
      `Battle ${index + 1}: ${team === null ? "drawn" : `won by ${listed(names)}`}`,
    );
  });
}

/** What a narrow screen keeps in sight: the stage, and the teams and their points. */
export function briefWar(view) {
  const stage = [view.battles > 1 && `Battle ${view.battle}`, view.turn > 0 && `Turn ${view.turn}`];
  const drawTeam = (sides) =>
    html(
      "span",
      { class: "team" },
      sides.map(({ seat }) => markPicture(ART.sides[seat])),
      sides[0].points?.total,
    );
  const teams = [...groupBy(view.sides, ({ team }) => team).values()];
  return [
    html("span", {}, [...stage, capital(view.phase)].filter(Boolean).join(" · ")),
    (view.victory_points || hasTeams(view)) && teams.map(drawTeam),
  ];
}

export function drawWar(state, session) {
  const { view } = state;
  const battle = view.battles > 1 ? `Battle ${view.battle} of ${view.battles}` : "The battle";
  const stage = view.phase in PHASES ? `turn ${view.turn} of ${view.turn_limit}` : view.phase;
  const phases = Object.entries(PHASES).map(([phase, label]) =>
    html("li", { "aria-current": phase === view.phase && "step" }, label),
  );
  const { weather } = view;
  return [
    html("h2", {}, `${battle} · ${stage}`),
    html("ol", { class: "phases", "aria-label": "Phases" }, phases),
    view.battles > 1 && html("small", {}, `Battle ${view.battles} alone decides the war.`),
    weather &&
      html(
        "p",
        { class: "warning" },
        `${view.cards[weather.card].name} for ${counted(weather.turns, "turn")}. `,
        html("small", {}, view.cards[weather.card].text),
      ),
    html(
      "ul",
      {},
      view.sides.map((side) => drawSide(state, side)),
    ),
    drawResults(view),
    drawWaivers(session),
    view.outcome && html("small", {}, `Decided by: ${view.outcome.reason.replaceAll("_", " ")}`),
  ];
}
