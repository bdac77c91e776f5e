// One open game: its state and events, kept in step with the back end.
//
// The state gains `actor`, the seat that may act at this screen now. A screen with several seats
// shows only what a spectator sees, until the actor uncovers their hand.
import { ask, listen } from "../backend.js";
import { attempt, notify } from "../dom.js";
import { holdings, remember } from "../wallet.js";

const [RETRY_MS, PULSE_MS] = [3000, 15_000];
const KEPT_MARKS = 200;
const TELL_OF_THE_HAND = ["muster", "play", "counter", "combine", "discard", "thin", "lose"];

function covered(open, own) {
  const isOpen = ({ kind }) => own.game === "tacta" || !TELL_OF_THE_HAND.includes(kind);
  return {
    ...open,
    isCovered: own.game === "tactica",
    moves: own.moves.filter(isOpen),
    advice: own.advice && { ...open.advice, orders: own.advice.orders.filter(isOpen) },
    take_back_from: own.take_back_from,
  };
}

export class Session {
  /** The state on the screen: the latest, or an earlier one during a replay. */
  state = null;
  events = [];
  /** Why the state may be out of date, and the orders that have not been acknowledged. */
  trouble = null;
  unsent = null;
  /** True while a move is on its way. */
  busy = false;

  #tokens;
  #listener;
  #uncovered = null;
  #replayPly = null;
  #wanted = 0;
  #fetching = null;
  #line = null; // {name, stop, isUp}
  #pulse = null;
  #closed = false;

  /** `listener` has onChange() and onEvent(event, isLive). */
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

  get replaying() {
    return this.#replayPly !== null;
  }

  /** The ply before the player's last action, if that may be taken back. */
  get lastMark() {
    const { take_back_from: least, ply } = this.state;
    const mark = holdings(this.id).marks.findLast((mark) => mark < ply);
    return least !== null && mark >= least && !this.replaying ? mark : null;
  }

  close() {
    this.#closed = true;
    this.#line?.stop();
    clearTimeout(this.#pulse);
  }

  changed() {
    if (!this.#closed) this.#listener.onChange();
  }

  ask(question, given, seat = this.state?.actor ?? this.viewer) {
    return ask(question, { id: this.id, token: this.#tokens[seat] }, given);
  }

  /** Asks for a change to a seat or to the past. A refusal is shown, and gives undefined. */
  async amend(question, given, seat) {
    const answer = await attempt(() => this.ask(question, given, seat));
    await this.catchUp();
    return answer;
  }

  giveUpToken(seat) {
    this.#tokens[seat] = null;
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
      if (!error.code) throw error;
      this.trouble = error;
      this.changed();
    }
    clearTimeout(this.#pulse);
    if (this.#closed || (this.state.view.outcome && !this.trouble)) return;
    const isSound = this.#line.isUp && !this.trouble;
    this.#pulse = setTimeout(() => this.catchUp(), isSound ? PULSE_MS : RETRY_MS);
  }

  retry() {
    return this.unsent ? this.play(...this.unsent.orders) : this.catchUp();
  }

  uncover(seat) {
    this.#uncovered = seat;
    return this.catchUp();
  }

  /** Shows an earlier ply, or with null the game as it stands. */
  replay(ply) {
    this.#replayPly = ply;
    return this.catchUp();
  }

  /** Sends what the player chose: moves of TACTA or orders of TACTICA, each of them whole. */
  play(...orders) {
    if (this.busy || this.state.actor === null) return;
    const earlier = holdings(this.id).marks.filter((mark) => mark < this.state.ply);
    remember(this.id, { marks: [...earlier, this.state.ply].slice(-KEPT_MARKS) });
    return this.answer(...orders);
  }

  /** The same for what the page chose, which taking back skips. */
  answer(...orders) {
    const { game, actor } = this.state;
    let { ply } = this.state;
    return this.#whileBusy(async () => {
      this.unsent = null;
      try {
        for (; orders.length > 0; orders.shift()) {
          const given = { ply, [game === "tacta" ? "move" : "order"]: orders[0].notation };
          ({ ply } = await this.ask("play", given, actor));
        }
      } catch (error) {
        if (!error.code) throw error;
        if (error.code !== "stale_ply") this.unsent = { ply, orders, error };
        this.changed();
      }
    });
  }

  takeBack() {
    const [to, { ply }] = [this.lastMark, this.state];
    if (to === null || this.busy) return;
    const tryFrom = (ply) =>
      this.ask("takeBack", { ply, to }).catch(async (error) => {
        if (error.code !== "stale_ply") throw error; // Else a bot has moved meanwhile.
        await this.refresh();
        return tryFrom(this.state.latest_ply);
      });
    return this.#whileBusy(() => attempt(() => tryFrom(ply)));
  }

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
      else if (!this.#closed) this.#show(state);
    }
  }

  /** Null if it must be fetched again. */
  async #fetch() {
    const open = await this.#stateOf(this.viewer);
    if (!open) return null;
    const { to_move: mover, setup } = open;
    if (mover !== this.#uncovered) this.#uncovered = null;
    if (this.replaying || !this.held.includes(mover) || setup.bots[mover])
      return { ...open, moves: [], actor: null };
    const own = mover === this.viewer ? open : await this.#stateOf(mover);
    if (own?.ply !== open.ply) return null;
    const isPrivate = mover === this.viewer || mover === this.#uncovered;
    return { ...(isPrivate ? own : covered(open, own)), actor: mover, choices: own.moves.length };
  }

  async #stateOf(seat) {
    try {
      return await this.ask("state", { ply: this.#replayPly, advice: true }, seat);
    } catch (error) {
      if (error.code === "no_such_ply") this.#replayPly = null;
      else if (error.code !== "bad_token") throw error;
      else {
        this.giveUpToken(seat);
        notify("your seat has been given a new invitation, so this browser no longer holds it");
      }
      return null;
    }
  }

  #show(state) {
    [this.state, this.trouble] = [state, null];
    if (this.unsent?.ply !== state.latest_ply || state.view.outcome) this.unsent = null;
    const name = `${this.viewer} ${state.revision}`;
    if (name !== this.#line?.name) this.#listen(name);
    this.changed();
  }

  #listen(name) {
    const { latest_ply: liveFrom, revision } = this.state;
    this.#line?.stop();
    this.events = [];
    const line = (this.#line = { name, isUp: true });
    line.stop = listen({ id: this.id, token: this.#tokens[this.viewer] }, revision, {
      onEvent: (event) => {
        this.events.push(event);
        this.#listener.onEvent(event, event.ply >= liveFrom && !this.replaying);
        if (event.ply >= this.state.latest_ply) this.catchUp();
      },
      onLine: (isUp) => {
        line.isUp = isUp;
        this.catchUp();
      },
    });
  }
}
