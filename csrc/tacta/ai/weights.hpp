// The terms of TACTA's evaluation. tools/fit_search.py fits their weights and writes weights.cpp.
#pragma once

namespace tacta::cardgame {

// A shape is exposed while a card could still cover it. It is threatened if a rival's outermost
// card fits, and at risk if only a rival's inner card does. "Squared" terms tell large shapes from
// small.

// Of a seat's score, whose differences say who is likely to win.
namespace seat_term {
enum : int {
  kDots,  // Visible or unplayed.
  kThreatened,
  kThreatenedSquared,
  kAtRisk,
  kAtRiskSquared,
  kRivalSupply,  // Exposed dots, by how many of the rivals' inner cards fit.
  kExtraPorts,   // Threatened dots that two footprints reach.
  kLostToMover,  // If each seat in turn covers the most that it can with its outermost cards.
  kLostToOthers,
  kLostToMoverNext,
  kLostToOthersNext,
  kInDeck,
  kInDeckSquared,
  kInDeckCoverable,  // Dots in the deck, by how many of the rivals' cards fit.
  kInDeckDockable,   // The dots that the deck's cards could keep safe by covering with them.
  kOuterDockable,
  kOuterLeast,  // The dots that the safer outermost card would leave open.
  kOuterMost,
  kToMove,
  kCardsLeft,
  kCount
};
}  // namespace seat_term

// Of a move's score, which says how likely it is to be the best.
namespace move_term {
enum : int {
  kRivalCovered,
  kRivalCoveredSquared,
  kLeaderCovered,
  kOwnCovered,
  kThreatenedSaved,  // Own dots that it shields.
  kAtRiskSaved,
  kRivalShielded,
  kRivalShieldedFromMover,
  kNewThreatened,  // Dots on the card laid.
  kNewThreatenedSquared,
  kNewAtRisk,
  kNewAtRiskSquared,
  kNewRivalExposed,  // In Sabotage, on a rival's card.
  kWorstThreat,      // The largest own shape that is threatened afterwards.
  kBestPrize,        // The largest that the other outermost card can cover afterwards.
  kCardDots,
  kCardDotsSquared,
  kCardReach,  // The dots in the rivals' decks that this card would be able to cover.
  kCount
};
}  // namespace move_term

// Weights differ by the mover's cards left, and between two players and more.
inline constexpr int kStages = 10;
constexpr int stage_of(int cards_left, int players) {
  return (cards_left > 1) + (cards_left > 2) + (cards_left > 4) + (cards_left > 9) +
         (players > 2 ? kStages / 2 : 0);
}

extern const float kSeatWeights[kStages][seat_term::kCount];
extern const float kMoveWeights[kStages][move_term::kCount];

}  // namespace tacta::cardgame
