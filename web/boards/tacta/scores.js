// Each seat's score and the ends of its deck.
import { ART, markPicture } from "../art.js";
import { colourOf, sitterOf } from "../players.js";
import { counted, html } from "../dom.js";
import { cardPicture } from "./cards.js";

/** @param {App.TactaState} state @param {App.TactaSeatView} seat @param {number[]} [rounds] */
function seatRow(state, seat, rounds) {
  const { view } = state;
  const role = sitterOf(state, seat.seat);
  const standing = [
    view.to_move === seat.seat && "to-move",
    view.outcome?.winners.includes(seat.seat) && "won",
  ];
  const ends = [seat.top, seat.cards_left > 1 && seat.bottom];
  /** @param {"safe" | "exposed"} kind */
  const dots = (kind) => [html("i", { class: ["key", kind] }), `${seat[kind]} ${kind} `];
  return html(
    "li",
    { class: ["seat", seat.colour, standing] },
    html("b", { class: "score", "aria-label": counted(seat.score, "dot") }, seat.score),
    html(
      "div",
      {},
      html("strong", {}, markPicture(ART.seats[seat.colour]), colourOf(state, seat.seat)),
      html(
        "span",
        { class: "faint" },
        role && ` ${role} ·`,
        ` ${counted(seat.cards_left, "card")}`,
      ),
      html("small", {}, dots("safe"), dots("exposed")),
      rounds && html("small", { class: "rounds" }, `By round: ${rounds.join(" + ")}`),
    ),
    ends.map((face) => face && cardPicture(face)),
  );
}

/** @param {App.TactaView} view */
export const briefScores = (view) =>
  [...new Map(view.seats.map(({ colour, score }) => [colour, score]))].map(([colour, score]) =>
    html("span", { class: colour }, markPicture(ART.seats[colour]), score),
  );

/** @param {App.TactaView} view @param {number[][]} byRound Each seat's dots in each round. */
export function lastRoundOf({ round, seats }, byRound) {
  const scores = byRound.map((dots, seat) => `${seats[seat].name} ${dots.at(-1)}`);
  return scores.length > 0 && `Round ${round}: ${scores.join(", ")}.`;
}

/** @param {App.TactaState} state @param {number[][]} byRound */
export function drawScores(state, byRound) {
  const { round, rounds, seats } = state.view;
  return [
    html("h2", {}, rounds > 1 ? `Dots · round ${round} of ${rounds}` : "Dots"),
    html(
      "ul",
      {},
      seats.map((seat) => seatRow(state, seat, byRound[seat.seat])),
    ),
  ];
}
