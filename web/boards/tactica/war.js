// The state of the war: the battle and phase, and each side's walls, piles and hostages.
import { ART, markPicture } from "../art.js";
import { sitterOf } from "../players.js";
import { capital, counted, fill, html, listed } from "../dom.js";
import { groupBy } from "../groups.js";

const PHASES = {
  recruitment: "Recruit",
  mustering: "Muster",
  movement: "Move",
  combat: "Combat",
  resolution: "Resolve",
};
/** @type {Record<string, string>} */
const POINTS = {
  landmark: "landmarks",
  troop_at_wall: "units at an enemy's wall",
  crown_at_wall: "the Crown at an enemy's wall",
  troop_on_wall: "units on an enemy's wall",
  crown_on_wall: "the Crown on an enemy's wall",
  crown_held: "a captured Crown",
};

/** @param {App.TacticaView} view */
const hasTeams = (view) => view.sides.some((side) => side.team !== side.seat);

/** "2 × Foot, Spy" @param {App.TacticaView} view @param {string[]} keys */
function cardList(view, keys) {
  return [...groupBy(keys, (key) => key)]
    .map(([key, { length }]) => (length > 1 ? `${length} × ` : "") + view.cards[key].name)
    .join(", ");
}

/** @param {App.TacticaSide} side */
const zonesOf = ({ hand, pile, resupply, lost }) =>
  Object.entries({ Hand: hand, Piles: pile, Resupply: resupply, Lost: lost });

/** @param {App.TacticaView} view @param {App.TacticaZone} zone @param {string} name */
function drawZone(view, { troops, tactics, cards }, name) {
  const known = cards.length > 0 ? `: ${cardList(view, cards)}` : "";
  const title = `${counted(troops, "troop")} and ${counted(tactics, "tactic")}${known}`;
  return html("div", { title }, html("b", {}, `${troops}+${tactics}`), html("small", {}, name));
}

/** @param {string} title @param {App.Child[]} content */
const folded = (title, ...content) =>
  html("details", { "data-title": title }, html("summary", { "data-key": title }, title), content);

/** @param {App.TacticaView} view @param {App.TacticaSide} side */
const drawZones = (view, side) =>
  html(
    "div",
    { class: "zones" },
    zonesOf(side).map(([name, zone]) => drawZone(view, zone, name)),
    html("div", {}, html("b", {}, side.training.pile), html("small", {}, "Training")),
  );

/** @param {App.TacticaView} view @param {App.TacticaSide} side */
function drawOwnCards(view, side) {
  const zones = zonesOf(side).filter(([, zone]) => zone !== side.hand && zone.cards.length > 0);
  return folded(
    "Your cards",
    html("small", {}, "Each count above is troops + tactics."),
    zones.map(([name, { cards }]) => html("small", {}, `${name}: ${cardList(view, cards)}`)),
  );
}

/** @param {App.TacticaState} state @param {App.TacticaSide} side */
function drawSide(state, side) {
  const { view, seat } = state;
  const allies = view.sides.filter((other) => other.team === side.team && other !== side);
  const points = Object.entries(side.points ?? {}).flatMap(([part, count]) =>
    count && part in POINTS ? [`${count} for ${POINTS[part]}`] : [],
  );
  const facts = [
    sitterOf(state, side.seat),
    allies.length > 0 && `with ${listed(allies.map(({ name }) => name))}`,
    side.status !== "standing" && side.status,
    counted(side.walls, "wall"),
    view.battles > 1 && counted(side.wins, "win"),
    side.points
      ? `${side.points.total}/${view.victory_points} points`
      : view.stalemate && counted(view.stalemate.points[side.seat], "point"),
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

/** @param {App.TacticaView} view */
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

/** @param {App.TacticaView} view */
function drawStalemate({ stalemate, sides, turn, outcome }) {
  if (!stalemate || !turn || outcome) return null;
  const leaders = sides.filter(({ team }) => team === stalemate.leader).map(({ name }) => name);
  const result = leaders.length > 0 ? `a win for ${listed(leaders)}` : "a draw";
  return html(
    "small",
    { class: ["stalemate", stalemate.turn - turn < 2 && "warning"] },
    `With no capture, turn ${stalemate.turn} ends the battle in ${result}.`,
  );
}

/**
 * What a narrow screen keeps in sight: the stage, and the teams and their points.
 * @param {App.TacticaView} view
 */
export function briefWar(view) {
  const last = view.stalemate && view.stalemate.turn - view.turn < 3 && view.stalemate.turn;
  const turn = `Turn ${view.turn}${last && !view.outcome ? ` of ${last}` : ""}`;
  const stage = [view.battles > 1 && `Battle ${view.battle}`, view.turn > 0 && turn];
  /** @param {App.TacticaSide[]} sides */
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

/** What was unfolded stays so. @param {HTMLElement} panel @param {App.TacticaState} state */
export function drawWar(panel, state) {
  const folds = () => [...panel.querySelectorAll("details")];
  const unfolded = folds().flatMap(({ open, dataset }) => (open ? [dataset.title] : []));
  fill(panel, partsOf(state));
  for (const fold of folds()) fold.open = unfolded.includes(fold.dataset.title);
}

/** @param {App.TacticaState} state */
function partsOf(state) {
  const { view } = state;
  const battle = view.battles > 1 ? `Battle ${view.battle} of ${view.battles}` : "The battle";
  const limit =
    view.turn_limit <= (view.stalemate?.turn ?? Infinity) ? ` of ${view.turn_limit}` : "";
  const stage = view.phase in PHASES ? `turn ${view.turn}${limit}` : view.phase;
  const phases = Object.entries(PHASES).map(([phase, label]) =>
    html("li", { "aria-current": phase === view.phase && "step" }, label),
  );
  const { weather } = view;
  return [
    html("h2", {}, `${battle} · ${stage}`),
    html("ol", { class: "phases", "aria-label": "Phases" }, phases),
    view.battles > 1 && html("small", {}, `Battle ${view.battles} alone decides the war.`),
    drawStalemate(view),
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
  ];
}
