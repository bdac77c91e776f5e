// One open game: its state and events, kept in step with the back end.
//
// The state gains `actor`, the seat that may act at this screen now. A screen with several seats
// shows only what a spectator sees, until the actor uncovers their hand.
import { ask, listen } from "../backend.js";
import { attempt, notify } from "../notices.js";
import { Refusal, asRefusal } from "../refusal.js";
import { holdings, remember } from "../remembered.js";

/**
 * @import { Answers } from "../backend.js"
 * @typedef {{ onChange(): void, onEvent(): void }} Listener
 * @typedef {{ name?: string, isUp: boolean, trouble?: Refusal, stop?(): void }} Line
 */

const [RETRY_MS, PULSE_MS] = [3000, 15_000];
const KEPT_MARKS = 200;
const TELL_OF_THE_HAND = ["muster", "play", "counter", "combine", "discard", "thin", "lose"];

/** @param {App.GameState} open @param {App.GameState} own */
function covered(open, own) {
  /** @param {{ kind: string }} move */
  const isOpen = ({ kind }) => own.game === "tacta" || !TELL_OF_THE_HAND.includes(kind);
  return {
    ...open,
    isCovered: own.game === "tactica",
    moves: [...own.moves].filter(isOpen),
    advice: own.advice && { ...open.advice, orders: own.advice.orders.filter(isOpen) },
    take_back_from: own.take_back_from,
  };
}

export class Session {
  /** The state on the screen: the latest, or an earlier one during a replay. */
  state = /** @type {App.State} */ ({});
  /** @type {App.GameEvent[]} */
  events = [];
  /** Why the state may be out of date, or the game cannot go on. @type {Refusal?} */
  trouble = null;
  /** The move that has not been acknowledged. @type {{ ply: number, move: string, error: Refusal }?} */
  unsent = null;
  /** True while a move is on its way. */
  busy = false;
  /** The turning points, once they have been found. @type {App.Verdict[] | undefined} */
  review;

