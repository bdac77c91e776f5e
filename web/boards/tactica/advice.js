// A state need not have advice. The board then offers each move as an order, with no forecasts.

/** @param {App.TacticaMove} move @returns {App.TacticaOrder} */
export const asOrder = (move) => ({ ...move, moves: [move] });

/** @param {App.TacticaState} state @returns {App.TacticaState} */
export const withAdvice = (state) => ({
  ...state,
  advice: state.advice ?? {
    orders: state.moves.map(asOrder),
    refusals: {},
    stakes: [],
    assaults: [],
    casualties: { captured: [], routed: [], walls: [] },
    captured_crowns: [],
  },
});
