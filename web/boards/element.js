// What the two elements share: their properties and events, and the frame round a game's board.
import { dialogsIn } from "./dialogs.js";
import { button, fill, html, settler, targetOf } from "./dom.js";
import { FRAME } from "./frame_style.js";
import { called, classOf, resultOf } from "./players.js";
import { BASE, sheetsOf } from "./style.js";

/** @import { BoardProperties } from "./boards.js" */

const PROPERTIES = /** @type {const} */ (["ask", "bottom", "message", "state", "events", "hint"]);
const Base = globalThis.HTMLElement ?? Object; // So that Node can import this.

/** @implements {BoardProperties} */
export class BoardElement extends Base {
  #root = this.attachShadow({ mode: "open" });
  #frame = html("div", { class: "frame", hidden: true });
  #status = html("p", { class: "status", part: "status", role: "status" });
  #summary = html("div", { class: "summary" });
  #dialogs = dialogsIn(() => this.#frame);
  /** @type {string} */
  #game;
  /** @type {App.Board} */
  #board;
  #settle;
  /** @type {BoardProperties} */
  #given = { state: null, hint: null, events: [], ask: null, message: null, bottom: null };
  /** @type {App.State | null} */
  #shown = null;
  #drawn = "";
  #hintIsNew = false;
  #usesKeys = false;
  /** Events from here on have not been animated. */
  #unheard = { ply: Infinity, index: 0 };
  /** The rest of a joint attack, and the ply at which it is due. */
  #queue = { ply: 0, orders: /** @type {App.Choice[]} */ ([]) };

