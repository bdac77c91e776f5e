// What Search makes of a position before it looks ahead. Unlike Search, these take the position as
// it is, hidden cards included. Each gives the same bits every time, and any thread may call it.
#pragma once

#include "game/position.hpp"

namespace tacta {

// The expected return of a seat of the game.
float judged_value(const Position& position, Seat seat);

// A chance for each of the `legal` actions of a live game.
void write_priors(const Position& position, std::span<const Action> legal, float* priors);

}  // namespace tacta
