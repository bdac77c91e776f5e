// TACTICA's field and controls. An order is put together on the page, and then sent whole.
//
// Tapping a card, unit or wall only ever shows it. An order is sent by a button, or by tapping a
// free hex that glows for the card or unit in hand.
import { placed } from "../art.js";
import { attempt, button, commit, fill, find, html, notify, svg, targetOf } from "../dom.js";
import { Viewport } from "../game/viewport.js";
import {
  describeCard,
  describeChain,
  describeCrowns,
  describeUnit,
  drawAssaults,
} from "./details.js";
import { Field, RADIUS, hexagon, sameHex } from "./field.js";
import { Hand } from "./hand.js";
import * as course from "./lessons.js";
import { drawPrompt, offer } from "./prompts.js";
import { drawRecap, recapOf, seatOf } from "./recap.js";
import { Selection } from "./selection.js";
import { drawSpots, spotAround, spotBeside } from "./spots.js";
import { briefWar, drawWar } from "./war.js";

const HEADINGS = ["battle_started", "turn_started", "battle_ended", "war_ended"];
const UNLOGGED = ["move", "secret_move", "phase_started"];
/** @type {Record<string, App.Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINGER_SCALE = 0.6; // Below this, a hex is narrower than a fingertip.

/** @param {App.Point} place @param {number} damage */
const threat = (place, damage) =>
  placed(place, 1, [svg("circle", { r: 8 }), svg("text", { y: 4 }, damage)], "threat");

export class TacticaBoard {
  static course = course;

