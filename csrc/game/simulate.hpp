// Random games, move counting and vector environments, from a position of either game.
#pragma once

#include "game/position.hpp"
#include "simulate/playouts.hpp"
#include "simulate/vector_env.hpp"

namespace tacta {

// Writes `plan.count` rows of `players` returns.
Tally playouts(const Position& start, const simulate::PlayoutPlan& plan, double* returns,
               Interrupt& interrupt);

// The number of move sequences of this length.
uint64_t perft(const Position& start, int depth, Interrupt& interrupt);

// `count` games, at least one, with the rules of `model`. They begin at `starts`, which are
// checked, or are dealt if there are none. The arrays must outlive the result.
std::unique_ptr<simulate::VectorEnv> make_vector_env(
    const Position& model, int count, int threads, const simulate::VectorArrays& arrays,
    std::span<const std::unique_ptr<Position>> starts = {});

// A copy of one game's position. `games` must have been made from `model`.
std::unique_ptr<Position> position_in(const simulate::VectorEnv& games, const Position& model,
                                      size_t game);

// What one of its games takes, beside its rows of the arrays.
size_t vector_env_bytes_per_game(const Position& model);

}  // namespace tacta
