#include "game/simulate.hpp"

#include "game/checks.hpp"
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

std::unique_ptr<simulate::VectorEnv> make_vector_env(
    const Position& model, int count, int threads, const simulate::VectorArrays& arrays,
    std::span<const std::unique_ptr<Position>> starts) {
  const std::shared_ptr<const Position> owner = model.clone();
  return visit(
      *owner, [&]<class E>(const E& engine, const auto&) -> std::unique_ptr<simulate::VectorEnv> {
        std::vector<typename E::State> states;
        states.reserve(starts.size());
        for (const auto& start : starts) {
          check_start(model, *start, "positions[" + std::to_string(states.size()) + "]");
          states.push_back(static_cast<const TypedPosition<E>&>(*start).state());
        }
        return std::make_unique<simulate::VectorEnvOf<E>>(
            std::shared_ptr<const E>(owner, &engine), std::move(states), count, threads, arrays);
      });
}

std::unique_ptr<Position> position_in(const simulate::VectorEnv& games, const Position& model,
                                      size_t game) {
  std::unique_ptr<Position> position = model.clone();
  visit(model, [&]<class E>(const E&, const auto&) {
    static_cast<TypedPosition<E>&>(*position).set_state(
        static_cast<const simulate::VectorEnvOf<E>&>(games).state(game));
  });
  return position;
}

size_t vector_env_bytes_per_game(const Position& model) {
  return visit(model, []<class E>(const E&, const auto&) {
    return simulate::VectorEnvOf<E>::bytes_per_game();
  });
}

}  // namespace tacta
