// The page around either game's board: whose move it is, hints, lessons, the log and the replay.
import { isRemote } from "../backend.js";
import {
  called,
  classOf,
  optionsOf,
  resultOf,
  summaryOf,
  titleOf,
  warningsOf,
} from "../describe.js";
import { button, capital, commit, fill, html, notify, settler, targetOf } from "../dom.js";
import { asRefusal } from "../refusal.js";
import { TactaBoard } from "../tacta/board.js";
import { TacticaBoard } from "../tactica/board.js";
import { holdings, isKeptForGood, remember } from "../remembered.js";
import { Autopilot } from "./autopilot.js";
import { Log } from "./log.js";
import { ReplayBar } from "./replay.js";
import { costOf, openReview } from "./review.js";
import { openSaving } from "./saving.js";
import { SeatsDialog } from "./seats.js";
import { Session } from "./session.js";
import { Teacher } from "./teacher.js";

const BOARDS = { tacta: TactaBoard, tactica: TacticaBoard };
const UNKEPT = "This browser is not storing data, so your seat is lost when this tab closes.";

class GamePage {
  #page;
  #session;
  #autopilot;
  #seats;
  /** @type {App.Board} */
  #board;
  #teacher;
  #log;
  #replay;
  #status = html("p", { class: "status", role: "status", tabindex: -1 });
  #tools = html("div", { class: "row tools" });
  #shown = "";
  #settle = () => {};
  #isHinting = false;
  /** Of the review, while the board shows its ply. @type {App.Verdict?} */
  #verdict = null;
  #logIsDue = false;

