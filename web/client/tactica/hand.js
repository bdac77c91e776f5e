// The viewer's hand. A card is picked by a tap, or dragged to the field.
import { iconOf } from "../art.js";
import { fill, html } from "../dom.js";
import { DRAG_PIXELS } from "../game/viewport.js";
import { drawIcon } from "./icons.js";

const OF_ONE_CARD = ["muster", "play", "counter"];

export class Hand {
  element = html("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  #onPick;
  /** @type {{ card: App.HeldCard, event: PointerEvent, isDragged?: boolean } | null} */
  #press = null;

  /** @param {(card: App.HeldCard) => void} onPick @param {(event: PointerEvent) => void} onDrop */
  constructor(onPick, onDrop) {
    this.#onPick = onPick;
    this.element.onpointermove = (event) => this.#drag(event);
    this.element.onpointerup = (event) => this.#press?.isDragged && onDrop(event);
  }

  /** @param {App.TacticaState} state */
  show(state) {
    this.#press = null;
    const keys = state.seat === null ? [] : state.view.sides[state.seat].hand.cards;
    fill(
      this.element,
      keys.map((key, place) => this.#drawCard(state, { key, place })),
    );
  }

  /** @param {App.HeldCard[]} cards */
  mark(cards) {
    for (const [place, card] of [...this.element.children].entries())
      card.setAttribute("aria-pressed", String(cards.some((marked) => marked.place === place)));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    if (!press || press.isDragged || event.buttons === 0) return;
    const { clientX, clientY } = press.event;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < 3 * DRAG_PIXELS) return;
    press.isDragged = true;
    this.#onPick({ ...press.card, isDragged: true });
  }

  /** @param {App.TacticaState} state @param {App.HeldCard} held */
  #drawCard({ view, moves }, { key, place }) {
    const card = view.cards[key];
    const isPlayable = moves.some((move) => OF_ONE_CARD.includes(move.kind) && move.card === key);
    const attributes = {
      type: "button",
      class: [
        "hand-card",
        card.type,
        isPlayable && "playable",
        view.decision === "discard" && "lit",
      ],
      "data-key": `card ${place}`,
      "aria-label": card.name,
      /** @param {MouseEvent} event */
      onclick: ({ detail }) =>
        (detail > 0 && this.#press?.isDragged) || this.#onPick({ key, place }),
      /** @param {PointerEvent & { currentTarget: Element }} event */
      onpointerdown: (event) => {
        this.#press = isPlayable ? { card: { key, place }, event } : null;
        event.currentTarget.setPointerCapture(event.pointerId);
      },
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
