// Measures of units and hexes that the evaluation of sides and of moves share.
#pragma once

#include <cmath>

#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

// What units are worth in a fight, where the card set's average troop is 1.
class Worth {
 public:
  explicit Worth(const Rules& rules) {
    // By Lanchester's square law, a unit counts by the root of what it deals times what it takes.
    const auto strength = [&](int slot, int level) {
      const Stats& stats = rules.stats[slot];
      const int off = stats.off + rules.training[level].off + stats.aura;
      const int hits = stats.def + rules.training[level].def + 1;
      return std::sqrt((off + 0.1f) * hits * (3.0f + std::min(stats.range, 5)));
    };
    const Units yardstick = rules.troops ? rules.troops : 1;
    float average = 0;
    for (int slot : each(yardstick)) average += strength(slot, 0) / count(yardstick);
    for (int slot = 0; slot < rules.slots; ++slot) {
      for (int level = 0; level <= rules.training_levels; ++level) {
        of_slot_[slot][level] = strength(slot, level) / average;
      }
    }
    for (int card : each(rules.deck)) {
      const Units slots = rules.kinds[rules.kind_of_card[card]].slots;
      of_card_[card] = slots ? of_slot_[lowest(slots)][0] : 0;
    }
  }

  float of_unit(const Side& side, int slot) const { return of_slot_[slot][side.training[slot]]; }
  float of_cards(Cards cards) const {
    float total = 0;
    for (int card : each(cards)) total += of_card_[card];
    return total;
  }

 private:
  float of_slot_[kMaxSlots][kMaxLevels + 1]{};
  float of_card_[kMaxCards]{};
};

// By its printed DEF and its training.
inline int hits_to_capture(const Rules& rules, const Side& side, int slot) {
  return rules.stats[slot].def + rules.training[side.training[slot]].def + 1;
}

// What a side's enemies mean to a hex.
struct Exposure {
  int nearest = 2 * hex::Board::kMaxSide;  // Steps to a unit, or to the walls of a side without.
  int fire = 0;                            // The printed OFF of the units that have it in range.
  int fire_after_moving = 0;

  Exposure(const WarView& war, Seat seat, Point point) {
    for (Seat enemy : each(war.standing_enemies(seat))) {
      const Side& side = war.sides[enemy];
      if (!side.field)
        nearest = std::min(nearest, hex::steps_between(point, war.line(enemy).middle));
      for (int slot : each(side.field)) {
        const Stats& stats = war.rules.stats[slot];
        const int steps = hex::steps_between(point, side.places[slot]);
        nearest = std::min(nearest, steps);
        fire += steps <= stats.range ? stats.off : 0;
        fire_after_moving += steps <= stats.range + stats.mov ? stats.off : 0;
      }
    }
  }
};

}  // namespace tacta::tactica