  /** @param {HTMLElement} page @param {Session} session @param {AbortSignal} signal */
  constructor(page, session, signal) {
    const isFirstVisit = !holdings(session.id).title;
    const Board = BOARDS[session.state.game];
    this.#page = page;
    this.#session = session;
    this.#autopilot = new Autopilot(session);
    this.#seats = new SeatsDialog(session);
    this.#board = new Board(session);
    this.#teacher = new Teacher(session.id, Board.course);
    this.#log = new Log((event) => this.#board.logStyle(event));
    this.#replay = new ReplayBar(session);
    remember(session.id, {});
    this.#layOut(session.state.setup);
    this.render();
    signal.addEventListener("abort", () => this.#autopilot.stop());
    addEventListener("keydown", (event) => this.#key(event), { signal });
    const { invitations } = holdings(session.id);
    if (
      isFirstVisit &&
      session.state.players.some(({ invited }, seat) => invited && invitations[seat])
    )
      this.#seats.open();
  }

  /** @param {App.Setup} setup */
  #layOut(setup) {
    const [board, session] = [this.#board, this.#session];
    // A small screen has room for the dock or the side panels, and never scrolls.
    const toggleSide = (/** @type {Event} */ event) =>
      targetOf(event).setAttribute("aria-pressed", `${this.#page.classList.toggle("shows-side")}`);
    const header = html(
      "header",
      {},
      html("h1", {}, titleOf(setup)),
      html("span", { class: "faint" }, optionsOf(setup)),
      button("Log", toggleSide, { class: "side-toggle", "aria-pressed": "false" }),
      button("Help", () => this.#teacher.openHelp(session.state)),
      button("Players", () => this.#seats.open()),
      button("Save", () => openSaving(session)),
      html("a", { href: "#", class: "button" }, "Games"),
    );
    const dock = html(
      "section",
      { class: "panel dock", "aria-label": "Your move" },
      html("div", { class: "bar" }, this.#status, this.#tools),
      board.details,
      board.controls,
    );
    this.#settle = settler(dock, (target) => target.closest(".hand, .end, .placing"));
    const isCreator = session.held.length > 0 && !setup.invite;
    const warnings = [
      ...(isCreator ? [] : warningsOf(setup)),
      isRemote && !isKeptForGood(session.id) && UNKEPT,
    ];
    const side = html(
      "aside",
      {},
      warnings.filter(Boolean).map((warning) => html("p", { class: "warning" }, warning)),
      board.summary,
      this.#log.element,
      this.#replay.element,
    );
    const stage = html("div", { class: "stage" }, this.#teacher.element, board.viewport.element);
    this.#page.className = `game ${setup.game}`;
    fill(this.#page, header, html("main", {}, stage, dock), side);
  }

  /** @param {App.GameEvent} event @param {boolean} isLive */
  hear(event, isLive) {
    if (isLive) this.#board.animate(event);
    if (this.#logIsDue) return;
    this.#logIsDue = true;
    requestAnimationFrame(() => {
      this.#logIsDue = false;
      this.#showLog();
    });
  }

  #showLog() {
    const { events, replaying, state } = this.#session;
    this.#log.show(events, replaying ? state.ply : null);
    this.#board.recap(events);
  }

  render() {
    const { state, busy, replaying, trouble } = this.#session;
    this.#autopilot.watch();
    const isOurs = state.actor !== null && !this.#autopilot.isWaiting;
    if (busy && this.#page.classList.contains("can-move")) this.#teacher.learn();
    const position = [state.ply, state.revision, state.actor, state.seat, replaying].join();
    if (position !== this.#shown) this.#showPosition(position, isOurs);
    const text = this.#statusText();
    if (text !== this.#status.textContent) this.#status.textContent = text;
    const featured = state.to_move ?? state.view.outcome?.winners[0];
    this.#status.className = `status ${featured === undefined ? "" : classOf(state, featured)}`;
    this.#status.classList.toggle("trouble", Boolean(trouble ?? this.#session.unsent));
    document.title = `${isOurs ? "Your move · " : ""}${titleOf(state.setup)}`;
    fill(this.#tools, this.#buttons());
    this.#replay.show();
    this.#seats.show();
    this.#showLog();
    this.#page.setAttribute("aria-busy", `${busy}`);
    this.#page.dataset.ply = `${state.ply}`;
    this.#page.classList.toggle("can-move", isOurs);
  }

  /** @param {string} position @param {boolean} isOurs */
  #showPosition(position, isOurs) {
    const { state, id, held, replaying } = this.#session;
    [this.#shown, this.#isHinting] = [position, false];
    // The focus never stays on a control, which a second Enter would find with a new meaning.
    const hadFocus = document.activeElement?.closest(".dock, .viewport");
    this.#board.show(state);
    if (hadFocus) this.#status.focus({ preventScroll: true });
    if (state.ply === this.#verdict?.ply) this.#board.point(this.#verdict.best);
    if (isOurs) this.#teacher.show(state);
    else if (state.view.outcome) fill(this.#teacher.element);
    if (!replaying) remember(id, summaryOf(state, held));
    if (!replaying) this.#settle();
  }

  #statusText() {
    const { state, replaying, trouble, unsent } = this.#session;
    const { to_move: mover, setup, players } = state;
    const refusal = trouble ?? unsent?.error;
    if (refusal) {
      const doubt = unsent?.error.isPassing ? " Your move has not been confirmed." : "";
      return `${capital(refusal.message)}.${doubt}`;
    }
    if (replaying && state.ply === this.#verdict?.ply) return costOf(this.#verdict);
    const interlude = this.#board.interlude?.();
    if (interlude) return interlude;
    if (mover === null) return resultOf(state);
    const name = called(state, mover);
    if (replaying) return `Replay: ${name} to move.`;
    if (this.#autopilot.isWaiting) return `${name} has nothing to choose. Going on in a moment…`;
    if (state.actor !== null) return `${name}, ${this.#board.prompt()}`;
    if (setup.bots[mover]) return `${name} is thinking…`;
    return `Waiting for ${name}${players[mover].invited ? " to join" : ""}…`;
  }

  #buttons() {
    const session = this.#session;
    const { state } = session;
    const first = { class: "primary" };
    if (session.trouble ?? session.unsent) return button("Try again", () => session.retry(), first);
    /** @param {App.Attributes} [style] */
    const review = (style) => button("Review", () => this.#review(), style);
    if (session.replaying)
      return [
        this.#verdict && review(),
        button("Back to the game", () => session.replay(null), first),
      ];
    const takeBack = commit("Take back", () => session.takeBack(), {
      disabled: session.lastMark === null,
    });
    if (state.view.outcome) return [session.lastMark !== null && takeBack, review(first)];
    const mayHint = state.actor !== null && !state.isCovered && (state.choices ?? 0) > 1;
    return [
      state.take_back_from !== null && takeBack,
      button(this.#isHinting ? "Thinking…" : "Hint", () => this.#hint(), {
        "data-key": "hint",
        disabled: !mayHint,
      }),
    ];
  }

  #review() {
    openReview(this.#session, (verdict) => {
      this.#verdict = verdict;
      this.#session.replay(verdict.ply);
    });
  }

  async #hint() {
    if (!this.#tools.querySelector("[data-key=hint]:enabled") || this.#isHinting) return;
    const asked = this.#shown;
    this.#isHinting = true;
    this.render();
    const hint = await this.#session.ask("hint").catch((error) => {
      const { code, message } = asRefusal(error);
      if (code !== "changed") notify(message);
      return null;
    });
    if (asked !== this.#shown) return;
    this.#isHinting = false;
    this.render();
    if (hint?.ply === this.#session.state.ply) this.#board.suggest(hint);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (targetOf(event).closest("input, select, dialog, .log")) return;
    const key = event.key.toLowerCase();
    if (event.repeat && ["enter", " ", "u"].includes(key)) event.preventDefault();
    else if (key === "h") this.#hint();
    else if (key === "u") this.#session.takeBack();
    else if (this.#board.viewport.key(event) || this.#board.key(event)) event.preventDefault();
  }
}

/** @param {HTMLElement} page @param {string} id @param {AbortSignal} signal */
export async function showGame(page, id, signal) {
  /** @type {GamePage | undefined} */
  let shown;
  const session = new Session(id, {
    onChange: () => shown?.render(),
    onEvent: (event, isLive) => shown?.hear(event, isLive),
  });
  signal.addEventListener("abort", () => session.close());
  await session.refresh();
  if (!signal.aborted) shown = new GamePage(page, session, signal);
}
