// TACTICA's field and controls. An order is put together on the page, and then sent whole.
//
// Tapping a card, unit or wall only ever shows it. An order is sent by a button, or by tapping a
// free hex that glows for the card or unit in hand.
import { placed } from "../art.js";
import { attempt, button, commit, fill, html, notify, svg } from "../dom.js";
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
import { drawRecap, recapOf } from "./recap.js";
import { Selection } from "./selection.js";
import { drawSpots, spotBeside } from "./spots.js";
import { briefWar, drawWar } from "./war.js";

const HEADINGS = ["battle_started", "turn_started", "battle_ended", "war_ended"];
const UNLOGGED = ["move", "secret_move", "phase_started"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINGER_SCALE = 0.6; // Below this, a hex is narrower than a fingertip.

const threat = (place, damage) =>
  placed(place, 1, [svg("circle", { r: 8 }), svg("text", { y: 4 }, damage)], "threat");

export class TacticaBoard {
  static course = course;

  #field = new Field();
  #facts = html("div");
  #recap = html("div", { class: "recap" });
  #offers = html("div", { class: "row offers" });
  #prompt = html("div", { class: "row prompt" });
  #hand = new Hand({
    onPick: (card) => {
      this.#select((chosen) => chosen.holdCard(card));
      if (!card.isDragged) this.#closeIn();
    },
    onDrop: (event) => this.#drop(event),
  });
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
  #outlook = null; // Of the picked unit.
  #recapped = null;

  constructor(session) {
    this.#session = session;
    this.viewport.picture.addEventListener("click", ({ target }) => {
      const { hex } = this.#chosen;
      this.#tap(target.closest(".spot")?.hex);
      if (hex !== this.#chosen.hex) this.#closeIn();
    });
    this.viewport.grab = ({ target }) => this.#carry(target.closest(".spot")?.hex);
  }

  show(state) {
    const { view, advice } = state;
    [this.#state, this.#chosen] = [state, new Selection(state)];
    this.#field.show(view, this.#session.viewer, advice?.casualties);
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

  logStyle({ type, seat }) {
    if (UNLOGGED.includes(type)) return null;
    return HEADINGS.includes(type) ? "heading" : ["line", `side-${seat}`];
  }

  animate(event) {
    this.#field.animate(event);
    if (event.type === "battle_ended") notify(event.text, "news"); // The field is cleared at once.
  }

  recap(events) {
    const key = [events.length, this.#state.ply, this.#state.revision].join();
    if (key === this.#recapped) return;
    this.#recapped = key;
    const recent = recapOf(events, this.#session);
    this.#field.showTrails(recent);
    fill(this.#recap, drawRecap(recent.filter((event) => this.logStyle(event))));
  }

  suggest({ order }) {
    this.#select((chosen) => chosen.follow(order));
    this.#offers.querySelector(".hinted")?.focus({ preventScroll: true });
  }

  point(move) {
    fill(this.#field.notes, this.#ring(move.hex, "hinted"));
  }

  key({ key, target }) {
    if (key === "Escape") this.#select((chosen) => chosen.clear());
    else if (key in ARROWS) this.#goTo(spotBeside(this.#field.overlay, target, ARROWS[key]));
    else if ((key === "Enter" || key === " ") && target.matches(".spot")) this.#choose(target.hex);
    else return false;
    return true;
  }

  #choose(hex) {
    this.#tap(hex);
    if (this.#chosen.aim) this.#dockButton()?.focus({ preventScroll: true });
  }

  #dockButton() {
    return this.#offers.querySelector(".primary") ?? this.details.querySelector(".attack");
  }

  #goTo(spot) {
    spot?.focus({ preventScroll: true });
    if (spot) this.viewport.reveal(spot.centre);
  }

  #tap(hex) {
    const order = hex && this.#chosen.orderByTap(hex);
    if (order) this.#session.play(order);
    else this.#select((chosen) => (hex ? chosen.point(hex) : chosen.clear()));
  }

  // On a small screen, the hexes to choose from are brought near.
  #closeIn() {
    const { aimed, hex, isEmpty } = this.#chosen;
    const hexes = isEmpty || aimed.length === 0 ? [] : [hex, ...aimed.map((order) => order.hex)];
    const centres = hexes.filter(Boolean).map((one) => this.#field.centre(one));
    this.viewport.closeIn(centres, 2 * RADIUS, FINGER_SCALE);
  }

  // Dragging a unit or a card is the two taps in one.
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

  #drop({ clientX, clientY }) {
    const hex = document.elementFromPoint(clientX, clientY)?.closest(".spot")?.hex;
    if (hex && this.#chosen.aimedAt(hex).length > 0) this.#tap(hex);
  }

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
    this.#outlook = { reach: { hexes: [] }, targets: [], ...outlook, unit: unit.id, chosen };
    // A glowing hex that is replaced under a finger would lose the tap.
    if (chosen.aimed.length === 0) this.#drawSpots();
    this.#draw();
  }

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
    const { targets = [], forecasts } = (!view.chain && this.#outlook) || {};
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

  #drawDetails(forecasts) {
    const [state, chosen] = [this.#state, this.#chosen];
    const aimed = state.view.units.find((unit) => sameHex(chosen.aim, unit.hex));
    fill(
      this.#facts,
      describeCrowns(state),
      state.view.chain && describeChain(state),
      drawAssaults(state, chosen, (orders) => this.#session.play(...orders)),
      chosen.card && describeCard(state, chosen.card),
      aimed && describeUnit(state.view, aimed, []),
      chosen.unit && describeUnit(state.view, chosen.unit, forecasts),
    );
    this.#recap.hidden = !chosen.isEmpty || state.view.chain !== null;
    this.details.scrollTop = 0;
    this.details.setAttribute("aria-busy", Boolean(chosen.unit) && this.#outlook === null);
  }

  #drawChoices() {
    const [state, chosen, session] = [this.#state, this.#chosen, this.#session];
    const { hinted } = chosen;
    const cover = (label, seat) => commit(label, () => session.uncover(seat), { class: "cover" });
    const name = state.view.sides[state.actor]?.name;
    fill(
      this.#offers,
      state.isCovered && cover(`Show ${name}'s hand`, state.actor),
      hinted
        ? offer(session, hinted, { label: `Hint: ${hinted.label}`, class: "hinted" })
        : chosen.offers.map((order) => offer(session, order, { class: "primary" })),
      !chosen.isEmpty && button("Cancel", () => this.#select(() => chosen.clear())),
    );
    const pickCard = (key) => this.#select(() => chosen.holdCard({ key }));
    fill(this.#prompt, state.actor !== null && drawPrompt(session, state, pickCard));
  }
}
