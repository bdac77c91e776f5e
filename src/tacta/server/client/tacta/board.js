// TACTA's table: pick an end of the deck, pick a spot, flip, place.
import { attempt, button, capital, counted, fill, html, svg } from "../dom.js";
import { DRAG_PIXELS, Viewport } from "../viewport.js";
import { cardPicture, drawCard, middle, mirrored, polygon, posed } from "./cards.js";
import { briefScores, drawScores } from "./scores.js";

const ENDS = ["top", "bottom"];
const PROMPTS = {
  choose: "choose the suit to keep. The other is passed on.",
  connect: "pick a card and a glowing spot.",
  stuck: "neither card connects.",
};
const ROOM_FOR_A_CARD = 135;
const SPOT_RADIUS = 30;
const TAP_REACH = 100;

const spotKey = (move) =>
  move.target_card === null
    ? `${move.pose.x},${move.pose.y}`
    : `${move.target_card} ${move.target_shape}`;

export class TactaBoard {
  static help = {
    paragraphs: [
      "Play the top or the bottom card of your deck, so that one of its shapes covers a matching shape on the table and it touches no other card. When all cards are played, whoever shows the most dots wins.",
      "Tap a glowing spot to preview your card there, or drag the preview and let go. Tap it again to place it.",
      "A white dot is safe: no card can cover it any more. A ringed dot is still exposed.",
    ],
    keys: {
      "↑ ↓": "Top or bottom card",
      "← →": "Previous or next spot",
      F: "Flip",
      R: "Turn a card that cannot connect",
      Enter: "Place",
    },
  };
  static names = (view) => view.seats.map((seat) => capital(seat.colour));
  static seatClass = (view, seat) => view.seats[seat].colour;
  static hasSecrets = (view) => view.phase === "choose";
  static prompt = (view) => `${TactaBoard.names(view)[view.seat]}, ${PROMPTS[view.phase]}`;
  static logStyle = (event) =>
    event.seat === undefined ? "heading" : ["line", event.card?.colour];

