// The terms of TACTICA's evaluation. tools/fit_search.py fits their weights and writes weights.cpp.
// Units count by their worth, which comes from the card set, so the weights outlive its values.
#pragma once

namespace tacta::tactica {

// Of a side's score at the start of a turn, whose differences say who will win the battle.
namespace seat_term {
enum : int {
  kMelee,  // Worth on the field.
  kRanged,
  kNearEnemy,  // The same, by how soon it can fight.
  kRangedLocked,
  kOutgunned,   // Worth that the enemies now in range could capture.
  kThreatened,  // Or those that can come into range.
  kReserves,    // Worth in the hand and the pile.
  kTacticsLeft,
  kCrownOnField,
  kCrownInDanger,
  kCrownCaptured,
  kWallsLost,   // Their share, squared.
  kLateLosses,  // Units taken hostage, by how near the turn limit is.
  kPoints,      // The share of the victory points needed, squared.
  kCount
};
}  // namespace seat_term

// Of a move's score, which says how likely it is to be the best.
namespace move_term {
enum : int {
  kGreedyLandmark,  // Greedy's choice in each kind of decision.
  kGreedyMuster,
  kGreedyMover,
  kGreedyHex,
  kGreedyAttack,
  kGreedyOther,
  kPassMustering,
  kPassMovement,
  kTroop,
  kTroopWorth,
  kTraining,
  kDeploy,
  kTactic,
  kRescue,
  kOffGreedyDraw,
  kMoverHasTarget,  // Selecting a unit to move.
  kMoverCanEngage,
  kMoverGap,
  kMoverInDanger,
  kMoverCrown,
  kStays,  // A hex to move to, or to place a unit on.
  kRetreats,
  kHasTarget,
  kCanCapture,
  kGap,
  kInDanger,
  kUnderFire,
  kRangedInContact,
  kFriendsBeside,
  kCrownGap,
  kCrownUnderFire,
  kCaptures,  // A target to attack.
  kHelpsCapture,
  kOverkill,
  kAttacksWall,
  kCount
};
}  // namespace move_term

inline constexpr int kStages = 1;

extern const float kSeatWeights[kStages][seat_term::kCount];
extern const float kMoveWeights[kStages][move_term::kCount];

}  // namespace tacta::tactica
