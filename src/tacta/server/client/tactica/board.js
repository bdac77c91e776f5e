// TACTICA's field and controls. What can be clicked comes from the moves and the unit's outlook.
import { placed } from "../art.js";
import { attempt, button, capital, fill, html, notify, svg } from "../dom.js";
import { Viewport } from "../viewport.js";
import { describeAttack, describeChain, describeUnit, unitName } from "./details.js";
import { Field, RADIUS, hexName, hexagon, sameHex } from "./field.js";
import { Hand, isHandMove } from "./hand.js";
import { drawWar } from "./war.js";

// One click on the hex plays these. For other kinds, it shows the unit and offers a button.
const AT_ONCE = ["place", "move", "attack", "target", "escort"];
const BUTTONS = ["stay", "retreat"];
const HEADINGS = ["battle_started", "turn_started", "battle_ended", "war_ended"];
const UNLOGGED = ["move", "secret_move", "phase_started"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const isHexMove = (move) => move.hex !== null && !BUTTONS.includes(move.kind);

const aimsAt = (target) => (move) =>
  move.kind === "attack" && move.target === target.unit && sameHex(move.hex, target.hex);

const threat = (place, damage) =>
  placed(place, 1, [svg("circle", { r: 8 }), svg("text", { y: 4 }, damage)], "threat");

export class TacticaBoard {
  static help = {
    paragraphs: [
      "Each turn you draw, muster troops beside your walls, move, and fight. A unit whose damage is greater than its defence is captured. Win by clearing the field, holding the enemy's Crown or breaking all their walls.",
      "Tap a card to play it, and any unit to see its reach and targets. With one of yours shown, tap a glowing hex to move there or attack. A unit's red number is its offence, and the blue its defence.",
      "Pale hexes are high ground and blue ones low: changing level slows a unit. Piles are counted as troops + tactics.",
    ],
    keys: {
      Arrows: "Go between units and glowing hexes",
      Enter: "Choose",
      Tab: "Cards and buttons",
      Escape: "Let go of a unit",
    },
  };
  static names = (view) => view.sides.map((side) => side.name);
  static seatClass = (_view, seat) => `side-${seat}`;
  static hasSecrets = () => true;
  static prompt = (view) => `${view.prompt}.`;
  static logStyle = ({ type, seat }) =>
    UNLOGGED.includes(type) ? null : HEADINGS.includes(type) ? "heading" : ["line", `side-${seat}`];

  #field = new Field();
  #details = html("div", { class: "details", "aria-live": "polite" });
  #choices = html("div", { class: "row choices" });
  #hand = new Hand((move) => this.#session.play(move));
  viewport = new Viewport("The field", this.#field.layers);
  controls = html("div", { class: "controls" }, this.#details, this.#hand.element, this.#choices);
  summary = html("section", { class: "panel war" });
  #session;
  #state;
  #picked = null; // The hex that the player is looking at.
  #outlook = null; // Of the unit on it.
  #hinted = null;

  constructor(session) {
    this.#session = session;
    this.viewport.picture.addEventListener("click", () => this.#pick(null));
  }

  show(state) {
    const { view } = state;
    [this.#state, this.#hinted] = [state, null];
    this.#field.show(view);
    this.viewport.frame(this.#field.centres, RADIUS);
    this.#hand.show(state);
    fill(this.summary, drawWar(state));
    fill(this.viewport.caption, view.turn > 0 && `Turn ${view.turn} · `, capital(view.phase));
    this.#pick(null);
    if (view.units.some((unit) => unit.damage > 0)) this.#markCasualties(state);
  }

  animate(event) {
    this.#field.animate(event);
    if (event.type === "battle_ended") notify(event.text, "news"); // The field is cleared at once.
  }

  suggest(move) {
    this.#hinted = move.hex;
    this.#draw();
  }

  key({ key, target }) {
    if (key === "Escape") this.#pick(null);
    else if (key in ARROWS) this.#goToSpot(target, ARROWS[key]);
    else if ((key === "Enter" || key === " ") && target.matches(".spot")) target.onclick();
    else return false;
    return true;
  }

  async #markCasualties(state) {
    const casualties = await attempt(() => this.#session.ask(`/forecast?ply=${state.ply}`));
    if (state === this.#state) this.#field.show(state.view, casualties);
  }

  #unitAt(hex) {
    return hex && this.#state.view.units.find((unit) => sameHex(hex, unit.hex));
  }

  #movesAt(hex) {
    return hex ? this.#state.moves.filter((move) => isHexMove(move) && sameHex(move.hex, hex)) : [];
  }

  // With null, it goes back to the unit that the decision is about, if there is one.
  async #pick(hex) {
    const state = this.#state;
    const selected = state.view.units.find((unit) => unit.id === state.view.selected);
    const picked = (this.#picked = hex ?? (state.moves.length > 0 ? selected?.hex : null));
    this.#outlook = null;
    this.#draw();
    const unit = this.#unitAt(picked);
    if (!unit)
      return hex && this.#choices.querySelector(".primary")?.focus({ preventScroll: true });
    const outlook = await attempt(() => this.#session.ask(`/units/${unit.id}?ply=${state.ply}`));
    if (state !== this.#state || picked !== this.#picked) return;
    this.#outlook = outlook;
    this.#draw();
  }

  /** What plays a move of the picked unit that `wanted` accepts, selecting the unit if need be. */
  #order(decision, wanted) {
    const { view, moves } = this.#state;
    const unit = this.#unitAt(this.#picked);
    const ready = moves.find((move) => move.unit === unit.id && wanted(move));
    if (ready) return () => this.#session.play(ready);
    const select = moves.find((move) => move.kind === "select" && move.unit === unit.id);
    return view.decision === decision && select ? () => this.#session.play(select, wanted) : null;
  }

  /** Every hex worth a click, by name: {hex, style, label, act}. Later entries win. */
  #spots() {
    const { view, moves } = this.#state;
    const spots = new Map();
    const add = (hex, style, label, act = () => this.#pick(hex)) =>
      spots.set(hexName(hex), { hex, style, label, act });
    for (const unit of view.units) add(unit.hex, "plain", unitName(view, unit));
    for (const { hex } of this.#outlook?.reach.hexes ?? []) {
      const order = this.#order(
        "movement",
        (move) => move.kind === "move" && sameHex(move.hex, hex),
      );
      if (order) add(hex, "open", `Move to ${hexName(hex)}`, order);
      else if (view.decision !== "attack" && !spots.has(hexName(hex)))
        add(hex, "reach", `In reach: ${hexName(hex)}`, () => this.#pick(null));
    }
    for (const move of moves.filter(isHexMove)) {
      const isOnly = this.#movesAt(move.hex).length === 1;
      const style = move.kind === "attack" ? "open hostile" : "open";
      if (isOnly && AT_ONCE.includes(move.kind))
        add(move.hex, style, move.label, () => this.#session.play(move));
      else add(move.hex, style, isOnly ? move.label : `Choose at ${hexName(move.hex)}`);
    }
    const targets = this.#outlook?.targets ?? [];
    for (const target of targets) {
      const order = this.#order("combat", aimsAt(target));
      const isOnly = targets.filter(({ hex }) => sameHex(hex, target.hex)).length === 1;
      const choose = () => this.#details.querySelector(".attack").focus();
      if (order)
        add(target.hex, "open hostile", `Attack ${hexName(target.hex)}`, isOnly ? order : choose);
    }
    return spots;
  }

  #draw() {
    const field = this.#field;
    const spots = [...this.#spots()].sort(([, one], [, other]) => {
      const [[x1, y1], [x2, y2]] = [field.centre(one.hex), field.centre(other.hex)];
      return y1 - y2 || x1 - x2;
    });
    const firstOpen = spots.find(([, spot]) => spot.style.startsWith("open"));
    fill(
      field.overlay,
      spots.map((entry) => this.#drawSpot(...entry, entry === firstOpen)),
    );
    const ring = (hex, style) =>
      hex && field.at(hex, {}, svg("polygon", { points: hexagon(RADIUS - 1), class: style }));
    const chained = this.#state.view.units.find(
      (unit) => unit.id === this.#state.view.chain?.target,
    );
    const { targets = [], forecasts } = this.#outlook ?? {};
    fill(
      field.rings,
      ring(this.#picked ?? chained?.hex, "picked"),
      targets.map(({ hex }, index) =>
        ring(hex, ["aim", forecasts[index].result !== "holds" && "lethal"]),
      ),
    );
    fill(
      field.notes,
      ring(this.#hinted, "hinted"),
      targets.map(({ hex, damage, unit }) =>
        field.at(hex, {}, threat(unit === null ? [0, 22] : [-17, -14], damage)),
      ),
    );
    this.#drawDock();
  }

  #drawSpot(name, { hex, style, label, act }, isFirst) {
    const attributes = {
      class: ["spot", style],
      role: "button",
      tabindex: isFirst ? 0 : -1,
      "aria-label": label,
      "data-key": name,
      "data-first": isFirst,
    };
    const spot = this.#field.at(hex, attributes, svg("polygon", { points: hexagon(RADIUS - 3) }));
    spot.onclick = (event) => {
      event?.stopPropagation();
      act();
    };
    spot.centre = this.#field.centre(hex);
    return spot;
  }

  #drawDock() {
    const { view, moves } = this.#state;
    const unit = this.#unitAt(this.#picked);
    const { targets = [], forecasts, reach } = this.#outlook ?? {};
    const attacks = targets.map((target, index) => {
      const { text, title } = describeAttack(view, target, forecasts[index]);
      const order = this.#order("combat", aimsAt(target));
      return order
        ? button(`Attack ${text}`, order, { title, class: "attack" })
        : html("small", { title }, text);
    });
    fill(
      this.#details,
      view.chain && describeChain(view),
      unit && describeUnit(view, unit),
      attacks.length > 0 && html("div", { class: "row" }, attacks),
    );
    const offer = (move, style) =>
      button(move.label, () => this.#session.play(move), {
        class: style,
        "data-first": true,
        title: view.cards[move.card]?.text,
      });
    this.#details.setAttribute("aria-busy", Boolean(unit) && this.#outlook === null);
    // The attack buttons stand for these.
    const isCovered = ({ kind }) =>
      attacks.length > 0 && view.phase === "combat" && ["select", "attack"].includes(kind);
    const here = this.#movesAt(this.#picked).filter((move) => !isCovered(move));
    const isShortcut = ({ kind }) =>
      kind === "select" && view.decision === "movement" && reach?.hexes.length > 0;
    const retreat =
      reach?.retreat &&
      view.decision === "movement" &&
      this.#order("movement", (move) => move.kind === "retreat");
    const rest = moves.filter((move) => !isHexMove(move) && !isHandMove(move));
    const drawn = (move) => (move.kind === "draw" ? move.troops + move.tactics : 0);
    const isShort = (move) => drawn(move) < drawn(moves[0]);
    const short = rest.filter(isShort).map((move) => offer(move));
    fill(
      this.#choices,
      here.map((move) => offer(move, !isShortcut(move) && "primary")),
      retreat && button("Retreat", retreat),
      rest.filter((move) => !isShort(move)).map((move) => offer(move, !moves[1] && "primary")),
      short.length > 0 &&
        html("details", {}, html("summary", {}, "Draw fewer"), html("div", { class: "row" }, short)),
    );
  }

  // Left and right go through the spots in reading order, so that every one can be reached.
  #goToSpot(from, [across, down]) {
    const spots = [...this.#field.overlay.children];
    const now = spots.indexOf(from);
    let next = spots.find((spot) => spot.tabIndex === 0) ?? spots[0];
    if (now >= 0 && across !== 0) next = spots.at((now + across) % spots.length);
    if (now >= 0 && down !== 0) {
      const [x, y] = from.centre;
      const distance = ({ centre }) => Math.hypot(centre[0] - x, centre[1] - y);
      const beyond = spots.filter(({ centre }) => (centre[1] - y) * down > 0);
      next = beyond.sort((one, other) => distance(one) - distance(other))[0];
    }
    if (!next) return;
    next.focus({ preventScroll: true });
    this.viewport.reveal(next.centre);
  }
}
