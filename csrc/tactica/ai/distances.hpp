#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

// 0 if there is no enemy unit.
inline int steps_to_enemy(const WarView& war, Point point) {
  int nearest = -1;
  for (Seat enemy : each(war.rules.enemies[war.now.to_move])) {
    for (int slot : each(war.sides[enemy].field)) {
      const int steps = hex::steps_between(point, war.sides[enemy].places[slot]);
      if (nearest < 0 || steps < nearest) nearest = steps;
    }
  }
  return std::max(nearest, 0);
}

}  // namespace tacta::tactica
