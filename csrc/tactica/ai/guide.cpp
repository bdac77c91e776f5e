#include "tactica/ai/guide.hpp"

#include <span>

#include "core/hash.hpp"

namespace tacta::tactica {
namespace {

// Whether it finishes what the last move began. Half an action says little of its worth.
bool completes_action(Decision decision) {
  return decision == Decision::kPlace || decision == Decision::kTarget ||
         decision == Decision::kDestination || decision == Decision::kAttack;
}

}  // namespace

// Hands that offer the same moves share a node.
uint64_t Guide::situation(const WarView& war) {
  Action legal[kMaxActions];
  WideHasher hasher;
  hasher.add(war.now.to_move, war.now.decision);
  for (Action action : std::span(legal).first(legal_actions(war, legal))) {
    hasher.add(action);
  }
  return hasher.value();
}

int Guide::candidates(const WarView& war, Candidate* moves) {
  Action legal[kMaxActions];
  const std::span all(legal, legal_actions(war, legal));
  const bool must_fight = yardsticks_.goal == search::Goal::kBattles;
  int found = 0;
  for (Action action : all) {
    if (!must_fight || !shirks(war, action)) moves[found++] = {action, 0};
  }
  if (found == 0) {
    for (Action action : all) moves[found++] = {action, 0};
  }
  if (found > 1) network_.score(war, yardsticks_, std::span(moves, found), memo());
  return found;
}

Returns Guide::judge(War war) {
  while (completes_action(war.now.decision)) {
    Candidate room[kMaxActions];
    const std::span moves(room, candidates(war, room));
    apply(war, std::ranges::max(moves, {}, &Candidate::score).action);
  }
  return network_.judge(war, yardsticks_, memo());
}

}  // namespace tacta::tactica
