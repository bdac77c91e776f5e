// The page around either game's board: hints, lessons, the log and the replay.
import { button, capital, commit, fill, html, targetOf } from "../../boards/dom.js";
import "../../boards/index.js";
import { called, dutyOf } from "../../boards/players.js";
import { isRemote } from "../backend.js";
import { optionsOf, summaryOf, titleOf, warningsOf } from "../describe.js";
import * as tacta from "../lessons/tacta.js";
import * as tactica from "../lessons/tactica.js";
import { attempt, notify } from "../notices.js";
import { asRefusal } from "../refusal.js";
import { holdings, isKeptForGood, remember } from "../remembered.js";
import { Autopilot } from "./autopilot.js";
import { Log } from "./log.js";
import { ReplayBar } from "./replay.js";
import { costOf, openReview } from "./review.js";
import { openSaving } from "./saving.js";
import { SeatsDialog } from "./seats.js";
import { Session } from "./session.js";
import { Teacher } from "./teacher.js";

const COURSES = { tacta, tactica };
const UNKEPT = "This browser is not storing data, so your seat is lost when this tab closes.";
const FOR_BUTTONS = ["Tab", "Enter", " "];

class GamePage {
  #page;
  #session;
  #autopilot;
  #seats;
  #board;
  #teacher;
  #log;
  #replay;
  #tools = html("div", { class: "row", slot: "tools" });
  #choices = html("div", { slot: "choices" });
  #shown = "";
  #isHinting = false;
  /** Of the review, while the board shows its ply. @type {App.Verdict?} */
  #verdict = null;
  #logIsDue = false;

