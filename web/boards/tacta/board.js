// TACTA's table: pick an end of the deck, pick a spot, flip. Only Place, or Enter, plays.
import { button, capital, commit, counted, fill, find, html, svg, targetOf } from "../dom.js";
import { dragFrom } from "../dragging.js";
import { Viewport } from "../viewport.js";
import { cardPicture, drawCard, mirrored, polygon, posed } from "./cards.js";
import { Rounds } from "./rounds.js";
import { briefScores, drawScores, lastRoundOf } from "./scores.js";
import { drawSpot, isPlacement, nearestOf, spotKey, spotNear, spotsOf } from "./spots.js";
import { STYLE } from "./style.js";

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

/**
 * On a shared screen, where the pointer rests must not tell the next player what was chosen.
 * @param {App.TactaMove[]} moves
 */
const shuffled = (moves) =>
  moves
    .map((move) => ({ move, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ move }) => move);

export class TactaBoard {
  static game = "tacta";
  static style = STYLE;
  static summaryTitle = "Scores";

  #details = html("p", { class: "details faint", "aria-live": "polite" });
  #controls = html("div", { class: "controls", tabindex: -1 });
  dock = [this.#details, this.#controls, html("slot", { name: "choices", class: "row" })];
  summary = html("section", { class: "panel scores" });
  #cards = svg("g");
  #preview = svg("g");
  #marks = svg("g");
  viewport = new Viewport("The table", this.#cards, this.#preview, this.#marks);
  #host;
  #rounds = new Rounds();
  /** What is drawn, which after a round is its finished table. */
  #state = /** @type {App.TactaState} */ ({});
  /** @type {App.TactaEnd} */
  #end = "top";
  /** @type {App.Spot[]} */
  #spots = [];
  /** @type {App.Placement | null} */
  #chosen = null;
  /** @type {App.TactaRoundEndEvent | undefined} */
  #roundEnd;

  /** @param {App.Host} host */
  constructor(host) {
    this.#host = host;
    const { picture } = this.viewport;
    picture.addEventListener("click", (event) => this.#tap(event));
    picture.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && event.buttons === 0) this.#hover(this.#tryAt(event));
    });
    picture.addEventListener("pointerleave", () => this.#hover());
    this.viewport.grab = (press) => this.#carry(press);
    dragFrom(this.#controls, ".end:enabled", ({ dataset }) =>
      this.#carryFromDeck(/** @type {App.TactaEnd} */ (dataset.key)),
    );
  }

  reset() {
    this.#rounds = new Rounds();
    this.viewport.fit();
  }

  /** @param {App.TactaState} state */
  show(state) {
    const isNextPly = state.ply === this.#state.ply + 1;
    this.#roundEnd = this.#rounds.endToShow(state, this.#host.given.events);
    this.#state = this.#roundEnd ? Rounds.atEnd(state, this.#roundEnd) : state;
    const { view, moves } = this.#state;
    const { cards, table } = view;
    /** @param {App.TactaLaidCard} card */
    const newest = ({ number }) => number > 0 && number === cards.length - 1;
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
    fill(this.viewport.caption, briefScores(view));
    this.#end = moves[0]?.end ?? "top";
    this.#draw(null);
  }

  /** The event of a round's end can come after the view of the next round. */
  hear() {
    const { state, events } = this.#host.given;
    if (state && this.#rounds.endToShow(state, events)?.ply !== this.#roundEnd?.ply)
      return this.#host.redraw();
    const rounds = Rounds.scoresOf(this.#state, events);
    fill(this.summary, drawScores(this.#state, rounds));
    if (this.#state.view.outcome) fill(this.#details, lastRoundOf(this.#state.view, rounds));
  }

  prompt() {
    return PROMPTS[this.#state.view.phase];
  }

  interlude() {
    return this.#roundEnd?.text;
  }

  start() {
    return this.#state.moves.some(isPlacement) ? this.viewport.picture : this.#controls;
  }

  /** Gives the button that plays it, if it can be played. @param {string | App.TactaMove | null} hint */
  suggest(hint) {
    const { moves, ply, latest_ply: latest, to_move: mover } = this.#state;
    // A hint is for the next table.
    if (hint && this.#roundEnd && ply === latest) return (this.#goOn(), null);
    const notation = typeof hint === "string" ? hint : hint?.notation;
    const move = moves.find((move) => move.notation === notation);
    this.#draw(move && isPlacement(move) ? move : null);
    if (move) {
      const key = CSS.escape(move.pose ? "Place" : move.label);
      const plays = find(this.#controls, `[data-key="${key}"]`);
      plays?.classList.toggle("hinted", !move.pose);
      return plays;
    }
    if (hint && typeof hint !== "string" && isPlacement(hint) && !this.#roundEnd) {
      const face = this.#face(hint.end, mover);
      fill(this.#preview, face && drawCard(posed(face, hint.pose), "better"));
    }
    return null;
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
    (find(this.#controls, ".primary:enabled") ?? this.start()).focus({ preventScroll: true });
    return true;
  }

  #goOn() {
    if (this.#roundEnd) this.#rounds.pass(this.#roundEnd);
    this.viewport.fit();
    this.#host.redraw();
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

  /** What a tap there would try. @param {MouseEvent} event */
  #tryAt(event) {
    const spot = this.#spotAt(event);
    return spot === this.#chosenSpot() ? undefined : spot?.moves[0];
  }

  #chosenSpot() {
    return this.#spots.find(({ key }) => this.#chosen && key === spotKey(this.#chosen));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = this.#spotAt(event);
    if (this.#state.view.phase === "stuck" && !targetOf(event).closest(".spot")) {
      this.#snap(this.#poseAt(event));
    } else if (spot ? spot !== this.#chosenSpot() : !targetOf(event).closest(".chosen")) {
      if (this.#state.actor !== null) this.#choose(spot?.moves[0] ?? null);
    }
  }

  /** @param {MouseEvent} event @returns {App.TactaPose} */
  #poseAt(event) {
    const [x, y] = mirrored(this.viewport.pointAt(event));
    return { rotation: 0, flipped: false, ...this.#chosen?.pose, x, y };
  }

  /** @param {App.Placement | null} move */
  #choose(move) {
    this.#draw(move);
    this.#host.picked();
  }

  /** @param {App.Placement | null} move */
  #draw(move) {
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
    fill(this.#details, this.#describe());
    fill(this.#controls, this.#drawControls());
  }

  /** @param {App.Placement} [move] */
  #hover(move) {
    this.#preview.querySelector(".ghost")?.remove();
    const ghost = move && this.#drawTried(move, "ghost");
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
    if (this.#chosen) this.#host.play(this.#chosen);
  }

  /** Only a card that cannot connect has more places than are listed. @param {App.TactaPose} pose */
  async #snap(pose) {
    const [state, end] = [this.#state, this.#end];
    const { actor: seat, view } = state;
    if (seat === null) return;
    const answer = view.phase === "stuck" && this.#host.ask("snap", { seat, end, pose });
    const snap = /** @type {App.Snap | undefined} */ (await answer);
    if (state !== this.#state) return;
    const move = snap ? snap.move : nearestOf(state, end, pose);
    this.#choose(move && isPlacement(move) ? move : this.#chosen);
  }

  /** @param {App.TactaEnd} end @returns {App.Carried} */
  #carryFromDeck(end) {
    return {
      start: () => this.#takeEnd(end),
      move: (event) => {
        const isOver = this.viewport.isUnder(event);
        this.#hover(isOver ? nearestOf(this.#state, end, this.#poseAt(event)) : undefined);
      },
      cancel: () => this.#hover(),
      drop: (event) => this.viewport.isUnder(event) && this.#snap(this.#poseAt(event)),
    };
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
    return view.phase === "stuck"
      ? "Tap any free part of the table."
      : "Tap a spot to try it, or drag a card there.";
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
      const label = `On to round ${this.#roundEnd.round + 1}`;
      const isLive = this.#state.ply === this.#state.latest_ply;
      return isLive && commit(label, () => this.#goOn(), { class: "primary" });
    }
    const unplaced = moves.filter((move) => !move.pose);
    const ends = ENDS.slice(0, view.seats.find((one) => one.seat === (actor ?? seat))?.cards_left);
    return [
      ends.map((end) => this.#drawEnd(end)),
      (view.phase === "choose" ? shuffled(unplaced) : unplaced).map((move) =>
        commit(move.label, () => this.#host.play(move), { class: move.kind }),
      ),
      moves.some((move) => move.pose) && this.#drawPlacing(),
    ];
  }

  #drawPlacing() {
    const isFree = this.#chosen?.target_card === null && this.#host.given.ask !== null;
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
