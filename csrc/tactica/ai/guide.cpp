#include "tactica/ai/guide.hpp"

#include <span>

#include "core/hash.hpp"
#include "tactica/ai/futility.hpp"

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
  int found = 0;
  for (Action action : all) {
    if (!is_futile(war, action)) moves[found++] = {action, 0};
  }
  if (found == 0) {
    for (Action action : all) moves[found++] = {action, 0};
  }
  if (found > 1) network_.score(war, yardsticks_, std::span(moves, found), memo());
  return found;
}

// Beginners misjudge where to go, whom to hit and when to play a card. They do not forget to
// muster, move or attack, and do not throw cards or battles away.
bool Guide::tempts(const WarView& war, Action action) {
  const Decision decision = war.now.decision;
  switch (name_move(war, action).verb) {
    case Verb::kPass:
      return decision == Decision::kCounter || decision == Decision::kFollow;
    case Verb::kThin:
    case Verb::kLose:
    case Verb::kDraw:
    case Verb::kCombine:
    case Verb::kSacrifice:
    case Verb::kRetreat:
    case Verb::kDiscard:
    case Verb::kForfeit:
      return false;
    case Verb::kLandmark:
    case Verb::kMuster:
    case Verb::kPlace:
    case Verb::kTrain:
    case Verb::kPlay:
    case Verb::kTarget:
    case Verb::kCounter:
    case Verb::kSelect:
    case Verb::kMove:
    case Verb::kStay:
    case Verb::kRescue:
    case Verb::kAttack:
    case Verb::kEscort:
    case Verb::kPenalty:
      break;
  }
  return true;
}

Outlook Guide::judge(War war) {
  while (completes_action(war.now.decision)) {
    Candidate room[kMaxActions];
    const std::span moves(room, candidates(war, room));
    apply(war, std::ranges::max(moves, {}, &Candidate::score).action);
  }
  const Prospect prospect = network_.judge(war, yardsticks_, memo());
  Outlook outlook{prospect.returns};
  const float idle_turns = static_cast<float>(idle_turns_) + prospect.idle_turns;
  outlook.margins.fill(-idle_turns * (kIdleTurnCost / kMarginWeight));
  return outlook;
}

}  // namespace tacta::tactica
