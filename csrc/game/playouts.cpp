#include "game/playouts.hpp"

#include "game/engines.hpp"

namespace tacta {

Tally playouts(const Position& start, const search::PlayoutPlan& plan, double* returns,
               Interrupt& interrupt) {
  return visit(start, [&](const auto& engine, const auto& state) {
    return search::playouts(engine, state, plan, returns, interrupt);
  });
}

uint64_t perft(const Position& start, int depth, Interrupt& interrupt) {
  return visit(start, [&](const auto& engine, const auto& state) {
    return search::Perft(engine, depth, interrupt).count(state, depth);
  });
}

}  // namespace tacta
