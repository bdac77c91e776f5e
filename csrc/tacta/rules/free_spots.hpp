// Where a card may go when neither outermost card connects. docs/tacta.md describes the scan.
#pragma once

#include "tacta/rules/free_places.hpp"

namespace tacta::cardgame {

// How far from the starting card a free placement that is not listed may be, in x and in y.
inline constexpr int kFreeRange = 500'000;

// The mover's actions when nothing connects, ascending: at most 2 * kSpots.
int actions_when_stuck(const Rules& rules, const Progress& progress, LaidCards cards,
                       const FreePlaces& places, Action* actions);

// The move for a free placement at whole-number coordinates that is not a listed spot.
Move unlisted_move(int end, const Pose& pose);

// What a legal move with a card does: a discard lays nothing.
struct Play {
  int end;
  std::optional<Laid> laid;
};
Play decode(const Rules& rules, const Progress& progress, LaidCards cards, const FreePlaces& places,
            Move move);

}  // namespace tacta::cardgame
