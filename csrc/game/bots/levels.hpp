// The opponents for people. A weak one trusts its first impression, which is blurred; a strong one
// sees clearly and searches. `python -m benchmarks -k level` checks the steps between them, and
// must be run again when a guide's weights change.
#pragma once

#include <array>

#include "game/position.hpp"
#include "search/plan.hpp"

namespace tacta {

inline constexpr int kLevels = 10;
inline constexpr int kIterationsOnSmallTable = 1200;  // Divided by the players.

struct Level {
  int iterations;
  float blur;
};

inline constexpr std::array<Level, kLevels> kTactaLevels = {{{1, 11.5f},
                                                             {1, 7.7f},
                                                             {1, 5},
                                                             {1, 2.5f},
                                                             {3, 0},
                                                             {7, 0},
                                                             {17, 0},
                                                             {52, 0},
                                                             {200, 0},
                                                             {6000, 0}}};
inline constexpr std::array<Level, kLevels> kTacticaLevels = {
    {{1, 14}, {1, 11}, {1, 9}, {1, 7}, {1, 5}, {1, 3}, {1, 0}, {20, 0}, {150, 0}, {2000, 0}}};

inline void apply_level(const Position& position, search::Plan& plan) {
  const Level level = (position.name() == "tacta" ? kTactaLevels : kTacticaLevels)[plan.level - 1];
  plan.iterations = level.iterations;
  // A table with edges takes so long to scan that a full budget would take many seconds.
  if (const Value* const table = position.options().find("table"); table && !table->is_null())
    plan.iterations = std::min(level.iterations, kIterationsOnSmallTable / position.players());
  plan.blur = level.blur;
}

}  // namespace tacta
