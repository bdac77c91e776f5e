// The state of the war: the battle and phase, and each side's walls, piles and hostages.
import { ART, markPicture } from "../art.js";
import { counted, html, listed } from "../dom.js";

const PHASES = {
  recruitment: "Recruit",
  mustering: "Muster",
  movement: "Move",
  combat: "Combat",
  resolution: "Resolve",
};
const ZONES = { hand: "Hand", pile: "Piles", resupply: "Resupply", lost: "Lost" };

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

let isListOpen = false;

function drawOwnCards(view, side) {
  const zones = ["pile", "resupply", "lost"].filter((zone) => side[zone].cards.length > 0);
  return html(
    "details",
    { open: isListOpen, ontoggle: ({ target }) => (isListOpen = target.open) },
    html("summary", { "data-key": "own cards" }, "Your cards"),
    zones.map((zone) => html("small", {}, `${ZONES[zone]}: ${cardList(view, side[zone].cards)}`)),
  );
}

function drawSide({ view, setup, seat }, side) {
  const role = side.seat === seat ? "you" : setup.bots[side.seat] && "bot";
  const hasTeams = view.sides.some((other) => other.team !== other.seat);
  const facts = [
    role,
    hasTeams && `team ${side.team + 1}`,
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
    html(
      "div",
      { class: "zones" },
      Object.keys(ZONES).map((zone) => drawZone(view, side, zone)),
      html("div", {}, html("b", {}, side.training.pile), html("small", {}, "Training")),
    ),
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

export function drawWar(state) {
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
    weather &&
      html(
        "p",
        { class: "warning", title: view.cards[weather.card].text },
        `${view.cards[weather.card].name} for ${counted(weather.turns, "turn")}`,
      ),
    html(
      "ul",
      {},
      view.sides.map((side) => drawSide(state, side)),
    ),
    drawResults(view),
    view.outcome && html("small", {}, `Decided by: ${view.outcome.reason.replaceAll("_", " ")}`),
  ];
}
