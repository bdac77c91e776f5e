// The viewer's hand. A click musters a troop; any other card shows its text before it is spent.
import { iconOf } from "../art.js";
import { button, fill, html } from "../dom.js";
import { drawIcon } from "./icons.js";

const OF_ONE_CARD = ["muster", "play", "counter"];

/** Counters are urgent, so they have buttons of their own as well. */
export const isHandMove = (move) => ["muster", "play", "discard"].includes(move.kind);

export class Hand {
  element = html("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  #play;
  #state;
  #keys = [];
  #marked = []; // Places in the hand. Only a discard has several.

  constructor(play) {
    this.#play = play;
  }

  show(state) {
    this.#state = state;
    this.#keys = state.view.sides[state.seat]?.hand.cards ?? [];
    this.#marked = [];
    this.#draw();
  }

  get #isDiscarding() {
    return this.#state.moves.some((move) => move.kind === "discard");
  }

  #draw() {
    const { view, moves } = this.#state;
    const marked = this.#marked.map((index) => this.#keys[index]).sort();
    const spends = ({ kind, card, cards }) =>
      kind === "discard"
        ? String([...cards].sort()) === String(marked)
        : kind === "play" && card === marked[0];
    const move = moves.find(spends);
    fill(
      this.element,
      this.#keys.map((key, index) => this.#drawCard(key, index)),
      move && button(move.label, () => this.#play(move), { class: "primary" }),
      marked.length > 0 &&
        !this.#isDiscarding &&
        html("small", { class: "card-text" }, view.cards[marked[0]].text),
    );
  }

  #mark(index) {
    const others = this.#isDiscarding ? this.#marked.filter((other) => other !== index) : [];
    this.#marked = this.#marked.includes(index) ? others : [...others, index];
    this.#draw();
  }

  #drawCard(key, index) {
    const { view, moves } = this.#state;
    const card = view.cards[key];
    const move = moves.find((move) => OF_ONE_CARD.includes(move.kind) && move.card === key);
    const musters = move?.kind === "muster";
    const attributes = {
      type: "button",
      class: ["hand-card", card.type, (move || this.#isDiscarding) && "playable"],
      title: card.text,
      "data-key": `card ${index}`,
      "data-first": musters,
      "aria-label": musters ? move.label : card.name,
      "aria-pressed": !musters && String(this.#marked.includes(index)),
      onclick: () => (musters ? this.#play(move) : this.#mark(index)),
    };
    const note = card.stats ? `${card.stats.offence} / ${card.stats.defence}` : "tactic";
    return html(
      "button",
      attributes,
      iconOf(drawIcon(view, key, "currentColor"), 12),
      html("span", {}, card.name),
      html("small", {}, note),
    );
  }
}
