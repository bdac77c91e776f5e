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

// `count` games, at least one, with the rules of `model`. The arrays must outlive the result.
std::unique_ptr<simulate::VectorEnv> make_vector_env(const Position& model, int count, int threads,
                                                     const simulate::VectorArrays& arrays,
                                                     Interrupt& interrupt = uninterrupted);

// What one of its games takes, beside its rows of the arrays.
size_t vector_env_bytes_per_game(const Position& model);

}  // namespace tacta
