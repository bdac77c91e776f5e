// What each step on a map costs.
#pragma once

#include <span>

#include "hex/grid/lattice.hpp"

namespace tacta::hexgrid {

inline constexpr uint32_t kBarred = UINT32_MAX;  // The cost of a step that cannot be taken.
inline constexpr int kMaxEdges = 1 << 23;

// The cost of one step, one way, whatever the hexes' own costs and levels. 0 bars it.
struct Edge {
  Hex from;
  Hex to;
  int32_t cost;
};

// A map as a caller gives it. `cost` and `level` hold rows * columns values, row by row.
struct Map {
  int rows;
  int columns;
  Layout layout;
  const int32_t* cost;   // To enter each hex; 0 is blocked.
  const int64_t* level;  // May be null.
  int32_t climb;         // The least that a step between different levels costs.
  std::span<const Edge> edges;
};

// Throws OptionError if no map may be so large.
void check_sides(int rows, int columns);

// What one query says of a cell, as bits.
enum Mark : uint8_t { kBlocked = 1, kStop = 2, kDeadEnd = 4 };

struct Terrain : Lattice {
  Terrain(const Map& map, Interrupt& interrupt);

  uint32_t step(int from, int side) const {
    if (!edges.empty()) {
      if (const uint32_t own = edges[edges_of[from]][side]) return own;
    }
    const uint32_t entry = cost[from + offsets[side]];
    return climb ? std::max(entry, (slopes[from] >> side & 1) * climb) : entry;
  }

  // What it costs a search to go on from `cell` to its neighbour, given the marks of both. One in
  // `reverse` runs against the way that is walked. A source must not be marked kStop.
  uint32_t spread(int cell, int side, bool reverse, uint8_t own, uint8_t neighbours) const {
    if ((own & kStop) | ((reverse ? own : neighbours) & kBlocked)) return kBarred;
    return reverse ? step(cell + offsets[side], 5 - side) : step(cell, side);
  }

  uint32_t climb = 0;     // 0 if levels change no cost.
  uint32_t cheapest = 1;  // Bounds on the cost of a step.
  uint32_t dearest = 1;
  std::vector<uint32_t> cost;      // By cell; kBarred for padding too.
  std::vector<uint8_t> slopes;     // By cell: bit s says that the step by side s changes level.
  std::vector<uint32_t> edges_of;  // By cell: an index into `edges`, whose first entry is blank.
  std::vector<std::array<uint32_t, 6>> edges;  // By side; 0 for the usual cost.

 private:
  void mark_slopes(const int64_t* level, Interrupt& interrupt);
  void add_edges(std::span<const Edge> given, Interrupt& interrupt);
};

// Resizes in parts, since fresh memory for the largest map takes a while.
template <class T>
void grow_to(size_t size, std::vector<T>& items, T value, Interrupt& interrupt) {
  if (items.size() >= size) return;
  items.reserve(size);
  while (items.size() < size) {
    if (!items.empty()) interrupt.poll();
    items.resize(std::min(size, items.size() + (1 << 18)), value);
  }
}

}  // namespace tacta::hexgrid