  /** @param {App.BoardClass} Board */
  constructor(Board) {
    super();
    const board = new Board({
      ...this.#dialogs,
      given: this.#given,
      play: (...choices) => this.#play(choices),
      ask: (...question) => this.#ask(question),
      picked: () => this.dispatchEvent(new Event("pick", { bubbles: true })),
      redraw: () => this.#show(),
    });
    [this.#game, this.#board] = [Board.game, board];
    const title = Board.summaryTitle;
    const open = () =>
      this.#summaryIsPlaced
        ? this.#summary.scrollIntoView()
        : this.#dialogs.openDialog(title, this.#summary);
    board.viewport.addButton(button("i", open, { "aria-label": title, class: "opens-summary" }));
    const tools = html("slot", { name: "tools", class: "row tools" });
    const dock = html(
      "section",
      { class: "panel dock", part: "dock", "aria-label": "Your move" },
      html("div", { class: "bar" }, this.#status, tools),
      board.dock,
    );
    this.#settle = settler(dock, (target) => target.closest(".hand, .end, .placing, [slot=tools]"));
    const stage = [html("slot", { name: "above" }), board.viewport.element];
    this.#frame.append(html("div", { class: "stage" }, stage), dock);
    this.#root.append(this.#frame);
    this.#root.adoptedStyleSheets = sheetsOf(BASE, FRAME, Board.style);
    const summaryRoot = this.#summary.attachShadow({ mode: "open" });
    summaryRoot.append(board.summary);
    summaryRoot.adoptedStyleSheets = sheetsOf(BASE, Board.style);
    this.addEventListener("keydown", (event) => this.#key(event));
    this.addEventListener("pointerdown", () => (this.#usesKeys = false));
  }

  // What a page set before this element was defined would hide the accessors.
  connectedCallback() {
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Reflect.set(this, name, value);
    }
  }

  get summary() {
    return this.#summary;
  }

  get state() {
    return this.#given.state;
  }

  set state(state) {
    if (state != null && (state.game !== this.#game || !state.view || !state.moves)) {
      const got = state.game && state.game !== this.#game ? `one of ${state.game}` : "no state";
      throw new TypeError(`state: expected a GameState of ${this.#game}, got ${got}`);
    }
    this.#given.state = state ?? null;
    // A page may well set the same position again, while the player is in the middle of a choice.
    const key = JSON.stringify({ ...state, moved_at: 0 });
    if (key === this.#drawn) return;
    this.#drawn = key;
    if (!this.#hintIsNew) this.#given.hint = null;
    const isNewGame = !this.#shown || !state || nameOf(state) !== nameOf(this.#shown);
    if (isNewGame) this.#board.reset();
    if (isNewGame || state.latest_ply < (this.#shown?.latest_ply ?? 0))
      this.#unheard = { ply: state?.latest_ply ?? Infinity, index: 0 };
    this.#show();
    queueMicrotask(() => this.#playQueued());
  }

  get hint() {
    return this.#given.hint;
  }

  set hint(hint) {
    const isChanged = (hint ?? null) !== this.#given.hint;
    this.#given.hint = hint ?? null;
    // A framework sets the properties in any order, so this hint may be for the next state.
    this.#hintIsNew = true;
    queueMicrotask(() => (this.#hintIsNew = false));
    if (this.#shown && isChanged) this.#showHint();
  }

  get events() {
    return this.#given.events;
  }

  set events(events) {
    if (events != null && !Array.isArray(events))
      throw new TypeError("events: expected a list, such as the `events` of an EventLog");
    this.#given.events = events ?? [];
    if (this.#shown) this.#hear();
  }

  get ask() {
    return this.#given.ask;
  }

  set ask(ask) {
    this.#given.ask = ask ?? null;
  }

  get message() {
    return this.#given.message;
  }

  set message(message) {
    this.#given.message = message ?? null;
    this.#showStatus();
  }

  get bottom() {
    return this.#given.bottom;
  }

  set bottom(seat) {
    if (seat === this.#given.bottom) return;
    this.#given.bottom = seat ?? null;
    this.#show();
  }

  /** It goes to where the next order begins, and never to a button that plays. */
  focus() {
    if (this.#shown)
      this.#board.start().focus({ preventScroll: true, focusVisible: this.#usesKeys });
  }

  get #summaryIsPlaced() {
    return this.#summary.isConnected && !this.#frame.contains(this.#summary);
  }

  /** @param {Parameters<App.Host["ask"]>} question */
  async #ask(question) {
    try {
      return await this.#given.ask?.(...question);
    } catch (error) {
      reportError(error); // The board does without the answer.
    }
  }

  #show() {
    const { state } = this.#given;
    const hadFocus = this.#root.activeElement ?? this.querySelector("[slot=choices]:focus-within");
    for (const dialog of this.#root.querySelectorAll("dialog")) {
      if (!dialog.contains(this.#summary)) dialog.close(); // It asked about another position.
    }
    this.#shown = state && /** @type {App.State} */ ({ ...state, actor: actorOf(state) });
    this.#frame.hidden = this.#board.summary.hidden = !state;
    if (!this.#shown) return;
    this.#frame.classList.toggle("summary-is-placed", this.#summaryIsPlaced);
    this.#board.show(this.#shown);
    this.#hear();
    this.#showStatus();
    if (hadFocus) this.focus();
    if (this.#given.hint) this.#showHint();
    if (this.#shown.ply === this.#shown.latest_ply) this.#settle();
  }

  #showHint() {
    const next = this.#board.suggest(this.#given.hint);
    if (this.matches(":focus-within")) next?.focus({ preventScroll: true, focusVisible: true });
  }

  #hear() {
    const { ply, index } = this.#unheard;
    const fresh = this.#given.events.filter(
      (event) => event.ply > ply || (event.ply === ply && event.index >= index),
    );
    const last = fresh.at(-1);
    if (last) this.#unheard = { ply: last.ply, index: last.index + 1 };
    this.#board.hear(this.#shown?.ply === this.#shown?.latest_ply ? fresh : []);
  }

  #showStatus() {
    const state = this.#shown;
    if (!state) return;
    const text = this.#given.message ?? this.#board.interlude?.() ?? this.#standing(state);
    const featured = state.to_move ?? state.view.outcome?.winners[0];
    // The style sheet cuts a long name short.
    const name = state.players[featured ?? 0].name ?? "";
    const named = [html("bdi", {}, name), text.slice(name.length)];
    if (text !== this.#status.textContent)
      fill(this.#status, text.startsWith(`${name} (`) ? named : text);
    this.#status.className = `status ${featured === undefined ? "" : classOf(state, featured)}`;
    this.#status.classList.toggle("ours", state.actor !== null);
  }

  /** @param {App.State} state */
  #standing(state) {
    const { to_move: mover, setup, players } = state;
    if (mover === null) return resultOf(state);
    const name = called(state, mover);
    if (state.ply < state.latest_ply) return `Replay: ${name} to move.`;
    if (state.actor !== null) return `${name}, ${this.#board.prompt()}`;
    if (setup.bots[mover]) return `${name} is thinking…`;
    return `Waiting for ${name}${players[mover].invited ? " to join" : ""}…`;
  }

  /** @param {App.Choice[]} choices */
  #play([{ notation: move, moves }, ...orders], continues = false) {
    if (!this.#shown || this.#shown.actor === null) return;
    const { actor: seat, ply } = this.#shown;
    this.#queue = { ply: ply + (moves?.length ?? 1), orders };
    const detail = { move, seat, ply, continues };
    this.dispatchEvent(new CustomEvent("move", { detail, bubbles: true }));
  }

  #playQueued() {
    const { ply, orders } = this.#queue;
    const offered = this.#shown?.ply === ply ? this.#shown.advice?.orders : [];
    if (offered?.some(({ notation }) => notation === orders[0]?.notation)) this.#play(orders, true);
    else this.#queue.orders = [];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    this.#usesKeys = true;
    if (!this.#shown || event.ctrlKey || event.metaKey || event.altKey) return;
    if (targetOf(event).closest("input, select, textarea, dialog, [contenteditable]")) return;
    const isHeldDown = event.repeat && ["Enter", " "].includes(event.key);
    if (isHeldDown || this.#board.viewport.key(event) || this.#board.key(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

/** @param {App.GameState} state */
const actorOf = ({ moves, to_move: mover }) => (moves.length > 0 ? mover : null);

/** What tells one game from another, as far as a state does. @param {App.GameState} state */
const nameOf = ({ id, setup }) => JSON.stringify([id, setup.options]);
