// The viewer's hand. A card is picked by a tap, or dragged to the field.
import { iconOf } from "../art.js";
import { fill, html } from "../dom.js";
import { dragFrom } from "../dragging.js";
import { drawIcon } from "./icons.js";

const OF_ONE_CARD = ["muster", "play", "counter"];

export class Hand {
  element = html("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  #onPick;
  /** @type {string[]} */
  #keys = [];

  /**
   * @param {(card: App.HeldCard, isByKey?: boolean) => void} onPick
   * @param {(event: PointerEvent) => void} drop
   */
  constructor(onPick, drop) {
    this.#onPick = onPick;
    dragFrom(this.element, ".playable", (card) => {
      const place = this.#cards.indexOf(card);
      const start = () => onPick({ key: this.#keys[place], place, isDragged: true });
      return { start, drop, move() {}, cancel() {} };
    });
  }

  get #cards() {
    return /** @type {HTMLElement[]} */ ([...this.element.children]);
  }

  /** @param {App.TacticaState} state */
  show(state) {
    this.#keys = state.seat === null ? [] : state.view.sides[state.seat].hand.cards;
    fill(
      this.element,
      this.#keys.map((key, place) => this.#drawCard(state, { key, place })),
    );
    // Tab stops at one card, and the arrows reach the rest.
    const first = this.element.querySelector(".playable") ?? this.element.firstElementChild;
    first?.setAttribute("tabindex", "0");
  }

  /** @param {App.HeldCard[]} cards */
  mark(cards) {
    for (const [place, card] of this.#cards.entries())
      card.setAttribute("aria-pressed", String(cards.some((marked) => marked.place === place)));
  }

  /** Moves the focus along the hand, and says whether it did. @param {Element} from @param {number} by */
  step(from, by) {
    const cards = this.#cards;
    const now = cards.findIndex((card) => card === from);
    if (now < 0 || by === 0) return false;
    const next = cards[(now + by + cards.length) % cards.length];
    for (const card of cards) card.tabIndex = card === next ? 0 : -1;
    next.focus({ preventScroll: true });
    return true;
  }

  /** @param {App.TacticaState} state @param {App.HeldCard} held */
  #drawCard({ view, moves, actor }, { key, place }) {
    const card = view.cards[key];
    const isPlayable = moves.some((move) => OF_ONE_CARD.includes(move.kind) && move.card === key);
    const isLit = actor !== null && view.decision === "discard";
    const attributes = {
      type: "button",
      class: ["hand-card", card.type, isPlayable && "playable", isLit && "lit"],
      tabindex: -1,
      "data-key": `card ${place}`,
      "aria-label": card.name,
      /** @param {MouseEvent} event */
      onclick: ({ detail }) => this.#onPick({ key, place }, detail === 0),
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
