// TACTA's table: pick an end of the deck, pick a spot, flip. Only Place, or Enter, plays.
import {
  attempt,
  button,
  capital,
  commit,
  counted,
  fill,
  find,
  html,
  svg,
  targetOf,
} from "../dom.js";
import { Viewport } from "../game/viewport.js";
import { cardPicture, drawCard, mirrored, polygon, posed } from "./cards.js";
import * as course from "./lessons.js";
import { briefScores, drawScores } from "./scores.js";
import { drawSpot, isPlacement, spotKey, spotNear, spotsOf } from "./spots.js";

/** @type {App.TactaEnd[]} */
const ENDS = ["top", "bottom"];
const PROMPTS = {
  choose: "choose in secret the suit to keep. The other is passed on.",
  connect: "pick a card and a marked spot.",
  stuck: "neither card connects.",
  over: "",
};
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]; // prettier-ignore
const ROOM_FOR_A_CARD = 135;

export class TactaBoard {
  static course = course;

  details = html("p", { class: "details faint", "aria-live": "polite" });
  controls = html("div", { class: "controls" });
  summary = html("section", { class: "panel scores" });
  #cards = svg("g");
  #preview = svg("g");
  #marks = svg("g");
  viewport = new Viewport("The table", this.#cards, this.#preview, this.#marks);
  #session;
  #state;
  /** @type {App.TactaEnd} */
  #end = "top";
  /** @type {App.Spot[]} */
  #spots = [];
  /** @type {App.Placement | null} */
  #chosen = null;
  /** @type {App.TactaRoundEndEvent | null} */
  #roundEnd = null; // The event whose finished table is shown in place of the view's.
  /** @type {App.TactaRoundEndEvent[]} */
  #unseenEnds = [];

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
    this.#state = /** @type {App.TactaState} */ (session.state);
    const { picture } = this.viewport;
    picture.addEventListener("click", (event) => this.#tap(event));
    picture.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 0) this.#hover(this.#spotAt(event));
    });
    picture.addEventListener("pointerleave", () => this.#hover());
    this.viewport.grab = (press) => this.#carry(press);
  }

  /** @param {App.TactaState} state */
  show(state) {
    const isNextPly = state.ply === this.#state.ply + 1;
    this.#roundEnd = this.#endToShow(state);
    const { view, moves } = (this.#state = this.#roundEnd ? { ...state, moves: [] } : state);
    const cards = this.#roundEnd?.cards ?? view.cards;
    /** @param {App.TactaLaidCard} card */
    const newest = ({ number }) => number > 0 && number === cards.length - 1;
    const { table } = view;
    fill(
      this.#cards,
      table &&
        polygon(
          CORNERS.map(([x, y]) => [x * table.width, y * table.height]),
          { class: "table-edge" },
        ),
      cards.map((card) => drawCard(card, newest(card) && ["newest", isNextPly && "landing"])),
    );
    const free = moves.filter(isPlacement).filter((move) => move.target_card === null);
    const corners = cards.flatMap((card) => card.border);
    for (const { pose } of free) corners.push([pose.x, pose.y]);
    this.viewport.frame(
      corners.map(mirrored),
      view.outcome || this.#roundEnd ? 0 : ROOM_FOR_A_CARD,
    );
    fill(this.summary, drawScores(state));
    fill(this.viewport.caption, briefScores(view));
    this.#end = moves[0]?.end ?? "top";
    this.#choose(null);
  }

  prompt() {
    return PROMPTS[this.#state.view.phase];
  }

  interlude() {
    return this.#roundEnd?.text;
  }

  /** @param {App.TactaEvent} event */
  logStyle(event) {
    return "seat" in event ? ["line", this.#state.view.seats[event.seat].colour] : "heading";
  }

  /** @param {App.TactaEvent} event */
  animate(event) {
    if (event.type === "round_end") this.#unseenEnds.push(event);
  }

  /** The event of a round's end can come after the view of the next round. */
  recap() {
    if (this.#endToShow(this.#session.state) === this.#roundEnd) return;
    this.show(/** @type {App.TactaState} */ (this.#session.state));
    this.#session.changed();
  }

  /** @param {App.Hint & { move: App.TactaMove }} hint */
  suggest({ move }) {
    if (isPlacement(move)) this.#choose(move);
    const key = move.pose ? "Place" : move.label;
    find(this.controls, `[data-key="${CSS.escape(key)}"]`)?.focus({ focusVisible: true });
  }

  /** @param {App.TactaMove} move */
  point(move) {
    if (!isPlacement(move) || this.#roundEnd) return;
    const face = this.#face(move.end, this.#state.to_move);
    fill(this.#preview, face && drawCard(posed(face, move.pose), "better"));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    /** @type {Record<string, false | (() => unknown)>} */
    const actions = {
      arrowup: () => this.#takeEnd("top"),
      arrowdown: () => this.#takeEnd("bottom"),
      arrowleft: () => this.#stepSpot(-1),
      arrowright: () => this.#stepSpot(1),
      escape: () => this.#choose(null),
      f: () => this.#flip(),
      r: () => this.#turn(),
      enter: !targetOf(event).closest("button, a, summary") && (() => this.#place()),
    };
    const action = this.#state.moves.some((move) => move.pose) && actions[event.key.toLowerCase()];
    if (!action) return false;
    action();
    find(this.controls, ".primary")?.focus({ preventScroll: true });
    return true;
  }

  /** @param {App.State} state */
  #endToShow({ ply }) {
    const { replaying, events } = this.#session;
    if (!replaying) return this.#unseenEnds[0] ?? null;
    return (
      events.filter((event) => event.type === "round_end").find((end) => end.ply === ply - 1) ??
      null
    );
  }

  #face(end = this.#end, seat = this.#state.actor ?? this.#state.seat) {
    return seat === null ? null : this.#state.view.seats[seat][end];
  }

  /** @param {App.Placement} move @param {string} style */
  #drawTried(move, style) {
    const face = this.#face();
    return face && drawCard(posed(face, move.pose), style);
  }

  /** @param {MouseEvent} event */
  #spotAt(event) {
    return spotNear(this.#spots, mirrored(this.viewport.pointAt(event)));
  }

  #chosenSpot() {
    return this.#spots.find(({ key }) => this.#chosen && key === spotKey(this.#chosen));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = this.#spotAt(event);
    if (this.#state.view.phase === "stuck" && !targetOf(event).closest(".spot")) {
      const [x, y] = mirrored(this.viewport.pointAt(event));
      this.#snap({ rotation: 0, flipped: false, ...this.#chosen?.pose, x, y });
    } else if (spot ? spot !== this.#chosenSpot() : !targetOf(event).closest(".chosen")) {
      if (this.#state.actor !== null) this.#choose(spot?.moves[0] ?? null);
    }
  }

  /** @param {App.Placement | null} move */
  #choose(move) {
    this.#chosen = move;
    if (move) {
      this.#end = move.end;
      this.viewport.reveal(mirrored([move.pose.x, move.pose.y]));
    }
    const spots = (this.#spots = spotsOf(this.#state, this.#end));
    const taken = this.#chosenSpot();
    fill(
      this.#marks,
      spots.map((spot) => drawSpot(spot, spots, this.#state.view.cards.length, spot === taken)),
    );
    fill(this.#preview, move && this.#drawTried(move, "chosen"));
    fill(this.details, this.#describe());
    fill(this.controls, this.#drawControls());
  }

  /** @param {App.Spot} [spot] */
  #hover(spot) {
    this.#preview.querySelector(".ghost")?.remove();
    const ghost = spot && spot !== this.#chosenSpot() && this.#drawTried(spot.moves[0], "ghost");
    if (ghost) this.#preview.append(ghost);
  }

  /** @param {App.TactaEnd} end */
  #takeEnd(end) {
    if (!this.#state.moves.some((move) => move.end === end)) return;
    this.#end = end;
    this.#choose(null);
  }

  /** @param {number} by */
  #stepSpot(by) {
    const spots = this.#spots;
    const now = spots.findIndex((spot) => spot === this.#chosenSpot());
    const next = spots.at((now < 0 && by < 0 ? -1 : now + by) % spots.length);
    if (next) this.#choose(next.moves[0]);
  }

  #flip() {
    const chosen = this.#chosen;
    if (!chosen) return;
    if (chosen.target_card === null)
      return this.#snap({ ...chosen.pose, flipped: !chosen.pose.flipped });
    const moves = this.#chosenSpot()?.moves ?? [chosen];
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

  /** @param {App.TactaPose} pose */
  async #snap(pose) {
    if (this.#state.moves.length === 0) return;
    const snap = await attempt(() => this.#session.ask("snap", { end: this.#end, pose }));
    if (snap && snap.ply !== this.#state.ply) return;
    this.#choose(snap?.move && isPlacement(snap.move) ? snap.move : this.#chosen);
  }

  /**
   * A dragged preview snaps to the nearest legal place.
   * @param {PointerEvent} press @returns {App.Carried | null}
   */
  #carry(press) {
    const [card, pose] = [targetOf(press).closest(".chosen"), this.#chosen?.pose];
    if (!card || !pose) return null;
    const [fromX, fromY] = this.viewport.pointAt(press);
    /** @type {(event: PointerEvent) => App.Point} */
    const shift = (event) => {
      const [x, y] = this.viewport.pointAt(event);
      return [x - fromX, y - fromY];
    };
    return {
      move: (event) => card.setAttribute("transform", `translate(${shift(event)})`),
      cancel: () => card.removeAttribute("transform"),
      drop: (event) => {
        const [across, up] = mirrored(shift(event));
        this.#snap({ ...pose, x: pose.x + across, y: pose.y + up });
      },
    };
  }

  #describe() {
    const { moves, view } = this.#state;
    const { shape, card } = this.#chosenSpot() ?? {};
    const dots = shape?.dots.length ?? 0;
    if (this.#chosen)
      return [this.#chosen.label, dots > 0 && `, covering ${counted(dots, `${card?.colour} dot`)}`];
    if (!moves.some((move) => move.pose)) return null;
    return view.phase === "stuck" ? "Tap any free part of the table." : "Tap a spot to try it.";
  }

  /** @param {App.TactaEnd} end */
  #drawEnd(end) {
    const [{ moves }, face] = [this.#state, this.#face(end)];
    if (!face) return null;
    const isPlayable = moves.some((move) => move.end === end);
    const count = spotsOf(this.#state, end).length;
    const attributes = {
      type: "button",
      class: "end",
      "data-key": end,
      disabled: !isPlayable,
      "aria-pressed": String(isPlayable && end === this.#end),
      onclick: () => this.#takeEnd(end),
    };
    const note = moves.length > 0 && html("small", {}, counted(count, "spot"));
    return html("button", attributes, cardPicture(face), html("span", {}, capital(end), note));
  }

  #drawControls() {
    const { moves, seat, actor, view } = this.#state;
    if (this.#roundEnd) {
      const goOn = () => (this.#unseenEnds.shift(), this.recap());
      const label = `On to round ${this.#roundEnd.round + 1}`;
      return !this.#session.replaying && commit(label, goOn, { class: "primary" });
    }
    const ends = ENDS.slice(0, view.seats.find((one) => one.seat === (actor ?? seat))?.cards_left);
    return [
      ends.map((end) => this.#drawEnd(end)),
      moves
        .filter((move) => !move.pose)
        .map((move) => commit(move.label, () => this.#session.play(move))),
      moves.some((move) => move.pose) && this.#drawPlacing(),
    ];
  }

  #drawPlacing() {
    const isFree = this.#chosen?.target_card === null;
    const canFlip = isFree || (this.#chosenSpot()?.moves.length ?? 0) > 1;
    return html(
      "div",
      { class: "row placing" },
      button("‹", () => this.#stepSpot(-1), { "aria-label": "Previous spot" }),
      button("›", () => this.#stepSpot(1), { "aria-label": "Next spot" }),
      button("Flip", () => this.#flip(), { disabled: !canFlip }),
      isFree && button("Turn", () => this.#turn()),
      commit("Place", () => this.#place(), { class: "primary", disabled: !this.#chosen }),
    );
  }
}
