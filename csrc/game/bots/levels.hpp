// The opponents for people. A weak one trusts its first impression, which is blurred; a strong one
// sees clearly and searches. `python -m benchmarks -k level` checks the steps between them, and
// must be run again when a guide's weights change.
#pragma once

#include <array>

#include "game/position.hpp"
#include "search/plan.hpp"

namespace tacta {

inline constexpr int kLevels = 10;

struct Level {
  int iterations;
  float blur;
};

inline constexpr std::array<Level, kLevels> kTactaLevels = {
    {{1, 14}, {1, 11}, {1, 9}, {1, 7}, {1, 5}, {1, 3}, {4, 2}, {20, 0}, {150, 0}, {3000, 0}}};
inline constexpr std::array<Level, kLevels> kTacticaLevels = {
    {{1, 14}, {1, 11}, {1, 9}, {1, 7}, {1, 5}, {1, 3}, {1, 0}, {20, 0}, {150, 0}, {2000, 0}}};

inline void apply_level(const Position& position, search::Plan& plan) {
  const Level level = (position.name() == "tacta" ? kTactaLevels : kTacticaLevels)[plan.level - 1];
  plan.iterations = level.iterations;
  plan.blur = level.blur;
}

}  // namespace tacta
