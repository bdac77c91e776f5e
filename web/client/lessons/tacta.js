// What a new player of TACTA is told, and when.
import { VARIANTS } from "../describe.js";

export const GUIDE = { options: { variant: "quick", first: 0, seed: "2" } };

export const KEYS = {
  "↑ ↓": "Top or bottom card",
  "← →": "Previous or next spot",
  F: "Flip",
  R: "Turn a card that cannot connect",
  Enter: "Place",
  Escape: "Put the card back",
};

/** @param {App.TactaState} state */
const isPlacing = ({ view }) => view.phase === "connect";
/** @type {(name: App.TactaVariant) => App.Lesson<App.TactaState>} */
const ofVariant = (name) => ({
  name,
  applies: ({ view }) => view.variant === name,
  when: () => true,
  text: VARIANTS[name],
});

/** @type {App.Lesson<App.TactaState>[]} */
export const LESSONS = [
  ofVariant("sabotage"),
  ofVariant("team_up"),
  {
    name: "place",
    when: isPlacing,
    text: "Lay a card so that one of its shapes covers a matching shape, and it touches no other card. Tap a marked spot to try it there, or drag it. Nothing is played until you press Place.",
  },
  ofVariant("limited_space"),
  {
    name: "dots",
    when: isPlacing,
    text: "When all cards are laid, whoever shows the most dots wins. So cover your rivals' dots: the number on a spot is how many it hides.",
  },
  {
    name: "ends",
    when: isPlacing,
    text: "You may play the top or the bottom card of your deck. Everybody sees both ends of every deck, so look at what your rivals can play next.",
  },
  {
    name: "safe",
    when: isPlacing,
    text: "A ringed dot is exposed. A white one is safe, since no card has room to cover it. Tuck your dotted shapes in beside other cards; Flip may help. Hint shows a good move.",
  },
  {
    name: "stuck",
    when: ({ view }) => view.phase === "stuck",
    text: "When neither card connects, either may go anywhere that it touches no card. If the table has no room, one is discarded.",
  },
];
