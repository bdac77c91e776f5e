#include "tactica/ai/policies.hpp"

#include "tactica/ai/engaged.hpp"
#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/play.hpp"

namespace tacta::tactica {

TACTA_NOINLINE Choice uniform_choice(const WarView& war, Rng& rng) {
  Action actions[kMaxActions];
  const int size = legal_actions(war, actions);
  const Decision decision = war.now.decision;
  const bool declines = decision == Decision::kThin || decision == Decision::kThinCount ||
                        decision == Decision::kForfeit;
  return {actions[declines ? 0 : rng.below(size)], size > 1};
}

Action random_action(const WarView& shared, Policy policy, Rng& rng) {
  if (policy == Policy::kUniform) return uniform_choice(shared, rng).action;
  return dispatch(shared, [&rng](WarView& war) { return Engaged(war, rng).choose().action; });
}

Tally play_out(War shared, Policy policy, Rng& rng) {
  return dispatch(shared, [policy, &rng](War& war) {
    Tally tally;
    for (; war.now.to_move != kNobody; ++tally.plies) {
      const Choice choice = policy == Policy::kEngaged
                                ? Engaged(war, rng).choose()
                                : uniform_choice(war.WarView::out_of_line(), rng);
      tally.decisions += choice.open;
      war.apply(choice.action);
    }
    return tally;
  });
}

}  // namespace tacta::tactica
