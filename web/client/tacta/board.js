// TACTA's table: pick an end of the deck, pick a spot, flip. Only Place, or Enter, plays.
import { attempt, button, capital, commit, counted, fill, html, svg } from "../dom.js";
import { Viewport } from "../game/viewport.js";
import { cardPicture, drawCard, mirrored, polygon, posed } from "./cards.js";
import * as course from "./lessons.js";
import { briefScores, drawScores } from "./scores.js";
import { drawSpot, spotKey, spotNear, spotsOf } from "./spots.js";

const ENDS = ["top", "bottom"];
const PROMPTS = {
  choose: "choose in secret the suit to keep. The other is passed on.",
  connect: "pick a card and a marked spot.",
  stuck: "neither card connects.",
};
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]]; // prettier-ignore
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
  #end = "top";
  #spots = [];
  #chosen = null;
  #roundEnd = null; // The event whose finished table is shown in place of the view's.
  #unseenEnds = [];

  constructor(session) {
    this.#session = session;
    const { picture } = this.viewport;
    picture.addEventListener("click", (event) => this.#tap(event));
    picture.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 0) this.#hover(this.#spotAt(event));
    });
    picture.addEventListener("pointerleave", () => this.#hover(null));
    this.viewport.grab = (press) => press.target.closest(".chosen") && this.#carry(press);
  }

  show(state) {
    const isNextPly = state.ply === this.#state?.ply + 1;
    this.#roundEnd = this.#endToShow(state);
    const { view, moves } = (this.#state = this.#roundEnd ? { ...state, moves: [] } : state);
    const cards = this.#roundEnd?.cards ?? view.cards;
    const newest = ({ number }) => number > 0 && number === cards.length - 1;
    const edge =
      view.table &&
      CORNERS.map(([x, y]) => [(x * view.table.width) / 2, (y * view.table.height) / 2]);
    fill(
      this.#cards,
      edge && polygon(edge, { class: "table-edge" }),
      cards.map((card) => drawCard(card, newest(card) && ["newest", isNextPly && "landing"])),
    );
    const free = moves.filter((move) => move.pose && move.target_card === null);
    const corners = [
      ...cards.flatMap((card) => card.border),
      ...free.map(({ pose }) => [pose.x, pose.y]),
    ];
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

  logStyle({ seat }) {
    return seat === undefined ? "heading" : ["line", this.#state.view.seats[seat].colour];
  }

  animate(event) {
    if (event.type === "round_end") this.#unseenEnds.push(event);
  }

  /** The event of a round's end can come after the view of the next round. */
  recap() {
    if (this.#endToShow(this.#session.state) === this.#roundEnd) return;
    this.show(this.#session.state);
    this.#session.changed();
  }

  suggest({ move }) {
    if (move.pose) this.#choose(move);
    const key = move.pose ? "Place" : move.label;
    this.controls.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ focusVisible: true });
  }

  point(move) {
    const face = this.#state.view.seats[this.#state.to_move][move.end];
    if (move.pose && !this.#roundEnd)
      fill(this.#preview, drawCard(posed(face, move.pose), "better"));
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
      enter: !target.closest("button, a, summary") && (() => this.#place()),
    };
    const action = this.#state.moves.some((move) => move.pose) && actions[key.toLowerCase()];
    if (!action) return false;
    action();
    this.controls.querySelector(".primary")?.focus({ preventScroll: true });
    return true;
  }

  #endToShow({ ply }) {
    const { replaying, events } = this.#session;
    if (!replaying) return this.#unseenEnds[0] ?? null;
    return events.find((event) => event.type === "round_end" && event.ply === ply - 1) ?? null;
  }

  #face(end = this.#end) {
    return this.#state.view.seats[this.#state.actor ?? this.#state.seat]?.[end];
  }

  #spotAt(event) {
    return spotNear(this.#spots, mirrored(this.viewport.pointAt(event)));
  }

  #chosenSpot() {
    return this.#chosen && this.#spots.find(({ key }) => key === spotKey(this.#chosen));
  }

  #tap(event) {
    const spot = this.#spotAt(event);
    if (this.#state.view.phase === "stuck" && !event.target.closest(".spot")) {
      const [x, y] = mirrored(this.viewport.pointAt(event));
      this.#snap({ rotation: 0, flipped: false, ...this.#chosen?.pose, x, y });
    } else if (spot ? spot !== this.#chosenSpot() : !event.target.closest(".chosen")) {
      if (this.#state.actor !== null) this.#choose(spot?.moves[0] ?? null);
    }
  }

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
    fill(this.#preview, move && drawCard(posed(this.#face(), move.pose), "chosen"));
    fill(this.details, this.#describe());
    fill(this.controls, this.#drawControls());
  }

  #hover(spot) {
    this.#preview.querySelector(".ghost")?.remove();
    if (spot && spot !== this.#chosenSpot())
      this.#preview.append(drawCard(posed(this.#face(), spot.moves[0].pose), "ghost"));
  }

  #takeEnd(end) {
    if (!this.#state.moves.some((move) => move.end === end)) return;
    this.#end = end;
    this.#choose(null);
  }

  #stepSpot(by) {
    const spots = this.#spots;
    const now = spots.indexOf(this.#chosenSpot());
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

  async #snap(pose) {
    if (this.#state.moves.length === 0) return;
    const snap = await attempt(() => this.#session.ask("snap", { end: this.#end, pose }));
    if (!snap || snap.ply === this.#state.ply) this.#choose(snap?.move ?? this.#chosen);
  }

  // A dragged preview snaps to the nearest legal place.
  #carry(press) {
    const [card, { pose }] = [press.target.closest(".chosen"), this.#chosen];
    const from = this.viewport.pointAt(press);
    const shift = (event) => this.viewport.pointAt(event).map((at, axis) => at - from[axis]);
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
    const dots = shape?.dots.length;
    if (this.#chosen)
      return [this.#chosen.label, dots > 0 && `, covering ${counted(dots, `${card.colour} dot`)}`];
    if (!moves.some((move) => move.pose)) return null;
    return view.phase === "stuck" ? "Tap any free part of the table." : "Tap a spot to try it.";
  }

  #drawEnd(end) {
    const { moves } = this.#state;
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
    return html(
      "button",
      attributes,
      cardPicture(this.#face(end)),
      html("span", {}, capital(end), note),
    );
  }

  #drawControls() {
    const { moves, seat, actor, view } = this.#state;
    if (this.#roundEnd) {
      const goOn = () => (this.#unseenEnds.shift(), this.recap());
      const label = `On to round ${this.#roundEnd.round + 1}`;
      return !this.#session.replaying && commit(label, goOn, { class: "primary" });
    }
    const ends = ENDS.slice(0, view.seats[actor ?? seat]?.cards_left ?? 0).filter((end) =>
      this.#face(end),
    );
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
    const canFlip = isFree || this.#chosenSpot()?.moves.length > 1;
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
