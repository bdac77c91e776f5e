// The terms of a side's score, as weights.hpp names them. `Sum` is a kind from search/guide.hpp.
#pragma once

#include <numeric>

#include "tactica/ai/forces.hpp"
#include "tactica/ai/weights.hpp"

namespace tacta::tactica {

template <class Sum>
void add_field(const WarView& war, const Worth& worth, Seat seat, Sum& sum) {
  using namespace seat_term;
  const Side& side = war.sides[seat];
  for (int slot : each(side.field)) {
    const Stats& stats = war.rules.stats[slot];
    const float value = worth.of_unit(side, slot);
    const Exposure enemies(war, seat, side.places[slot]);
    const int gap = std::max(0, enemies.nearest - stats.range);
    const int hits = hits_to_capture(war.rules, side, slot);
    sum.add(stats.range == 1 ? kMelee : kRanged, value);
    sum.add(kNearEnemy, value * stats.mov / (stats.mov + std::max(0, gap - stats.mov)));
    sum.add(kThreatened, enemies.fire_after_moving >= hits ? value : 0);
    sum.add(kRangedLocked, stats.range > 1 && enemies.nearest == 1 ? value : 0);
    sum.add(kOutgunned, enemies.fire >= hits ? value : 0);
    if (!stats.crown) continue;
    sum.add(kCrownOnField, 1);
    sum.add(kCrownInDanger,
            std::min(enemies.fire + enemies.fire_after_moving, 3 * hits) / (1.0f * hits));
  }
}

// Adds a standing side's terms to its team's sum, and returns the worth that it can yet bring.
template <class Sum>
float add_side(const WarView& war, const Worth& worth, Seat seat, Sum& sum) {
  using namespace seat_term;
  const Rules& rules = war.rules;
  const Side& side = war.sides[seat];
  add_field(war, worth, seat, sum);
  const Cards unplayed = rules.plus(side.pile, side.hand);
  const float reserves = worth.of_cards(unplayed);
  sum.add(kReserves, reserves);
  sum.add(kTacticsLeft, count(unplayed & rules.backs[kTactics]));
  sum.add(kCrownCaptured, (side.captured & rules.crown) != 0);
  const float walls_lost = 1 - static_cast<float>(count(side.walls)) / rules.walls;
  sum.add(kWallsLost, walls_lost * walls_lost);
  const float lateness = static_cast<float>(war.now.turn) / rules.turn_limit;
  sum.add(kLateLosses, count(side.captured) * lateness * lateness);
  if (rules.victory_points) {
    const Points points = war.points(rules.teams[seat]);
    const float share = std::accumulate(points.begin(), points.end(), 0.0f) / rules.victory_points;
    sum.add(kPoints, share * share);
  }
  return reserves + count(side.field);
}

// Adds to a sum for each team, and returns how far the scores may yet move.
template <class Sum>
float add_team_terms(const WarView& war, const Worth& worth, Sum* sums) {
  float forces = 1;
  for (Seat seat : each(war.now.standing)) {
    forces += add_side(war, worth, seat, sums[war.rules.teams[seat]]);
  }
  return std::sqrt(forces);
}

}  // namespace tacta::tactica
