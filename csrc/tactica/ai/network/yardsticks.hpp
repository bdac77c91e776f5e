// What the network measures by: a goal, and the averages that make its inputs relative to a card
// set.
#pragma once

#include <array>

#include "search/plan.hpp"
#include "tactica/rules/rules.hpp"
#include "tactica/rules/state.hpp"

namespace tacta::tactica {

// The network tells the effects apart, and last a boost of an enemy from other boosts.
inline constexpr int kEffects = 10;
static_assert(spec_of(Effect{kEffects}).name.empty(), "A new effect needs inputs of its own.");

// -1 for no effect.
inline int effect_number(const Use& use) {
  return use.aim == Aim::kEnemyUnit ? kEffects - 1 : static_cast<int>(use.effect) - 1;
}

class Yardsticks {
 public:
  Yardsticks(const Rules& rules, search::Goal its_goal);

  // What a unit is worth in a fight, where the average troop is 1.
  float worth(int slot, int training = 0) const { return of_slot_[slot][training]; }
  float worth_of_cards(Cards cards) const {
    float total = 0;
    for (int card : each(cards & units)) total += of_card_[card];
    return total;
  }
  float worth_of_units(Units slots) const {
    float total = 0;
    for (int slot : each(slots)) total += of_slot_[slot][0];
    return total;
  }

  search::Goal goal;
  // Reciprocals: of the average troop's OFF, of the damage that captures it, and of all troops'
  // worth.
  float per_off, per_hits, per_army;
  float mean_range;  // Of the troops.
  Cards units = 0, ranged = 0, crown = 0, counters = 0;
  std::array<Cards, kEffects> by_effect{};

 private:
  float of_slot_[kMaxSlots][kMaxLevels + 1]{};
  float of_card_[kMaxCards]{};
};

}  // namespace tacta::tactica
