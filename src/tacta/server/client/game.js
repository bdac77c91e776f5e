// The page around either game's board: whose move it is, hints, the log and the replay.
//
// A board has `viewport`, `controls` and `summary` to put on the page; show(state), animate(event),
// suggest(move) and key(event); and static help, names, prompt, logStyle, seatClass and hasSecrets.
import { pathOf, urlOf } from "./api.js";
import { optionsOf, titleOf, warningsOf } from "./describe.js";
import { openHelp, openLinks } from "./dialogs.js";
import { attempt, button, fill, html, listed } from "./dom.js";
import { Log } from "./log.js";
import { ReplayBar } from "./replay.js";
import { Session } from "./session.js";
import { TactaBoard } from "./tacta/board.js";
import { TacticaBoard } from "./tactica/board.js";
import { holdings, remember } from "./wallet.js";

const BOARDS = { tacta: TactaBoard, tactica: TacticaBoard };

class GamePage {
  #page;
  #session;
  #Board;
  #board = null;
  #log;
  #replay;
  #status = html("p", { class: "status", role: "status" });
  #actions = html("div", { class: "row" });
  #shown = null;
  #hint = null; // {ply, move}, with no move while the server thinks.
  #logIsDue = false;
  #usesKeyboard = false;

  constructor(page, id) {
    this.#page = page;
    this.#session = new Session(id, {
      onChange: () => this.#board && this.#render(),
      onEvent: (event, isLive) => this.#hear(event, isLive),
      hasSecrets: (view) => BOARDS[view.game].hasSecrets(view),
    });
  }

  async open(signal) {
    const session = this.#session;
    signal.addEventListener("abort", () => session.close());
    await session.refresh();
    if (signal.aborted) return;
    const { setup } = session.state;
    this.#Board = BOARDS[setup.game];
    this.#board = new this.#Board(session);
    this.#log = new Log(this.#Board.logStyle);
    this.#replay = new ReplayBar(session);
    this.#layOut(setup);
    this.#render();
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("pointerdown", () => (this.#usesKeyboard = false), { signal });
    const { title, invitations } = holdings(session.id);
    if (!title && invitations.some(Boolean)) this.#share();
    remember(session.id, { title: `${titleOf(setup)} · ${optionsOf(setup)}` });
  }

  #layOut(setup) {
    const board = this.#board;
    const header = html(
      "header",
      {},
      html("h1", {}, titleOf(setup)),
      html("span", { class: "faint" }, optionsOf(setup)),
      button("Help", () => openHelp(this.#page, this.#Board.help)),
      button("Share", () => this.#share()),
      html("a", { href: "#", class: "button" }, "New game"),
    );
    const bar = html("div", { class: "bar" }, this.#status, this.#actions);
    const dock = html(
      "section",
      { class: "panel dock", "aria-label": "Your move" },
      bar,
      board.controls,
    );
    const warnings = warningsOf(setup).map((warning) => html("p", { class: "warning" }, warning));
    const side = html(
      "aside",
      {},
      warnings,
      board.summary,
      this.#log.element,
      this.#replay.element,
    );
    this.#page.className = `game ${setup.game}`;
    fill(this.#page, header, html("main", {}, board.viewport.element, dock), side);
  }

  #share() {
    openLinks(this.#page, this.#session.id, this.#Board.names(this.#session.state.view));
  }

  #hear(event, isLive) {
    if (isLive) this.#board?.animate(event);
    if (this.#logIsDue) return;
    this.#logIsDue = true;
    requestAnimationFrame(() => {
      this.#logIsDue = false;
      this.#showLog();
    });
  }

  #showLog() {
    const { events, replaying, state } = this.#session;
    this.#log?.show(events, replaying ? state.ply : null);
  }

  #render() {
    const { state, busy } = this.#session;
    const position = `${state.ply} ${state.seat} ${state.moves.length}`;
    if (position !== this.#shown) {
      [this.#shown, this.#hint] = [position, null];
      this.#board.show(state);
    }
    const text = this.#statusText();
    if (text !== this.#status.textContent) this.#status.textContent = text;
    const featured = state.to_move ?? state.view.outcome.winners[0];
    this.#status.className = `status ${featured === undefined ? "" : this.#Board.seatClass(state.view, featured)}`;
    document.title = `${state.moves.length > 0 ? "Your move · " : ""}${titleOf(state.setup)}`;
    fill(this.#actions, this.#buttons());
    this.#replay.show();
    this.#showLog();
    this.#page.setAttribute("aria-busy", busy);
    this.#page.dataset.ply = state.ply;
    this.#page.classList.toggle("can-move", state.moves.length > 0);
    if (this.#usesKeyboard && !busy && document.activeElement === document.body) {
      this.#page.querySelector("[data-first]")?.focus({ preventScroll: true });
    }
  }

  #statusText() {
    const { state, connected, replaying, handover } = this.#session;
    const { view, to_move: mover } = state;
    const names = this.#Board.names(view);
    if (!connected) return "The connection is lost. Trying again…";
    if (view.outcome) {
      const winners = view.outcome.winners.map((seat) => names[seat]);
      if (winners.length === 0) return "The game is drawn.";
      return `${listed(winners)} ${winners.length === 1 ? "wins" : "win"}!`;
    }
    if (replaying) return `Replay: ${names[mover]} to move.`;
    if (handover !== null) return `Pass the screen to ${names[handover]}.`;
    if (mover === state.seat) return this.#Board.prompt(view);
    return state.setup.bots[mover]
      ? `${names[mover]} is thinking…`
      : `Waiting for ${names[mover]}…`;
  }

  #buttons() {
    const session = this.#session;
    const { state, handover } = session;
    const first = { class: "primary", "data-first": true };
    if (session.replaying) return button("Back to the game", () => session.replay(null), first);
    if (handover !== null) {
      const name = this.#Board.names(state.view)[handover];
      return button(`I am ${name}`, () => session.sit(handover), first);
    }
    if (state.view.outcome) {
      const href = urlOf(`${pathOf(session.id)}/record`);
      const download = `${state.setup.game}-${session.id.slice(0, 6)}.json`;
      return html("a", { href, download, class: "button" }, "Save the record");
    }
    if (state.moves.length < 2) return null;
    const move = this.#hint?.move;
    const label = move ? `Hint: ${move.label}` : this.#hint ? "Thinking…" : "Hint";
    const title = move ? "Play this move" : "Ask the bot for a move";
    return button(label, () => this.#useHint(), {
      "data-key": "hint",
      title,
      class: move && "hinted",
    });
  }

  // The first use shows the hint, and the second plays it.
  async #useHint() {
    const session = this.#session;
    if (this.#hint?.move) return session.play(this.#hint.move);
    if (this.#hint || session.state.moves.length < 2) return;
    const asked = (this.#hint = {});
    this.#render();
    const hint = await attempt(() => session.ask("/hint"));
    if (this.#hint !== asked) return;
    this.#hint = hint?.ply === session.state.ply ? hint : null;
    if (this.#hint) this.#board.suggest(hint.move);
    this.#render();
  }

  #key(event) {
    this.#usesKeyboard = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, dialog, .log")) return;
    if (event.key.toLowerCase() === "h") this.#useHint();
    else if (this.#board.viewport.key(event) || this.#board.key(event)) event.preventDefault();
  }
}

export const showGame = (page, id, signal) => new GamePage(page, id).open(signal);
