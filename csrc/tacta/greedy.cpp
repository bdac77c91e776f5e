// One-ply judgement of moves: Greedy's choice, and the features of docs/tacta-observations.md.
#include "tacta/appraise.hpp"
#include "tacta/engine.hpp"

namespace tacta::cardgame {
namespace {

// Calls `visit(action, standing_after)` for each legal move.
template <class C, class Visit>
void appraise_moves(const Rules& rules, const State<C>& state, Visit visit) {
  with_lanes(rules.fast, [&]<class Simd>(Simd) {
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

enum Feature {
  kIsConnection,
  kIsFree,
  kIsDiscard,
  kIsKeep,
  kSecondChoice,
  kCardValue,
  kOwnCard,
  kOwnDotsLost,
  kRivalDotsLost,
  kOwnExposedChange,
  kRivalExposedChange,
  kLeadChange,
  kX,
  kY,
  kFeatures
};

void write_effect(const Standing& before, const Standing& after, Seat mover, int players,
                  float* row) {
  for (Seat seat = 0; seat < players; ++seat) {
    row[seat == mover ? kOwnDotsLost : kRivalDotsLost] += before.dots[seat] - after.dots[seat];
    row[seat == mover ? kOwnExposedChange : kRivalExposedChange] +=
        after.exposed[seat] - before.exposed[seat];
  }
  row[kLeadChange] = (after.lead(mover, players) - before.lead(mover, players)) / 10.0f;
}

void write_move(const Rules& rules, const Progress& progress, LaidCards cards, Action action,
                float* row) {
  if (progress.choosing) {
    row[kIsKeep] = 1;
    row[kSecondChoice] = static_cast<float>(action - rules.actions.first_keep);
    return;
  }
  const auto [end, laid] = decode(rules, progress, cards, {action});
  const Card card = progress.outer(progress.to_move, end);
  row[!laid ? kIsDiscard : laid->target == kUnconnected ? kIsFree : kIsConnection] = 1;
  row[kSecondChoice] = static_cast<float>(end);
  row[kCardValue] = rules.design(card).value;
  row[kOwnCard] = colour_of(card) == progress.to_move;
  if (!laid) return;
  row[kX] = static_cast<float>(to_units(laid->centre.x) / rules.cards.sizes.width);
  row[kY] = static_cast<float>(to_units(laid->centre.y) / rules.cards.sizes.width);
}

}  // namespace

template <class C>
Action Engine<C>::greedy_action(const State& state, Rng& rng) const {
  Action best = 0;
  int64_t best_rank = std::numeric_limits<int64_t>::min();
  appraise_moves(rules_, state, [&](Action action, const Standing& after) {
    // The random low bits draw lots among equal leads.
    const int64_t lead = after.lead(state.to_move, players());
    const int64_t rank = lead * (int64_t{1} << 32) + static_cast<uint32_t>(rng.next());
    if (rank > best_rank) best = action;
    best_rank = std::max(best_rank, rank);
  });
  return best;
}

template <class C>
void Engine<C>::action_features(const State& state, const Action* actions, int count,
                                float* rows) const {
  static_assert(kActionFeatures == kFeatures);
  std::fill_n(rows, count * kFeatures, 0.0f);
  const Standing before = Appraiser(rules_, state).now();
  appraise_moves(rules_, state, [&](Action action, const Standing& after) {
    const Action* const found = std::find(actions, actions + count, action);
    if (found == actions + count) return;
    float* const row = rows + (found - actions) * kFeatures;
    write_move(rules_, state, state.table.laid(), action, row);
    write_effect(before, after, state.to_move, players(), row);
  });
}

template Action Engine<Small>::greedy_action(const State&, Rng&) const;
template Action Engine<Medium>::greedy_action(const State&, Rng&) const;
template Action Engine<Large>::greedy_action(const State&, Rng&) const;
template void Engine<Small>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Medium>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Large>::action_features(const State&, const Action*, int, float*) const;

}  // namespace tacta::cardgame
