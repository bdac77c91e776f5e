#include "game/batch.hpp"

#include "game/engines.hpp"

namespace tacta {

using search::Batch;
using search::BatchOf;

std::unique_ptr<Batch> make_batch(const Position& model, int count, int threads,
                                  const search::BatchArrays& arrays) {
  const std::shared_ptr<const Position> owner = model.clone();
  return visit(*owner, [&]<class E>(const E& engine, const auto&) -> std::unique_ptr<Batch> {
    return std::make_unique<BatchOf<E>>(std::shared_ptr<const E>(owner, &engine), count, threads,
                                        arrays);
  });
}

size_t batch_bytes_per_game(const Position& model) {
  return visit(model, []<class E>(const E& engine, const auto&) {
    return BatchOf<E>::bytes_per_game(engine);
  });
}

}  // namespace tacta
