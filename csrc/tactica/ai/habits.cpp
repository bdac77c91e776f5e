#include "tactica/ai/habits.hpp"

#include "tactica/ai/distances.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

constexpr int kFightingHand = 4;  // The troops that a side draws for a battle, if it has them.
constexpr int kFewestAfield = 2;  // Those that it musters even from its reserve.
constexpr int kPatientTurns = 8;

// Of 15 troops, it holds 7 back from the first battle and 4 from the second.
bool is_down_to_reserve(const WarView& war, const Side& side) {
  if (war.now.turn == 1 && count(side.field & war.rules.troops) < kFewestAfield) return false;
  const Cards troops = war.rules.backs[kTroops];
  const int unused =
      count(side.hand & troops) + count(side.pile & troops) + count(side.resupply & troops);
  const int battles_left = war.rules.battles - 1 - war.now.battle;
  return unused <= count(troops) * (3 * battles_left + 1) / 15;
}

// The battle has dragged on, waiting would not win it, and none of the mover's units has a target.
bool must_close_in(const WarView& war) {
  if (war.now.turn <= kPatientTurns) return false;
  const Side& side = war.sides[war.now.to_move];
  for (int slot : each(side.field)) {
    if (steps_to_enemy(war, side.places[slot]) <= war.range_of(slot)) return false;
  }
  for (Seat enemy : each(war.standing_enemies(war.now.to_move))) {
    if (count(war.sides[enemy].captured) <= count(side.captured)) return true;
  }
  return false;
}

bool comes_nearer(const WarView& war, const Named& move) {
  const Point from = war.sides[move.unit.seat].places[move.unit.slot];
  return move.verb == Verb::kMove &&
         steps_to_enemy(war, war.rules.board.point(move.cell)) < steps_to_enemy(war, from);
}

}  // namespace

bool shirks(const WarView& war, Action action) {
  if (!war.is_early()) return false;
  const Side& side = war.sides[war.now.to_move];
  const Cards troops = war.rules.backs[kTroops];
  const bool has_bled = side.captured || side.routed;
  switch (war.now.decision) {
    case Decision::kDraw:
      return war.now.phase == Phase::kSetup &&
             name_move(war, action).number <
                 std::min({kFightingHand, war.rules.hand, count(side.pile & troops)});
    case Decision::kMuster:
      if (is_down_to_reserve(war, side)) return name_move(war, action).verb == Verb::kMuster;
      return action == kPass && war.now.turn == 1 && war.now.actions_left && (side.hand & troops);
    case Decision::kDestination:
      return !has_bled && name_move(war, action).verb == Verb::kRetreat;
    default:
      return !has_bled && action == kForfeit;
  }
}

// Beginners misjudge where to go, whom to hit and when to play a card. They do not forget to muster
// or attack, and do not throw cards or battles away.
Appeal appeal_of(const WarView& war, Action action) {
  const Named move = name_move(war, action);
  const Decision decision = war.now.decision;
  const bool hangs_back = decision == Decision::kDestination
                              ? !comes_nearer(war, move)
                              : decision == Decision::kMovement && action == kPass;
  if (hangs_back && must_close_in(war)) return Appeal::kTimid;
  switch (move.verb) {
    case Verb::kPass:
      return decision == Decision::kMovement || decision == Decision::kCounter ||
                     decision == Decision::kFollow
                 ? Appeal::kTempting
                 : Appeal::kPlain;
    case Verb::kThin:
    case Verb::kLose:
    case Verb::kDraw:
    case Verb::kCombine:
    case Verb::kSacrifice:
    case Verb::kRetreat:
    case Verb::kDiscard:
    case Verb::kForfeit:
      return Appeal::kPlain;
    default:
      return Appeal::kTempting;
  }
}

}  // namespace tacta::tactica