  #tokens;
  #listener;
  /** @type {number?} */
  #uncovered = null;
  /** @type {number?} */
  #replayPly = null;
  #wanted = 0;
  /** @type {Promise<void>?} */
  #fetching = null;
  /** @type {Line} */
  #line = { isUp: false };
  #pulse = 0;
  #searches = new AbortController(); // Hints and reviews are for the game as it stands.
  #closed = false;
  /** @type {Promise<void> | undefined} */
  #sending;

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    this.#tokens = holdings(id).tokens;
  }

  get held() {
    return this.#tokens.flatMap((token, seat) => (token ? [seat] : []));
  }

  /** The seat whose secrets may always be shown. */
  get viewer() {
    return this.held.length === 1 ? this.held[0] : null;
  }

  /** The ply that the replay shows, or is about to. */
  get replayPly() {
    return this.#replayPly;
  }

  get replaying() {
    return this.#replayPly !== null;
  }

  /** The ply before the player's last action, if that may be taken back. */
  get lastMark() {
    const { take_back_from: least, ply } = this.state;
    const mark = holdings(this.id).marks.findLast((mark) => mark < ply) ?? -1;
    return least !== null && mark >= least && !this.replaying ? mark : null;
  }

  close() {
    this.#closed = true;
    this.#line.stop?.();
    this.#searches.abort();
    clearTimeout(this.#pulse);
  }

  changed() {
    if (!this.#closed) this.#listener.onChange();
  }

  /**
   * @template {keyof Answers} Question
   * @param {Question} question @param {object} [given] @returns {Promise<Answers[Question]>}
   */
  ask(question, given, seat = this.state.actor ?? this.viewer) {
    const signal = question === "hint" || question === "review" ? this.#searches.signal : undefined;
    return ask(question, { ...this.#asker(seat), signal }, given).catch((error) => {
      throw signal?.aborted ? new Refusal("changed", "the game has moved on") : error;
    });
  }

  /** @param {number?} seat */
  #asker(seat) {
    return { id: this.id, token: seat === null ? null : this.#tokens[seat] };
  }

  /**
   * Asks for a change to a seat. A refusal is shown, and gives undefined.
   * @param {"name" | "handOver" | "resign"} question @param {object} given @param {number} seat
   */
  async amend(question, given, seat) {
    const answer = await attempt(() => this.ask(question, given, seat));
    await this.catchUp();
    return answer;
  }

  /** @param {number?} seat */
  giveUpToken(seat) {
    if (seat !== null) this.#tokens[seat] = null;
  }

  /** Fetches the state. Calls during a fetch share one more, so a burst of events costs little. */
  refresh() {
    this.#wanted += 1;
    this.#fetching ??= this.#fetchUntilCurrent().finally(() => (this.#fetching = null));
    return this.#fetching;
  }

  /** The same, but a failure becomes `trouble`. It also looks by itself, as a line can die mutely. */
  async catchUp() {
    if (this.#closed) return;
    try {
      await this.refresh();
    } catch (error) {
      this.trouble = asRefusal(error);
      this.changed();
    }
    clearTimeout(this.#pulse);
    const isFinal = this.state.view.outcome && this.state.take_back_from === null;
    if (this.#closed || (isFinal && !this.trouble)) return;
    const isSound = this.#line.isUp && !this.trouble;
    this.#pulse = setTimeout(() => this.catchUp(), isSound ? PULSE_MS : RETRY_MS);
  }

  retry() {
    if (this.#line.trouble) this.#line.name = undefined; // It listens anew.
    return this.unsent ? this.play(this.unsent) : this.catchUp();
  }

  /** The player is choosing anew, so trying again must not play the old choice. */
  forgetUnsent() {
    if (!this.unsent) return;
    this.unsent = null;
    this.changed();
  }

  /** @param {number} seat */
  uncover(seat) {
    this.#uncovered = seat;
    return this.catchUp();
  }

  /** Shows an earlier ply, or with null the game as it stands. @param {number?} ply */
  replay(ply) {
    this.#replayPly = ply;
    return this.catchUp();
  }

  /**
   * Sends what the player chose: a move of TACTA, or an order of TACTICA.
   * @param {{ move: string, ply: number, continues?: boolean }} choice
   */
  async play({ move, ply, continues }) {
    if (continues) await this.#sending;
    if (this.busy || this.state.actor === null) return;
    const earlier = holdings(this.id).marks.filter((mark) => mark < ply);
    if (!continues) remember(this.id, { marks: [...earlier, ply].slice(-KEPT_MARKS) });
    return this.answer(move, ply);
  }

  /** The same for what the page chose, which taking back skips. @param {string} move */
  answer(move, ply = this.state.ply) {
    const { actor } = this.state;
    return (this.#sending = this.#whileBusy(async () => {
      this.unsent = null;
      try {
        await this.ask("play", { ply, move }, actor);
      } catch (caught) {
        const error = asRefusal(caught);
        if (error.code !== "stale_ply") this.unsent = { ply, move, error };
        this.changed();
      }
    }));
  }

  takeBack() {
    const [to, { ply }] = [this.lastMark, this.state];
    if (to === null || this.busy) return;
    /** @type {(ply: number) => Promise<unknown>} */
    const tryFrom = (ply) =>
      this.ask("takeBack", { ply, to }).catch(async (error) => {
        if (error.code !== "stale_ply") throw error; // Else a bot has moved meanwhile.
        await this.refresh();
        return tryFrom(this.state.latest_ply);
      });
    return this.#whileBusy(() => attempt(() => tryFrom(ply)));
  }

  /** @param {() => Promise<unknown>} work */
  async #whileBusy(work) {
    this.busy = true;
    this.changed();
    try {
      await work();
      await this.catchUp();
    } finally {
      this.busy = false;
      this.changed();
    }
  }

  async #fetchUntilCurrent() {
    for (let asked = 0; asked !== this.#wanted && !this.#closed;) {
      asked = this.#wanted;
      const state = await this.#fetch();
      if (!state) this.#wanted += 1;
      else if (!this.#closed) this.#show(/** @type {App.State} */ (state));
    }
  }

  /** Null if it must be fetched again. */
  async #fetch() {
    const open = await this.#stateOf(this.viewer);
    if (!open) return null;
    const { to_move: mover, setup } = open;
    if (mover !== this.#uncovered) this.#uncovered = null;
    if (this.replaying || mover === null || !this.held.includes(mover) || setup.bots[mover])
      return { ...open, moves: [], actor: null };
    const own = mover === this.viewer ? open : await this.#stateOf(mover);
    if (own?.ply !== open.ply) return null;
    const isPrivate = mover === this.viewer || mover === this.#uncovered;
    return { ...(isPrivate ? own : covered(open, own)), actor: mover, choices: own.moves.length };
  }

  /** @param {number?} seat */
  async #stateOf(seat) {
    try {
      return await this.ask("state", { ply: this.#replayPly, advice: true }, seat);
    } catch (caught) {
      const error = asRefusal(caught);
      if (error.code === "no_such_ply") this.#replayPly = null;
      else if (error.code !== "bad_token") throw error;
      else {
        this.giveUpToken(seat);
        notify("your seat has been given a new invitation, so this browser no longer holds it");
      }
      return null;
    }
  }

  /** @param {App.State} state */
  #show(state) {
    if (state.latest_ply !== this.state.latest_ply || state.revision !== this.state.revision) {
      this.review = undefined;
      this.#searches.abort();
      this.#searches = new AbortController();
    }
    this.state = state;
    if (this.unsent?.ply !== state.latest_ply || state.view.outcome) this.unsent = null;
    const name = `${this.viewer} ${state.revision}`;
    if (name !== this.#line.name) this.#listen(name);
    this.trouble = this.#line.trouble ?? null;
    this.changed();
  }

  /** @param {string} name */
  #listen(name) {
    const { revision } = this.state;
    this.#line.stop?.();
    this.events = [];
    this.#line = { name, isUp: true };
    const line = this.#line;
    line.stop = listen(this.#asker(this.viewer), revision, {
      onEvent: (event) => {
        this.events.push(event);
        this.#listener.onEvent();
        if (event.ply >= this.state.latest_ply) this.catchUp();
      },
      onLine: (isUp, trouble) => {
        Object.assign(line, { isUp, trouble });
        this.catchUp();
      },
    });
  }
}
