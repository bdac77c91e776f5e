// Limited Space clears the table after a round. The finished table stays until the player goes on.

/** @param {readonly App.GameEvent[]} events @param {{ ply: number }} state */
const endsBefore = (events, { ply }) =>
  events.filter((event) => event.type === "round_end").filter((end) => end.ply < ply);

export class Rounds {
  #unseenFrom = Infinity; // A ply.

  /** @param {App.GameState} state @param {readonly App.GameEvent[]} events */
  endToShow(state, events) {
    this.#unseenFrom = Math.min(this.#unseenFrom, state.latest_ply);
    const from = state.ply < state.latest_ply ? state.ply - 1 : this.#unseenFrom;
    return endsBefore(events, state).find((end) => end.ply >= from);
  }

  /** @param {App.TactaRoundEndEvent} end */
  pass(end) {
    this.#unseenFrom = end.ply + 1;
  }

  /**
   * The state as that round left it, whatever has been played since.
   * @param {App.TactaState} state @param {App.TactaRoundEndEvent} end @returns {App.TactaState}
   */
  static atEnd(state, { round, scores, cards = [] }) {
    const gone = { top: null, bottom: null, cards_left: 0, exposed: 0 };
    const seats = state.view.seats.map((one) => {
      const score = scores[one.seat];
      return { ...one, ...gone, score, safe: score };
    });
    const view = { ...state.view, round, cards, seats, to_move: null, outcome: null };
    return { ...state, view, moves: [], actor: null };
  }

  /**
   * Each seat's dots in each round so far. It is empty in round 1, or if events are missing.
   * @param {App.TactaState} state @param {readonly App.GameEvent[]} events
   */
  static scoresOf(state, events) {
    const { round, seats } = state.view;
    const ends = endsBefore(events, state).filter((end) => end.round < round);
    if (round === 1 || ends.length < round - 1) return [];
    return seats.map(({ seat, score }) => {
      const totals = [...ends.map(({ scores }) => scores[seat]), score];
      return totals.map((total, at) => total - (totals[at - 1] ?? 0));
    });
  }
}
