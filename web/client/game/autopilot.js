// Answers the prompts of TACTICA that have one answer, and those that the player has waived.
import { button, commit } from "../../boards/dom.js";
import { holdings, remember } from "../remembered.js";

const TAKE_TACTICS = ["combine", "muster", "movement", "combat", "counter"];
const WAIVABLE = ["discard", "forfeit"];
const USUAL_MS = [1200, 1800, 2600, 4000];
const KEPT_TIMES = 12;

/** @param {App.TacticaState} state */
const waiverOf = ({ actor, view }) => `${actor} ${view.decision}`;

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
  /** The button that ends the waivers. */
  element = button("Ask about discards and forfeits again", () => this.#waive([]));
  #session;
  /** @type {number | undefined} */
  #timer;
  /** @type {{ key: string | false, since: number, counts: boolean } | null} */
  #prompt = null;
  #times = [...USUAL_MS]; // How long the player took over prompts that could have been forced.

  /** @param {App.Session} session */
  constructor(session) {
    this.#session = session;
    this.element.hidden = holdings(session.id).unasked.length === 0;
  }

  /** A button that answers this prompt now, and from now on. */
  drawWaiver() {
    const { state, id } = this.#session;
    if (state.game !== "tactica" || !WAIVABLE.includes(state.view.decision ?? "")) return null;
    const pass = state.moves.find(({ kind }) => kind === "pass");
    const waive = () => {
      this.#waive([...holdings(id).unasked, waiverOf(state)]);
      this.#session.play({ move: "pass", ply: state.ply });
    };
    return pass && commit(`${pass.label}, every turn`, waive);
  }

  /** @param {string[]} unasked */
  #waive(unasked) {
    remember(this.#session.id, { unasked });
    this.element.hidden = unasked.length === 0;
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
    this.#timer = setTimeout(() => this.#session.answer(order.notation), delay);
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