  #field = new Field();
  #facts = html("div");
  #recap = html("div", { class: "recap" });
  #offers = html("div", { class: "row offers" });
  #prompt = html("div", { class: "row prompt" });
  #hand = new Hand(
    (card) => {
      this.#select((chosen) => chosen.holdCard(card));
      if (!card.isDragged) this.#closeIn();
    },
    (event) => this.#drop(event),
  );
  viewport = new Viewport("The field", this.#field.layers);
  details = html("div", { class: "details", "aria-live": "polite" }, this.#facts, this.#recap);
  controls = html(
    "div",
    { class: "controls" },
    this.#hand.element,
    html("div", { class: "choices" }, this.#offers, this.#prompt),
  );
  summary = html("section", { class: "panel war" });
  #session;
  #state;
  #chosen;
  /** @type {Partial<App.UnitOutlook> & { unit: number, chosen: Selection } | null} */
  #outlook = null; // Of the picked unit.
  #recapped = "";

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
    this.#state = /** @type {App.TacticaState} */ (session.state);
    this.#chosen = new Selection(this.#state);
    this.viewport.picture.addEventListener("click", (event) => {
      const { hex } = this.#chosen;
      this.#tap(spotAround(targetOf(event))?.hex);
      if (hex !== this.#chosen.hex) this.#closeIn();
    });
    this.viewport.grab = (event) => this.#carry(spotAround(targetOf(event))?.hex);
  }

  /** @param {App.TacticaState} state */
  show(state) {
    const { view, advice } = state;
    [this.#state, this.#chosen] = [state, new Selection(state)];
    this.#field.show(view, this.#session.viewer, advice.casualties);
    this.viewport.frame(this.#field.centres, RADIUS);
    this.#hand.show(state);
    fill(this.summary, drawWar(state, this.#session));
    fill(this.viewport.caption, briefWar(view));
    this.#select(() => {});
  }

  prompt() {
    const duty = `${this.#state.view.prompt.replace(/^\S+ must /, "")}.`;
    return this.#state.isCovered ? `take the screen, and ${duty}` : duty;
  }

  /** @param {App.TacticaEvent} event */
  logStyle(event) {
    if (UNLOGGED.includes(event.type)) return null;
    return HEADINGS.includes(event.type) ? "heading" : ["line", `side-${seatOf(event)}`];
  }

  /** @param {App.TacticaEvent} event */
  animate(event) {
    this.#field.animate(event);
    if (event.type === "battle_ended") notify(event.text, "news"); // The field is cleared at once.
  }

  /** @param {App.TacticaEvent[]} events */
  recap(events) {
    const key = [events.length, this.#state.ply, this.#state.revision].join();
    if (key === this.#recapped) return;
    this.#recapped = key;
    const recent = recapOf(events, this.#session);
    this.#field.showTrails(recent);
    fill(this.#recap, drawRecap(recent.filter((event) => this.logStyle(event))));
  }

  /** @param {App.Hint} hint */
  suggest({ order }) {
    if (order) this.#select((chosen) => chosen.follow(order));
    find(this.#offers, ".hinted")?.focus({ preventScroll: true });
  }

  /** @param {App.TacticaMove} move */
  point(move) {
    fill(this.#field.notes, this.#ring(move.hex, "hinted"));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [{ key }, target] = [event, targetOf(event)];
    const spot = spotAround(target);
    if (key === "Escape") this.#select((chosen) => chosen.clear());
    else if (key in ARROWS) this.#goTo(spotBeside(this.#field.overlay, target, ARROWS[key]));
    else if ((key === "Enter" || key === " ") && spot) this.#choose(spot.hex);
    else return false;
    return true;
  }

  /** @param {App.Hex} hex */
  #choose(hex) {
    this.#tap(hex);
    if (this.#chosen.aim) this.#dockButton()?.focus({ preventScroll: true });
  }

  #dockButton() {
    return find(this.#offers, ".primary") ?? find(this.details, ".attack");
  }

  /** @param {App.HexSpot} [spot] */
  #goTo(spot) {
    spot?.focus({ preventScroll: true });
    if (spot) this.viewport.reveal(spot.centre);
  }

  /** @param {App.Hex} [hex] */
  #tap(hex) {
    const order = hex && this.#chosen.orderByTap(hex);
    if (order) this.#session.play(order);
    else this.#select((chosen) => (hex ? chosen.point(hex) : chosen.clear()));
  }

  // On a small screen, the hexes to choose from are brought near.
  #closeIn() {
    const { aimed, hex, isEmpty } = this.#chosen;
    const hexes = isEmpty || aimed.length === 0 ? [] : [hex, ...aimed.map((order) => order.hex)];
    const centres = hexes.filter((one) => one !== null).map((one) => this.#field.centre(one));
    this.viewport.closeIn(centres, 2 * RADIUS, FINGER_SCALE);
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
    const hex = spotAround(document.elementFromPoint(clientX, clientY))?.hex;
    if (hex && this.#chosen.aimedAt(hex).length > 0) this.#tap(hex);
  }

  /** @param {(chosen: Selection) => void} change */
  async #select(change) {
    const chosen = this.#chosen;
    change(chosen);
    const { unit } = chosen;
    if (chosen.isEmpty) this.#closeIn();
    if (unit?.id !== this.#outlook?.unit || this.#outlook?.chosen !== chosen) this.#outlook = null;
    this.#drawSpots();
    this.#draw();
    if (!unit || this.#outlook) return;
    const asked = { unit: unit.id, ply: this.#state.ply };
    const outlook = await attempt(() => this.#session.ask("outlook", asked));
    if (chosen !== this.#chosen || unit !== chosen.unit) return;
    this.#outlook = { ...outlook, unit: unit.id, chosen };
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
    const [state, chosen] = [this.#state, this.#chosen];
    const aimed = state.view.units.find((unit) => sameHex(chosen.aim, unit.hex));
    fill(
      this.#facts,
      describeCrowns(state),
      describeChain(state),
      drawAssaults(state, chosen, (orders) => this.#session.play(...orders)),
      chosen.card && describeCard(state, chosen.card),
      aimed && describeUnit(state.view, aimed, []),
      chosen.unit && describeUnit(state.view, chosen.unit, forecasts),
    );
    this.#recap.hidden = !chosen.isEmpty || state.view.chain !== null;
    this.details.scrollTop = 0;
    this.details.setAttribute("aria-busy", String(Boolean(chosen.unit) && !this.#outlook));
  }

  #drawChoices() {
    const [state, chosen, session] = [this.#state, this.#chosen, this.#session];
    const [{ hinted }, { actor, view }] = [chosen, state];
    fill(
      this.#offers,
      state.isCovered &&
        actor !== null &&
        commit(`Show ${view.sides[actor].name}'s hand`, () => session.uncover(actor), {
          class: "cover",
        }),
      hinted
        ? offer(session, hinted, { label: `Hint: ${hinted.label}`, class: "hinted" })
        : chosen.offers.map((order) => offer(session, order, { class: "primary" })),
      !chosen.isEmpty && button("Cancel", () => this.#select(() => chosen.clear())),
    );
    /** @param {string} key */
    const pickCard = (key) => this.#select(() => chosen.holdCard({ key }));
    fill(this.#prompt, drawPrompt(session, state, pickCard));
  }
}
