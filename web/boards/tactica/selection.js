// What the player has in hand so far, and which orders that can become. It plays nothing.
import { sameHex } from "./field.js";

const OF_A_CARD = ["muster", "play", "combine"];
const TO_A_HEX = ["move", "attack"];
const OF_A_HEX = ["landmark", "place", "target"];
const SENT_BY_A_TAP = ["move", "muster", "place"];

/** @param {App.TacticaOrder} order @returns {order is App.TacticaOrder & { hex: App.Hex }} */
const hasHex = (order) => order.hex !== null;

export class Selection {
  /** Of the picked unit or wall. @type {App.Hex | null} */
  hex = null;
  /** Where that, or the card, is aimed. @type {App.Hex | null} */
  aim = null;
  /** Only a discard has several. @type {App.HeldCard[]} */
  cards = [];
  /** @type {App.TacticaOrder | null} */
  hinted = null;
  #view;
  #orders;
  #hasForecasts;

  /** @param {App.TacticaState} state */
  constructor({ view, advice, actor }) {
    this.#view = view;
    this.#orders = actor === null ? [] : advice.orders;
    this.#hasForecasts = advice.assaults.length > 0;
    this.clear();
  }

  get unit() {
    return this.#unitAt(this.hex);
  }

  get card() {
    return this.cards.at(-1)?.key;
  }

  get isEmpty() {
    return !this.aim && !this.card && !this.hinted && (!this.hex || this.#isBound);
  }

  /** The orders that lack only a hex. */
  get aimed() {
    const orders = this.card
      ? this.#ofCard
      : this.#orders.filter(({ kind, unit }) =>
          TO_A_HEX.includes(kind) ? unit === this.unit?.id : OF_A_HEX.includes(kind),
        );
    return orders.filter(hasHex);
  }

  /** The orders that lack only the player's word. Attacks have buttons beside their forecasts. */
  get offers() {
    const marked = String(this.cards.map(({ key }) => key).sort());
    /** @param {App.TacticaOrder} order */
    const isPointless = ({ kind }) => kind === "stay" && this.#view.decision === "movement";
    /** @param {App.TacticaOrder} order */
    const ofUnit = ({ kind, unit }) => unit === this.unit?.id && !TO_A_HEX.includes(kind);
    return [
      ...(this.aim ? this.aimedAt(this.aim) : this.#orders.filter(ofUnit)),
      ...this.#ofCard.filter(({ hex }) => !hex),
      ...this.#orders.filter(
        ({ kind, moves }) => kind === "discard" && String(moves[0].cards?.toSorted()) === marked,
      ),
    ].filter((order) => !(order.kind === "attack" && this.#hasForecasts) && !isPointless(order));
  }

  /** @param {App.Hex} hex */
  aimedAt(hex) {
    return this.aimed.filter((order) => sameHex(order.hex, hex));
  }

  /** @param {App.Hex} hex */
  canAct(hex) {
    const id = this.#unitAt(hex)?.id;
    return this.#orders.some(({ unit }) => unit === id);
  }

  /** @param {App.Hex} hex */
  orderByTap(hex) {
    const [order, other] = this.aimedAt(hex);
    const isFree = !this.#unitAt(hex) && !this.#view.walls.some((wall) => sameHex(hex, wall.hex));
    return isFree && !other && SENT_BY_A_TAP.includes(order?.kind) ? order : null;
  }

  /** @param {App.Hex} hex */
  point(hex) {
    const isPiece = this.#unitAt(hex) || this.#view.walls.some((wall) => sameHex(hex, wall.hex));
    this.hinted = null;
    if (this.aimedAt(hex).length > 0) this.aim = sameHex(this.aim, hex) ? null : hex;
    else if (isPiece && !sameHex(this.hex, hex)) this.holdUnit(hex);
    else this.clear();
  }

  /** @param {App.Hex} hex */
  holdUnit(hex) {
    this.clear();
    this.hex = hex;
  }

  /**
   * A card that is held already is put back, unless it is being dragged.
   * @param {App.HeldCard} card
   */
  holdCard({ key, place, isDragged }) {
    const others = this.cards.filter((card) => card.key !== key || card.place !== place);
    const putsBack = others.length < this.cards.length && !isDragged;
    this.clear();
    this.hex = null;
    this.cards = this.#view.decision === "discard" ? others : [];
    if (!putsBack) this.cards.push({ key, place });
  }

  /** @param {App.TacticaOrder} order */
  follow(order) {
    this.clear();
    this.hex = this.#view.units.find(({ id }) => id === order.unit)?.hex ?? null;
    this.hinted = order;
  }

  clear() {
    [this.hex, this.aim, this.cards, this.hinted] = [this.#bound?.hex ?? null, null, [], null];
  }

  // Half an order has been played, by a Horse or by another program.
  get #bound() {
    const { decision, selected, units } = this.#view;
    const isHalf = this.#orders.length > 0 && (decision === "destination" || decision === "attack");
    return isHalf ? units.find(({ id }) => id === selected) : null;
  }

  get #isBound() {
    return sameHex(this.#bound?.hex, this.hex);
  }

  get #ofCard() {
    return this.#orders.filter(
      ({ kind, moves }) => OF_A_CARD.includes(kind) && moves[0].card === this.card,
    );
  }

  /** @param {App.Hex | null} hex */
  #unitAt(hex) {
    return this.#view.units.find((unit) => sameHex(hex, unit.hex));
  }
}
