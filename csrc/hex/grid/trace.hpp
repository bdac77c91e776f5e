// Picks the straightest of the cheapest routes, going back from where a search ended.
#pragma once

#include "hex/grid/search.hpp"

namespace tacta::hexgrid {

// The straight line from a route's source to `aim`.
struct Course {
  Axial source;
  Axial aim;

  // Least for the spot that is nearest to the source, and among those to the line.
  int64_t rank(Axial spot) const {
    const Axial way = aim - source, out = spot - source;
    return steps_of(out) << 32 | std::abs(way.r * out.q - way.q * out.r);
  }
};

// The hexes from `end`, which costs `total`, back to a source. `known` tells a cell's `marks`, and
// whether it `may_cost` just so much. Where that proves wrong, it hears of a `dead_end`, and there
// may be no route at all.
template <class Known>
std::vector<Hex> trace(const Terrain& terrain, bool reverse, Known known, Axial end, uint64_t total,
                       const Course& course, Interrupt& interrupt) {
  struct Waypoint {
    Axial spot;
    uint64_t cost;
  };
  std::vector<Waypoint> route;
  route.reserve(32);
  route.push_back({end, total});
  for (uint64_t tries = 1; !route.empty() && route.back().cost > 0; ++tries) {
    if (tries % kCellsBetweenPolls == 0) interrupt.poll();
    const Waypoint here = route.back();
    const int cell = terrain.cell_at(here.spot);
    Waypoint best = here;
    int64_t best_rank = INT64_MAX;
    for (int side = 0; side < 6; ++side) {
      const int other = cell + terrain.offsets[side];
      const uint32_t step =
          terrain.spread(other, 5 - side, reverse, known.marks(other), known.marks(cell));
      if (step == kBarred || step > here.cost) continue;
      const Waypoint before{here.spot + Lattice::kSides[side], here.cost - step};
      if (!known.may_cost(other, before.spot, before.cost)) continue;
      if (const int64_t rank = course.rank(before.spot); rank < best_rank) {
        best_rank = rank;
        best = before;
      }
    }
    if (best.cost < here.cost) {
      route.push_back(best);
    } else {
      known.dead_end(cell);
      route.pop_back();
    }
  }
  std::vector<Hex> hexes(route.size());
  for (size_t index = 0; index < route.size(); ++index) {
    hexes[index] = terrain.hex_at(route[index].spot);
  }
  return hexes;
}

// What A* knows. It stops at its first route, and leaves unsettled the cells of the others that run
// on to the goal at just the estimate. So `trace` tries those in turn, each once.
template <class Search>
struct KnownToSeek {
  Search& search;
  Axial start;
  Estimate estimate;
  uint64_t total;

  uint8_t marks(int cell) const { return search.marks()[cell]; }
  bool may_cost(int cell, Axial spot, uint64_t cost) const {
    const uint64_t found = search.distances()[cell];
    return found == cost || (cost + estimate(spot) == total && !(marks(cell) & kDeadEnd) &&
                             cost >= estimate.cheapest * steps_of(spot - start));
  }
  void dead_end(int cell) { search.mark(cell, kDeadEnd); }
};

}  // namespace tacta::hexgrid
