// Batches of either game.
#pragma once

#include "game/position.hpp"
#include "search/batch.hpp"

namespace tacta {

// `count` games, at least one, with the rules of `model`. The arrays must outlive the batch.
std::unique_ptr<search::Batch> make_batch(const Position& model, int count, int threads,
                                          const search::BatchArrays& arrays);

// What one game of such a batch takes, beside its rows of the arrays.
size_t batch_bytes_per_game(const Position& model);

}  // namespace tacta
