// TACTICA's field and controls. An order is put together here, and then given whole.
//
// Tapping a card, unit or wall only ever shows it. An order is given by a button, or by tapping a
// free hex that glows for the card or unit in hand. The field never moves by itself.
import { placed } from "../art.js";
import { button, fill, find, html, rootOf, svg, targetOf } from "../dom.js";
import { dutyOf } from "../players.js";
import { Viewport } from "../viewport.js";
import { asOrder, withAdvice } from "./advice.js";
import { drawAssaults, drawChain, drawCrowns } from "./combat.js";
import { describeCard, describeUnit, unitOf } from "./details.js";
import { Field, RADIUS, WIDTH, hexagon, sameHex } from "./field.js";
import { Hand } from "./hand.js";
import { drawPrompt, offer } from "./prompts.js";
import { Recap } from "./recap.js";
import { Selection } from "./selection.js";
import { drawSpots, spotAround, spotBeside } from "./spots.js";
import { STYLE } from "./style.js";
import { briefWar, drawWar } from "./war.js";

/** @type {Record<string, App.Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** These must not look like the default. @type {Record<string, { label?: string }>} */
const UNUSUAL = { retreat: { label: "Retreat" }, stay: {} };
const QUIETLY = { preventScroll: true };

/** @param {App.Point} place @param {number} damage */
const threat = (place, damage) =>
  placed(place, 1, [svg("circle", { r: 8 }), svg("text", { y: 4 }, damage)], "threat");

export class TacticaBoard {
  static game = "tactica";
  static style = STYLE;
  static summaryTitle = "Armies";

