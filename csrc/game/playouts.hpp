// Random games and move counting from a position of either game.
#pragma once

#include "game/position.hpp"
#include "search/playouts.hpp"

namespace tacta {

// Writes `plan.count` rows of `players` returns.
Tally playouts(const Position& start, const search::PlayoutPlan& plan, double* returns,
               Interrupt& interrupt);

// The number of move sequences of this length.
uint64_t perft(const Position& start, int depth, Interrupt& interrupt);

}  // namespace tacta
