#include "tactica/ai/network/yardsticks.hpp"

#include <cmath>

namespace tacta::tactica {

Yardsticks::Yardsticks(const Rules& rules, search::Goal its_goal) : goal(its_goal) {
  // By Lanchester's square law, a unit counts by the root of what it deals times what it takes.
  const auto strength = [&](int slot, int level) {
    const Stats& stats = rules.stats[slot];
    const int off = stats.off + rules.training[level].off + stats.aura;
    const int hits = stats.def + rules.training[level].def + 1;
    return std::sqrt((off + 0.1f) * hits * (3.0f + std::min(stats.range, 9)));
  };
  const Units typical = rules.troops ? rules.troops : 1;
  const auto troops = static_cast<float>(count(typical));
  float total = 0, off = 0, hits = 0, range = 0;
  for (int slot : each(typical)) {
    total += strength(slot, 0);
    off += rules.stats[slot].off;
    range += std::min(rules.stats[slot].range, 12);
    hits += rules.stats[slot].def + 1;
  }
  per_off = troops / std::max(off, troops);
  per_hits = troops / hits;
  per_army = 1 / troops;
  mean_range = range / troops;
  for (int slot = 0; slot < rules.slots; ++slot) {
    for (int level = 0; level <= rules.training_levels; ++level) {
      of_slot_[slot][level] = strength(slot, level) * troops / total;
    }
  }
  for (const Kind& kind : rules.kinds) {
    counters |= kind.cancelled_by;
    for (const Use& use : kind.uses) {
      if (use.exists()) by_effect[effect_number(use)] |= kind.copies;
    }
    if (!kind.slots) continue;
    units |= kind.copies;
    ranged |= kind.stats.range > 1 ? kind.copies : 0;
    crown |= kind.stats.crown ? kind.copies : 0;
    for (int card : each(kind.copies)) of_card_[card] = worth(lowest(kind.slots));
  }
}

}  // namespace tacta::tactica
