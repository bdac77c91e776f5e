// Each seat's score and the ends of its deck.
import { ART, markPicture } from "../art.js";
import { colourOf, sitterOf } from "../describe.js";
import { counted, html } from "../dom.js";
import { cardPicture } from "./cards.js";

/** @param {App.TactaState} state @param {App.TactaSeatView} seat */
function seatRow(state, seat) {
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
    ),
    ends.map((face) => face && cardPicture(face)),
  );
}

/** @param {App.TactaView} view */
export const briefScores = (view) =>
  [...new Map(view.seats.map(({ colour, score }) => [colour, score]))].map(([colour, score]) =>
    html("span", { class: colour }, markPicture(ART.seats[colour]), score),
  );

/** @param {App.TactaState} state */
export function drawScores(state) {
  const { round, rounds, seats } = state.view;
  return [
    html("h2", {}, rounds > 1 ? `Dots · round ${round} of ${rounds}` : "Dots"),
    html(
      "ul",
      {},
      seats.map((seat) => seatRow(state, seat)),
    ),
  ];
}
