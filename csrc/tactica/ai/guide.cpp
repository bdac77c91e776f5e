#include "tactica/ai/guide.hpp"

#include <span>

#include "core/hash.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

// A side that means to fight draws so many troops for a battle, if it has them.
constexpr int kFightingHand = 4;

// Whether it finishes what the last move began. Half an action says little of its worth.
bool completes_action(Decision decision) {
  return decision == Decision::kPlace || decision == Decision::kTarget ||
         decision == Decision::kDestination || decision == Decision::kAttack;
}

}  // namespace

bool shirks(const WarView& war, Action action) {
  const Side& side = war.sides[war.now.to_move];
  if (!war.is_early() || side.captured || side.routed) return false;
  const Cards troops = war.rules.backs[kTroops];
  switch (war.now.decision) {
    case Decision::kDraw:
      return war.now.phase == Phase::kSetup &&
             name_move(war, action).number <
                 std::min({kFightingHand, war.rules.hand, count(side.pile & troops)});
    case Decision::kMuster:
      return action == kPass && war.now.turn == 1 && war.now.actions_left && (side.hand & troops);
    case Decision::kDestination:
      return name_move(war, action).verb == Verb::kRetreat;
    default:
      return action == kForfeit;
  }
}

// Hands that offer the same moves share a node.
uint64_t Guide::situation(const WarView& war) {
  Action legal[kMaxActions];
  Hasher hasher;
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
  if (found == 0) moves[found++] = {all.back(), 0};
  if (found > 1) network_.score(war, yardsticks_, std::span(moves, found));
  return found;
}

// Beginners misjudge where to go, whom to hit and when to play a card. They do not forget to muster
// or attack, and do not throw cards or battles away.
bool Guide::tempts(const WarView& war, Action action) {
  switch (name_move(war, action).verb) {
    case Verb::kPass:
      return war.now.decision == Decision::kMovement || war.now.decision == Decision::kCounter ||
             war.now.decision == Decision::kFollow;
    case Verb::kThin:
    case Verb::kLose:
    case Verb::kDraw:
    case Verb::kCombine:
    case Verb::kSacrifice:
    case Verb::kRetreat:
    case Verb::kDiscard:
    case Verb::kForfeit:
      return false;
    default:
      return true;
  }
}

Returns Guide::judge(War war) {
  while (completes_action(war.now.decision)) {
    Candidate room[kMaxActions];
    const std::span moves(room, candidates(war, room));
    apply(war, std::ranges::max(moves, {}, &Candidate::score).action);
  }
  return network_.judge(war, yardsticks_);
}

}  // namespace tacta::tactica