  controls = html("div", { class: "controls" });
  summary = html("section", { class: "panel scores" });
  #cards = svg("g");
  #preview = svg("g");
  #spots = svg("g");
  viewport = new Viewport("The table", this.#cards, this.#spots, this.#preview);
  #session;
  #state;
  #end = "top";
  #chosen = null;

  constructor(session) {
    this.#session = session;
    this.viewport.picture.addEventListener("click", (event) => {
      if (this.#state.view.phase === "stuck") this.#snap(this.#poseAt(event));
      else this.#choose(this.#spotNear(mirrored(this.viewport.pointAt(event)))?.moves[0] ?? null);
    });
  }

  show(state) {
    const { view, moves } = state;
    const isNextPly = state.ply === this.#state?.ply + 1;
    this.#state = state;
    const newest = ({ number }) => number > 0 && number === view.cards.length - 1 && !view.outcome;
    const edge =
      view.table &&
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x, y]) => [(x * view.table.width) / 2, (y * view.table.height) / 2]);
    fill(
      this.#cards,
      edge && polygon(edge, { class: "table-edge" }),
      view.cards.map((card) => drawCard(card, newest(card) && ["newest", isNextPly && "landing"])),
    );
    const free = moves.filter((move) => move.pose && move.target_card === null);
    const corners = [
      ...view.cards.flatMap((card) => card.border),
      ...free.map(({ pose }) => [pose.x, pose.y]),
    ];
    this.viewport.frame(corners.map(mirrored), view.outcome ? 0 : ROOM_FOR_A_CARD);
    fill(this.summary, drawScores(state));
    fill(this.viewport.caption, briefScores(view));
    this.#end = moves[0]?.end ?? "top";
    this.#choose(null);
  }

  /** The view shows all that a placement did. */
  animate() {}

  suggest(move) {
    if (move.pose) this.#choose(move);
  }

  key({ key, target }) {
    const actions = {
      arrowup: () => this.#takeEnd("top"),
      arrowdown: () => this.#takeEnd("bottom"),
      arrowleft: () => this.#stepSpot(-1),
      arrowright: () => this.#stepSpot(1),
      escape: () => this.#choose(null),
      f: () => this.#flip(),
      r: () => this.#turn(),
      enter: target === document.body && (() => this.#place()),
    };
    const action = this.#state.moves.some((move) => move.pose) && actions[key.toLowerCase()];
    if (!action) return false;
    action();
    this.controls.querySelector(".primary")?.focus({ preventScroll: true });
    return true;
  }

  #face(end = this.#end) {
    return this.#state.view.seats[this.#state.seat][end];
  }

  #shapeUnder(move) {
    const card = this.#state.view.cards[move.target_card];
    return card?.shapes.find((shape) => shape.name === move.target_shape);
  }

  /** That card's placements, grouped by where they go, clockwise round the table. */
  #spotsOf(end = this.#end) {
    const spots = new Map();
    for (const move of this.#state.moves.filter((move) => move.end === end && move.pose)) {
      const shape = this.#shapeUnder(move);
      const centre = shape ? middle(shape.polygon) : [move.pose.x, move.pose.y];
      const key = spotKey(move);
      if (!spots.has(key)) spots.set(key, { key, shape, centre, moves: [] });
      spots.get(key).moves.push(move);
    }
    const bearing = ({ centre }) => Math.atan2(...centre);
    return [...spots.values()].sort((one, other) => bearing(one) - bearing(other));
  }

  // A finger is wider than a shape on a large table.
  #spotNear([x, y]) {
    const distance = ({ centre }) => Math.hypot(centre[0] - x, centre[1] - y);
    const near = this.#spotsOf().filter((spot) => distance(spot) < TAP_REACH);
    return near.sort((one, other) => distance(one) - distance(other))[0];
  }

  #chosenSpot() {
    return this.#chosen && this.#spotsOf().find(({ key }) => key === spotKey(this.#chosen));
  }

  #choose(move) {
    this.#chosen = move;
    if (move) {
      this.#end = move.end;
      this.viewport.reveal(mirrored([move.pose.x, move.pose.y]));
    }
    fill(
      this.#spots,
      this.#spotsOf().map((spot) => this.#drawSpot(spot)),
    );
    this.#showPreview();
    fill(this.controls, this.#drawControls());
  }

  #takeEnd(end) {
    if (!this.#state.moves.some((move) => move.end === end)) return;
    this.#end = end;
    this.#choose(null);
  }

  #stepSpot(by) {
    const spots = this.#spotsOf();
    const now = spots.findIndex(({ key }) => key === this.#chosenSpot()?.key);
    if (spots.length > 0)
      this.#choose(spots.at((now < 0 && by < 0 ? -1 : now + by) % spots.length).moves[0]);
  }

  #flip() {
    const chosen = this.#chosen;
    if (!chosen) return;
    if (chosen.target_card === null)
      return this.#snap({ ...chosen.pose, flipped: !chosen.pose.flipped });
    const { moves } = this.#chosenSpot();
    const now = moves.findIndex((move) => move.action === chosen.action);
    this.#choose(moves[(now + 1) % moves.length]);
  }

  #turn() {
    if (this.#chosen?.target_card !== null) return;
    const { pose } = this.#chosen;
    this.#snap({ ...pose, rotation: (pose.rotation + 1) % 8 });
  }

  #place() {
    if (this.#chosen) this.#session.play(this.#chosen);
  }

  #poseAt(event) {
    const [x, y] = mirrored(this.viewport.pointAt(event));
    return { rotation: 0, flipped: false, ...this.#chosen?.pose, x, y };
  }

  async #snap(pose) {
    if (this.#state.moves.length === 0) return;
    const snap = await attempt(() => this.#session.ask("/snap", { end: this.#end, pose }));
    if (!snap || snap.ply === this.#state.ply) this.#choose(snap?.move ?? this.#chosen);
  }

  #drawSpot({ shape, centre, moves }) {
    const attributes = {
      class: "spot",
      onclick: (event) => {
        event.stopPropagation();
        this.#choose(moves[0]);
      },
      onpointerenter: ({ pointerType }) => pointerType === "mouse" && this.#showPreview(moves[0]),
      onpointerleave: () => this.#showPreview(),
    };
    const [cx, cy] = mirrored(centre);
    return svg(
      "g",
      attributes,
      svg("circle", { cx, cy, r: SPOT_RADIUS }),
      shape && polygon(shape.polygon),
    );
  }

  #showPreview(hovered) {
    const chosen = this.#chosen && drawCard(posed(this.#face(), this.#chosen.pose), "chosen");
    chosen?.addEventListener("pointerdown", (event) => this.#carry(chosen, event));
    chosen?.addEventListener("click", (event) => event.stopPropagation());
    fill(this.#preview, chosen, hovered && drawCard(posed(this.#face(), hovered.pose), "ghost"));
  }

  // Dragging the preview snaps it to the nearest legal place, and tapping it places it.
  #carry(card, press) {
    if (press.button !== 0 || !press.isPrimary) return;
    press.preventDefault();
    card.setPointerCapture(press.pointerId);
    const from = this.viewport.pointAt(press);
    const shift = (event) => this.viewport.pointAt(event).map((at, axis) => at - from[axis]);
    let moved = false;
    card.onpointermove = (event) => {
      moved ||=
        Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > DRAG_PIXELS;
      if (moved) card.setAttribute("transform", `translate(${shift(event)})`);
    };
    card.onpointercancel = () => this.#showPreview();
    card.onpointerup = (event) => {
      card.onpointermove = null;
      if (!moved) return this.#place();
      const { pose } = this.#chosen;
      const [across, up] = mirrored(shift(event));
      this.#snap({ ...pose, x: pose.x + across, y: pose.y + up });
    };
  }

  #drawEnd(end) {
    const { moves } = this.#state;
    const isPlayable = moves.some((move) => move.end === end);
    const note = moves.length > 0 && html("small", {}, counted(this.#spotsOf(end).length, "spot"));
    const attributes = {
      type: "button",
      class: "end",
      "data-key": end,
      disabled: !isPlayable,
      "aria-pressed": String(isPlayable && end === this.#end),
      onclick: () => this.#takeEnd(end),
    };
    return html(
      "button",
      attributes,
      cardPicture(this.#face(end)),
      html("span", {}, capital(end), note),
    );
  }

  #drawControls() {
    const { moves, seat, view } = this.#state;
    if (seat === null) return null;
    const ends = ENDS.slice(0, view.seats[seat].cards_left).filter((end) => this.#face(end));
    const others = moves
      .filter((move) => !move.pose)
      .map((move, index) =>
        button(move.label, () => this.#session.play(move), { "data-first": index === 0 }),
      );
    return [
      ends.map((end) => this.#drawEnd(end)),
      others,
      moves.some((move) => move.pose) && this.#drawPlacing(),
    ];
  }

  #drawPlacing() {
    const chosen = this.#chosen;
    const isFree = chosen?.target_card === null;
    const canFlip = isFree || this.#chosenSpot()?.moves.length > 1;
    const dots = chosen && this.#shapeUnder(chosen)?.dots.length;
    const idle =
      this.#state.view.phase === "stuck"
        ? "Tap any free part of the table."
        : "Tap a spot to preview.";
    return html(
      "div",
      { class: "placing" },
      html(
        "p",
        { class: "faint", "aria-live": "polite" },
        chosen?.label ?? idle,
        dots > 0 && `, covering ${counted(dots, "dot")}`,
      ),
      html(
        "div",
        { class: "row" },
        button("‹", () => this.#stepSpot(-1), { "aria-label": "Previous spot" }),
        button("›", () => this.#stepSpot(1), { "aria-label": "Next spot", "data-first": true }),
        button("Flip", () => this.#flip(), { disabled: !canFlip }),
        isFree && button("Turn", () => this.#turn()),
        button("Place", () => this.#place(), { class: "primary", disabled: !chosen }),
      ),
    );
  }
}