  #field = new Field();
  #recap = new Recap();
  /** What a choice depends on. The dock grows to show all of it. */
  #vital = html("div", { class: "vital", tabindex: -1, "aria-live": "polite" });
  #facts = html("div");
  #details = html(
    "div",
    { class: "details", "aria-live": "polite" },
    this.#facts,
    this.#recap.element,
  );
  #offers = html("div", { class: "row offers" });
  #prompt = html("div", { class: "row prompt" });
  #choices = html(
    "div",
    { class: "choices", tabindex: -1 },
    this.#offers,
    html("slot", { name: "choices", class: "row" }),
    this.#prompt,
  );
  #hand = new Hand(
    (card, isByKey) => {
      this.#select((chosen) => chosen.holdCard(card));
      if (isByKey) this.#goOnByKey();
    },
    (event) => this.#drop(event),
  );
  viewport = new Viewport("The field", this.#field.layers);
  dock = [this.#vital, this.#details, this.#hand.element, this.#choices];
  summary = html("section", { class: "panel war" });
  #host;
  #state = /** @type {App.TacticaState} */ ({});
  #chosen = /** @type {Selection} */ ({});
  /** @type {Partial<App.UnitOutlook> & { unit: number, chosen: Selection } | null} */
  #outlook = null; // Of the picked unit.

  /** @param {App.Host} host */
  constructor(host) {
    /** @type {App.Host["play"]} */
    const play = (...orders) => (this.#recap.noteAction(this.#state), host.play(...orders));
    this.#host = { ...host, play };
    this.viewport.picture.addEventListener("click", (event) => {
      this.#tap(spotAround(targetOf(event))?.hex, this.viewport.isTooFine(WIDTH));
    });
    this.viewport.grab = (event) => this.#carry(spotAround(targetOf(event))?.hex);
  }

  reset() {
    this.#recap.reset();
    this.viewport.fit();
  }

  /** @param {App.TacticaState} given */
  show(given) {
    const state = withAdvice(given);
    const { view, advice } = state;
    [this.#state, this.#chosen] = [state, new Selection(state)];
    this.#field.show(view, this.#host.given.bottom ?? state.seat, advice.casualties);
    this.viewport.frame(this.#field.centres, RADIUS);
    if (state.ply < state.latest_ply) this.viewport.announce("");
    this.#hand.show(state);
    drawWar(this.summary, state);
    fill(this.viewport.caption, briefWar(view));
    this.#drawChosen();
  }

  /** @param {App.TacticaEvent[]} fresh */
  hear(fresh) {
    for (const event of fresh) {
      this.#field.animate(event);
      // The field is cleared at once.
      if (event.type === "battle_ended") this.viewport.announce(event.text);
    }
    const events = /** @type {App.TacticaEvent[]} */ (this.#host.given.events);
    this.#field.showTrails(this.#recap.show(this.#state, events));
  }

  prompt() {
    return dutyOf(this.#state.view);
  }

  start() {
    const { decision } = this.#state.view;
    if (find(this.#vital, ".attack")) return this.#vital;
    const card = find(this.#hand.element, decision === "muster" ? ".playable" : ".lit");
    const isOnField = find(this.#field.overlay, ".open") && this.viewport.picture;
    return card ?? find(this.#field.overlay, ".ready") ?? isOnField ?? this.#choices;
  }

  /**
   * Gives the button that plays it, if it can be played.
   * @param {string | App.TacticaMove | App.TacticaOrder | null} hint
   */
  suggest(hint) {
    const { advice, moves, view } = this.#state;
    const notation = typeof hint === "string" ? hint : hint?.notation;
    const order = [...advice.orders, ...moves.map(asOrder)].find(
      (one) => one.notation === notation,
    );
    if (order) this.#chosen.follow(order);
    else this.#chosen.clear();
    this.#drawChosen();
    if (!order && hint && typeof hint !== "string") {
      const from = unitOf(view, hint.unit)?.hex;
      this.#field.notes.append(
        ...[from, hint.hex].flatMap((hex) => this.#ring(hex, "hinted") ?? []),
      );
    }
    return find(this.#offers, ".hinted");
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [{ key }, target] = [event, targetOf(event)];
    const spot = spotAround(target);
    if (key === "Escape") this.#putBack();
    else if (key.toLowerCase() === "e") find(this.#prompt, ".finish, .primary")?.focus(QUIETLY);
    else if (key in ARROWS) {
      if (!this.#hand.step(target, ARROWS[key][0]))
        this.#goTo(spotBeside(this.#field.overlay, target, ARROWS[key]));
    } else if ((key === "Enter" || key === " ") && spot) this.#choose(spot.hex);
    else return false;
    return true;
  }

  /** @param {App.Hex} hex */
  #choose(hex) {
    const chosen = this.#chosen;
    this.#tap(hex);
    if (chosen === this.#chosen && (chosen.aim || chosen.aimed.length === 0)) this.#goOnByKey();
  }

  #goOnByKey() {
    if (this.#state.view.decision === "discard") return;
    const next = find(this.#offers, ".primary") ?? find(this.#vital, ".attack");
    (next ?? find(this.#field.overlay, ".open"))?.focus(QUIETLY);
  }

  #putBack() {
    this.#select((chosen) => chosen.clear());
    if (!rootOf(this.#offers).activeElement) this.start().focus(QUIETLY);
  }

  /** @param {App.HexSpot} [spot] */
  #goTo(spot) {
    spot?.focus(QUIETLY);
    if (spot) this.viewport.reveal(spot.centre);
  }

  /** An unsure tap only aims, and a second one on that hex plays. @param {App.Hex} [hex] */
  #tap(hex, isUnsure = false) {
    const order = hex && this.#chosen.orderByTap(hex);
    if (order && (!isUnsure || sameHex(this.#chosen.aim, hex))) this.#host.play(order);
    else this.#select((chosen) => (hex ? chosen.point(hex) : chosen.clear()));
  }

  /**
   * Dragging a unit or a card is the two taps in one.
   * @param {App.Hex} [hex] @returns {App.Carried | null}
   */
  #carry(hex) {
    if (!hex || !this.#chosen.canAct(hex)) return null;
    const stroke = svg("polyline", { class: "carrying" });
    return {
      start: () => this.#select((chosen) => chosen.holdUnit(hex)),
      move: (event) => {
        stroke.setAttribute("points", `${this.#field.centre(hex)} ${this.viewport.pointAt(event)}`);
        this.#field.notes.append(stroke);
      },
      cancel: () => stroke.remove(),
      drop: (event) => (stroke.remove(), this.#drop(event)),
    };
  }

  /** @param {PointerEvent} event */
  #drop({ clientX, clientY }) {
    const hex = spotAround(rootOf(this.#offers).elementFromPoint(clientX, clientY))?.hex;
    if (hex && this.#chosen.aimedAt(hex).length > 0) this.#tap(hex);
  }

  /** @param {(chosen: Selection) => void} change */
  #select(change) {
    change(this.#chosen);
    this.#drawChosen();
    this.#host.picked();
  }

  async #drawChosen() {
    const chosen = this.#chosen;
    const { unit } = chosen;
    if (unit?.id !== this.#outlook?.unit || this.#outlook?.chosen !== chosen) this.#outlook = null;
    this.#drawSpots();
    this.#draw();
    if (!unit || this.#outlook) return;
    const outlook = await this.#host.ask("unit", { unit: unit.id, ply: this.#state.ply });
    if (chosen !== this.#chosen || unit !== chosen.unit) return;
    this.#outlook = { ...Object(outlook), unit: unit.id, chosen };
    // A glowing hex that is replaced under a finger would lose the tap.
    if (chosen.aimed.length === 0) this.#drawSpots();
    this.#draw();
  }

  /** @param {App.Hex | null | undefined} hex @param {App.Child} style */
  #ring(hex, style) {
    return (
      hex && this.#field.at(hex, {}, svg("polygon", { points: hexagon(RADIUS - 1), class: style }))
    );
  }

  #drawSpots() {
    const spots = drawSpots(this.#field, this.#state.view, this.#chosen, this.#outlook?.reach);
    fill(this.#field.overlay, spots);
  }

  #draw() {
    const [field, chosen, { view }] = [this.#field, this.#chosen, this.#state];
    // A card in its counter window is not yet in the unit's forecasts.
    const { targets = [], forecasts = [] } = (!view.chain && this.#outlook) || {};
    fill(
      field.rings,
      [chosen.hex, chosen.aim, view.chain?.hex].map((hex) => this.#ring(hex, "picked")),
      targets.map(({ hex }, index) =>
        this.#ring(hex, ["aim", forecasts[index].result !== "holds" && "lethal"]),
      ),
    );
    fill(
      field.notes,
      this.#ring(chosen.hinted?.hex, "hinted"),
      targets.map(({ hex, damage, unit }) =>
        field.at(hex, {}, threat(unit === null ? [0, 22] : [-17, -14], damage)),
      ),
    );
    this.#hand.mark(chosen.cards);
    this.#drawDetails(targets.map((target, index) => ({ ...target, ...forecasts[index] })));
    this.#drawChoices();
  }

  /** @param {(App.TacticaTarget & App.TacticaForecast)[]} forecasts */
  #drawDetails(forecasts) {
    const [state, chosen, host] = [this.#state, this.#chosen, this.#host];
    const { view } = state;
    const aimed = view.units.find((unit) => sameHex(chosen.aim, unit.hex));
    const card = chosen.card ?? (chosen.isEmpty ? view.chain?.card : undefined);
    fill(this.#vital, drawCrowns(state), drawChain(host, state), drawAssaults(host, state, chosen));
    fill(
      this.#facts,
      card && describeCard(state, card, card === chosen.card),
      aimed && describeUnit(view, aimed, []),
      chosen.unit && describeUnit(view, chosen.unit, forecasts),
    );
    this.#recap.element.hidden = !chosen.isEmpty;
    this.#details.scrollTop = 0;
    this.#details.setAttribute("aria-busy", String(Boolean(chosen.unit) && !this.#outlook));
  }

  #drawChoices() {
    const [state, chosen, host] = [this.#state, this.#chosen, this.#host];
    const { hinted } = chosen;
    fill(
      this.#offers,
      hinted
        ? offer(host, state, hinted, { label: `Hint: ${hinted.label}`, class: "hinted" })
        : chosen.offers.map((order) =>
            offer(host, state, order, UNUSUAL[order.kind] ?? { class: "primary" }),
          ),
      !chosen.isEmpty && button("Cancel", () => this.#putBack()),
    );
    /** @param {string} key */
    const pickCard = (key) => this.#select(() => chosen.holdCard({ key }));
    fill(this.#prompt, drawPrompt(host, state, pickCard));
  }
}
