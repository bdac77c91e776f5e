#include "game/simulate.hpp"

#include "game/engines.hpp"

namespace tacta {

Tally playouts(const Position& start, const simulate::PlayoutPlan& plan, double* returns,
               Interrupt& interrupt) {
  return visit(start, [&](const auto& engine, const auto& state) {
    return simulate::playouts(engine, state, plan, returns, interrupt);
  });
}

uint64_t perft(const Position& start, int depth, Interrupt& interrupt) {
  return visit(start, [&](const auto& engine, const auto& state) {
    return simulate::Perft(engine, depth, interrupt).count(state, depth);
  });
}

std::unique_ptr<simulate::VectorEnv> make_vector_env(const Position& model, int count, int threads,
                                                     const simulate::VectorArrays& arrays,
                                                     Interrupt& interrupt) {
  const std::shared_ptr<const Position> owner = model.clone();
  return visit(*owner,
               [&]<class E>(const E& engine, const auto&) -> std::unique_ptr<simulate::VectorEnv> {
                 return std::make_unique<simulate::VectorEnvOf<E>>(
                     std::shared_ptr<const E>(owner, &engine), count, threads, arrays, interrupt);
               });
}

size_t vector_env_bytes_per_game(const Position& model) {
  return visit(model, []<class E>(const E& engine, const auto&) {
    return simulate::VectorEnvOf<E>::bytes_per_game(engine);
  });
}

}  // namespace tacta
