// Answers the prompts of TACTICA that have one answer, and those that the player has waived.
import { holdings } from "../remembered.js";

const TAKE_TACTICS = ["combine", "muster", "movement", "combat", "counter"];
const USUAL_MS = [1200, 1800, 2600, 4000];
const KEPT_TIMES = 12;

/** @param {App.TacticaState} state */
export const waiverOf = ({ actor, view }) => `${actor} ${view.decision}`;

// Whether there is a choice can depend on cards that only this seat knows.
/** @param {App.TacticaState} state */
const isTelling = ({ actor, view }) =>
  view.decision === "thin_count" ||
  (actor !== null &&
    TAKE_TACTICS.includes(view.decision ?? "") &&
    view.sides[actor].hand.tactics > 0);

export class Autopilot {
  /** Whether it is about to answer. */
  isWaiting = false;
  #session;
  /** @type {number | undefined} */
  #timer;
  /** @type {{ key: string | false, since: number, counts: boolean } | null} */
  #prompt = null;
  #times = [...USUAL_MS]; // How long the player took over prompts that could have been forced.

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
  }

  stop() {
    clearTimeout(this.#timer);
    this.isWaiting = false;
  }

  watch() {
    const { state, busy, trouble, unsent } = this.#session;
    const isOpen = state.game === "tactica" && state.actor !== null && !busy && !trouble && !unsent;
    const key = isOpen && `${state.ply} ${state.revision} ${state.isCovered}`;
    if (key === this.#prompt?.key) return;
    if (busy && this.#prompt?.counts) {
      const taken = Math.min(performance.now() - this.#prompt.since, 8000);
      this.#times = [...this.#times, taken].slice(-KEPT_TIMES);
    }
    this.stop();
    this.#prompt = {
      key,
      since: performance.now(),
      counts: isOpen && isTelling(state) && (state.choices ?? 0) > 1,
    };
    const [order, delay] = (isOpen && this.#answerTo(state)) || [];
    if (!order) return;
    this.isWaiting = true;
    this.#timer = setTimeout(() => this.#session.answer(order), delay);
  }

  /** @param {App.TacticaState} state @returns {[App.TacticaOrder | undefined, number] | null} */
  #answerTo(state) {
    const { advice, actor, setup } = state;
    if (holdings(this.#session.id).unasked.includes(waiverOf(state)))
      return [advice.orders.find(({ kind }) => kind === "pass"), 0];
    if ((state.choices ?? 0) > 1 || advice.orders.length !== 1) return null;
    const hasRivals = setup.bots.some((bot, seat) => !bot && seat !== actor);
    if (!isTelling(state) || !hasRivals) return [advice.orders[0], 0];
    // Skipping a covered hand would show the whole room that it holds nothing to play.
    if (state.isCovered) return null;
    // To the others, it takes as long as this player does over a real choice.
    const like = this.#times[Math.floor(Math.random() * this.#times.length)];
    return [advice.orders[0], like * (0.8 + 0.4 * Math.random())];
  }
}
