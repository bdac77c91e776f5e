// The opponents for people. A weak one trusts its first impression, which is blurred; a strong one
// sees clearly and searches. `python -m benchmarks -k level` checks the steps between them, and
// must be run again when a guide's weights change.
#pragma once

#include "game/position.hpp"
#include "search/plan.hpp"

namespace tacta {

inline constexpr int kLevels = 10;
inline constexpr int kIterationsWithEdges = 2000;

struct Level {
  int iterations;
  float blur;
};

// clang-format off
inline constexpr Level kTactaLevels[kLevels] = {
    {1, 11.5f}, {1, 7.7f}, {1, 5}, {1, 2.5f}, {3, 0}, {7, 0}, {14, 0}, {34, 0}, {90, 0}, {6000, 0}};
inline constexpr Level kTacticaLevels[kLevels] = {
    {1, 22}, {1, 16}, {1, 12.2f}, {1, 9.4f}, {1, 7.2f}, {1, 5.5f}, {1, 4.1f}, {1, 2.7f}, {1, 0},
    {1500, 0}};
// clang-format on

inline void apply_level(const Position& position, search::Plan& plan) {
  const Level level = (position.name() == "tacta" ? kTactaLevels : kTacticaLevels)[plan.level - 1];
  plan.iterations = level.iterations;
  // Where a table fills up, an iteration can take eight times as long.
  if (const Value* const table = position.options().find("table"); table && !table->is_null())
    plan.iterations = std::min(level.iterations, kIterationsWithEdges);
  plan.blur = level.blur;
}

}  // namespace tacta
