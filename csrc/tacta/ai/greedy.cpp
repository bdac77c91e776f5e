// Greedy's choice, by a one-ply judgement of each move.
#include "tacta/ai/appraise.hpp"
#include "tacta/engine.hpp"

namespace tacta::cardgame {
namespace {

// Calls `visit(action, standing_after)` for each legal move.
template <class C, class Visit>
void appraise_moves(const Rules& rules, const State<C>& state, Visit visit) {
  with_vectors(rules.path, [&]<class Simd>(Simd) {
    Appraiser appraiser(rules, state);
    const bool clears_table = state.left_in_round == 1 && state.round + 1 < rules.rounds();
    bool connects = false;
    if (!state.choosing) {
      appraiser.template for_each_connection<Simd>([&](const Laid& laid, int end, Standing after) {
        connects = true;
        if (clears_table) after.exposed = {};
        visit(action_of(rules, state.table.cards, laid, end), after);
      });
    }
    Action others[2 * kSpots];
    const int count = connects ? 0 : list_other_actions(rules, state, others);
    for (Action action : std::span(others, count)) {
      visit(action, standing_after(rules, state, action));
    }
  });
}

}  // namespace

template <class C>
Action Engine<C>::greedy_action(const State& state, Rng& rng) const {
  Action best = 0;
  int64_t best_rank = std::numeric_limits<int64_t>::min();
  appraise_moves(rules_, state, [&](Action action, const Standing& after) {
    // The random low bits draw lots among equal leads.
    const int64_t lead = after.lead(state.to_move, rules_.options);
    const int64_t rank = lead * (int64_t{1} << 32) + static_cast<uint32_t>(rng.next());
    if (rank > best_rank) best = action;
    best_rank = std::max(best_rank, rank);
  });
  return best;
}

template Action Engine<Small>::greedy_action(const State&, Rng&) const;
template Action Engine<Medium>::greedy_action(const State&, Rng&) const;
template Action Engine<Large>::greedy_action(const State&, Rng&) const;

}  // namespace tacta::cardgame
