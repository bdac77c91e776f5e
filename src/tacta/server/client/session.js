// One open game: the seat being shown, its state and its events, kept in step with the server.
import { call, listen, pathOf } from "./api.js";
import { attempt } from "./dom.js";
import { holdings } from "./wallet.js";

const RETRY_MS = 3000;

export class Session {
  /** The state on the screen: the latest, or an earlier one during a replay. */
  state = null;
  events = [];
  connected = true;
  /** True while a move is on its way. */
  busy = false;

  #seat;
  #tokens;
  #listener;
  #replayPly = null;
  #liveFrom = 0;
  #wanted = 0;
  #fetching = null;
  #stopListening = null;
  #retry = null;
  #closed = false;

  /** `listener` has onChange(), onEvent(event, isLive) and hasSecrets(view). */
  constructor(id, listener) {
    this.id = id;
    this.#listener = listener;
    this.#tokens = holdings(id).tokens;
    this.held = this.#tokens.flatMap((token, seat) => (token ? [seat] : []));
    this.#seat = this.held.length === 1 ? this.held[0] : null;
  }

  get replaying() {
    return this.#replayPly !== null;
  }

  /** On a shared screen: the seat that must take the screen before it is shown its secrets. */
  get handover() {
    const { to_move: mover, seat } = this.state;
    return !this.replaying && mover !== seat && this.held.includes(mover) ? mover : null;
  }

  close() {
    this.#closed = true;
    this.#stopListening?.();
  }

  ask(route, body) {
    return call(pathOf(this.id) + route, { token: this.#tokens[this.#seat], body });
  }

  /** Fetches the state. Calls during a fetch share one more, so a burst of events costs little. */
  refresh() {
    this.#wanted += 1;
    this.#fetching ??= this.#fetchUntilCurrent().finally(() => (this.#fetching = null));
    return this.#fetching;
  }

  sit(seat) {
    this.#seat = seat;
    return attempt(() => this.refresh());
  }

  /** Shows an earlier ply, or with null the game as it stands. */
  replay(ply) {
    this.#replayPly = ply;
    return attempt(() => this.refresh());
  }

  /** Plays a move, then the one that `next` picks from the same seat's new moves, if any. */
  async play(move, next) {
    if (this.busy) return;
    const { ply, seat } = this.state;
    this.busy = true;
    this.#listener.onChange();
    await attempt(async () => {
      try {
        await this.ask("/moves", { ply, move: move.notation });
      } finally {
        await this.refresh();
      }
    });
    this.busy = false;
    const { state } = this;
    const following =
      next && state.ply === ply + 1 && state.seat === seat && state.moves.find(next);
    if (following) await this.play(following);
    else this.#listener.onChange();
  }

  // No later event may come to prompt another try, so a failure schedules its own.
  #catchUp() {
    clearTimeout(this.#retry);
    if (this.#closed) return;
    attempt(() =>
      this.refresh().catch((error) => {
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.#catchUp(), RETRY_MS);
        throw error;
      }),
    );
  }

  async #fetchUntilCurrent() {
    for (let asked = 0; asked !== this.#wanted;) {
      asked = this.#wanted;
      const state = await this.ask(this.replaying ? `?ply=${this.#replayPly}` : "");
      if (this.#closed) return;
      if (state.seat !== this.#seat) continue;
      const seat = this.#seatFor(state);
      if (seat === this.#seat) {
        this.#show(state);
      } else {
        this.#seat = seat;
        this.#wanted += 1;
      }
    }
  }

  // A shared screen follows the mover. Between two seats with secrets, it shows neither's.
  #seatFor({ to_move: mover, view, ply, latest_ply: latest }) {
    if (ply !== latest || mover === this.#seat || !this.held.includes(mover)) return this.#seat;
    return this.#listener.hasSecrets(view) ? null : mover;
  }

  #show(state) {
    const isNewSeat = state.seat !== this.state?.seat;
    this.state = state;
    if (isNewSeat) this.#listen();
    this.#listener.onChange();
  }

  #listen() {
    this.#stopListening?.();
    this.events = [];
    this.#liveFrom = this.state.latest_ply;
    this.#stopListening = listen(this.id, this.#tokens[this.#seat], {
      onEvent: (event) => {
        this.events.push(event);
        this.#listener.onEvent(event, event.ply >= this.#liveFrom && !this.replaying);
        if (event.ply >= this.state.latest_ply) this.#catchUp();
      },
      onConnection: (connected) => {
        if (connected && !this.connected) this.#catchUp();
        this.connected = connected;
        this.#listener.onChange();
      },
    });
  }
}