  /** @param {HTMLElement} page @param {Session} session @param {AbortSignal} signal */
  constructor(page, session, signal) {
    const isFirstVisit = !holdings(session.id).title;
    const { game } = session.state;
    this.#page = page;
    this.#session = session;
    this.#autopilot = new Autopilot(session);
    this.#seats = new SeatsDialog(session);
    this.#teacher = new Teacher(session.id, COURSES[game]);
    this.#log = new Log(session);
    this.#replay = new ReplayBar(session);
    this.#board = html(`${game}-board`, {}, this.#teacher.element, this.#tools, this.#choices);
    this.#connectBoard();
    remember(session.id, {});
    this.#layOut(session.state.setup);
    this.render();
    this.#board.focus();
    signal.addEventListener("abort", () => this.#autopilot.stop());
    addEventListener("keydown", (event) => this.#key(event), { signal, capture: true });
    const { invitations } = holdings(session.id);
    if (
      isFirstVisit &&
      session.state.players.some(({ invited }, seat) => invited && invitations[seat])
    )
      this.#seats.open();
  }

  #connectBoard() {
    const [board, session] = [this.#board, this.#session];
    board.bottom = session.held[0] ?? null; // A shared screen does not turn round.
    // The token names the seat.
    board.ask = (question, given) =>
      attempt(() => session.ask(question, { ...given, seat: undefined }));
    board.addEventListener("move", ({ detail }) => session.play(detail));
    board.addEventListener("pick", () => session.forgetUnsent());
  }

  /** @param {App.Setup} setup */
  #layOut(setup) {
    const session = this.#session;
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
    const isCreator = session.held.length > 0 && !setup.invite;
    const warnings = [
      ...(isCreator ? [] : warningsOf(setup)),
      isRemote && !isKeptForGood(session.id) && UNKEPT,
    ];
    const side = html(
      "aside",
      {},
      warnings.filter(Boolean).map((warning) => html("p", { class: "warning" }, warning)),
      this.#board.summary,
      this.#autopilot.element,
      this.#log.element,
      this.#replay.element,
    );
    this.#page.className = `game ${setup.game}`;
    fill(this.#page, header, this.#board, side);
  }

  /** Events come in bursts. */
  hear() {
    if (this.#logIsDue) return;
    this.#logIsDue = true;
    requestAnimationFrame(() => {
      this.#logIsDue = false;
      this.#showEvents();
    });
  }

  #showEvents() {
    this.#log.show();
    this.#board.events = this.#session.events;
  }

  render() {
    const { state, busy, trouble, unsent, replaying } = this.#session;
    this.#autopilot.watch();
    const isOurs = state.actor !== null && !this.#autopilot.isWaiting;
    if (busy && this.#page.classList.contains("can-move")) this.#teacher.learn();
    const position = [state.ply, state.revision, state.actor, state.seat, replaying].join();
    this.#board.state = state;
    if (position !== this.#shown) this.#showPosition(position, isOurs);
    if (replaying && state.ply === this.#verdict?.ply) this.#board.hint = this.#verdict.best;
    this.#board.message = this.#message();
    document.title = `${isOurs ? "Your move · " : ""}${titleOf(state.setup)}`;
    fill(this.#tools, this.#buttons());
    this.#replay.show();
    this.#seats.show();
    this.#showEvents();
    this.#page.setAttribute("aria-busy", `${busy}`);
    this.#page.dataset.ply = `${state.ply}`;
    this.#page.classList.toggle("can-move", isOurs);
    this.#page.classList.toggle("has-trouble", Boolean(trouble ?? unsent));
  }

  /** @param {string} position @param {boolean} isOurs */
  #showPosition(position, isOurs) {
    const { state, id, held, replaying } = this.#session;
    [this.#shown, this.#isHinting] = [position, false];
    fill(this.#choices, this.#uncovering(), this.#autopilot.drawWaiver());
    if (isOurs) this.#teacher.show(state);
    else if (state.view.outcome) fill(this.#teacher.element);
    if (!replaying) remember(id, summaryOf(state, held));
  }

  #uncovering() {
    const { isCovered, actor, view } = this.#session.state;
    if (!isCovered || actor === null || view.game !== "tactica") return null;
    const uncover = () => this.#session.uncover(actor);
    return commit(`Show ${view.sides[actor].name}'s hand`, uncover, { class: "cover" });
  }

  /** What the board cannot know. */
  #message() {
    const { state, replaying, trouble, unsent } = this.#session;
    const refusal = trouble ?? unsent?.error;
    if (refusal) {
      const doubt = unsent?.error.isPassing ? " Your move has not been confirmed." : "";
      return `${capital(refusal.message)}.${doubt}`;
    }
    if (replaying && state.ply === this.#verdict?.ply) return costOf(this.#verdict);
    if (state.actor === null || state.game !== "tactica") return null;
    const name = called(state, state.actor);
    if (this.#autopilot.isWaiting) return `${name} has nothing to choose. Going on in a moment…`;
    return state.isCovered ? `${name}, take the screen, and ${dutyOf(state.view)}` : null;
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
    this.#session.forgetUnsent();
    this.render();
    if (hint?.ply !== this.#session.state.ply) return;
    this.#board.focus();
    this.#board.hint = hint.order ?? hint.move;
  }

  /** The board's keys work wherever the focus is. @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !event.isTrusted) return;
    if (targetOf(event).closest("input, select, dialog, .log")) return;
    const key = event.key.toLowerCase();
    const isElsewhere = !event.composedPath().includes(this.#board);
    if (key === "h") this.#hint();
    else if (key === "u" && !event.repeat) this.#session.takeBack();
    else if (this.#replay.key(event)) event.stopPropagation();
    else if (isElsewhere && !FOR_BUTTONS.includes(event.key)) {
      if (!this.#board.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    }
  }
}

/** @param {HTMLElement} page @param {string} id @param {AbortSignal} signal */
export async function showGame(page, id, signal) {
  /** @type {GamePage | undefined} */
  let shown;
  const session = new Session(id, {
    onChange: () => shown?.render(),
    onEvent: () => shown?.hear(),
  });
  signal.addEventListener("abort", () => session.close());
  await session.refresh();
  if (!signal.aborted) shown = new GamePage(page, session, signal);
}
