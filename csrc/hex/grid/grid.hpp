// Routes and sight on a hex map of any size, apart from any game.
#pragma once

#include <atomic>
#include <cstring>
#include <memory>

#include "hex/grid/terrain.hpp"

namespace tacta::hexgrid {

inline constexpr int64_t kNoBudget = INT64_MAX;
inline constexpr int kMaxListedHexes = kMaxSide * kMaxSide;  // That a host takes for one HexSet.

struct Path {
  int64_t cost;
  std::vector<Hex> hexes;  // In the order walked, both ends included.
};

// Some hexes, for one call: those listed, and those that are not 0 in `table`.
struct HexSet {
  std::span<const Hex> listed = {};
  const uint8_t* table = nullptr;  // Null, or rows * columns flags.

  // Throws OptionError, calling it `name`, for a hex outside the map.
  void check_inside(const Lattice& map, const char* name) const {
    const Area whole = map.whole();
    for (const Hex hex : listed) {
      if (!whole.holds(hex)) map.checked_cell(hex, name);
    }
  }

  // Calls `visit(hex)` for those in an area of the map.
  template <class Visit>
  void for_each(const Area area, int columns, Interrupt& interrupt, Visit visit) const {
    for (size_t index = 0; index < listed.size(); ++index) {
      poll_at_row(interrupt, static_cast<int>(index));
      if (area.holds(listed[index])) visit(listed[index]);
    }
    for (int row = area.top; table && row <= area.bottom; ++row) {
      poll_at_row(interrupt, row);
      const uint8_t* const flags = table + row * columns;
      for (int first = area.left; first <= area.right; first += 8) {
        const int end = std::min(first + 8, area.right + 1);
        uint64_t any = 1;
        if (end - first == 8) std::memcpy(&any, flags + first, 8);
        for (int column = first; any && column < end; ++column) {
          if (flags[column]) visit(Hex{row, column});
        }
      }
    }
  }
};

struct Obstacles {
  HexSet blocked;  // Cannot be entered.
  HexSet stop;     // Cannot be left, unless the route starts there.
};

// The cheapest routes between some sources and every hex. It is immutable.
class Field {
 public:
  const Lattice& lattice() const { return *terrain_; }
  // Writes rows * columns values, -1 where there is no way.
  void write_costs(int32_t* out, Interrupt& interrupt) const;
  std::vector<Hex> hexes(Interrupt& interrupt) const;
  std::optional<Path> path(Hex hex, Interrupt& interrupt) const;

 private:
  friend class Grid;
  struct Known;

  std::shared_ptr<const Terrain> terrain_;
  bool reverse_ = false;
  Area area_ = kNowhere;  // It holds every hex that was reached.
  int first_cell_ = 0;    // That of `costs_` and `marks_`, which span the area.
  std::vector<int32_t> costs_;
  std::vector<uint8_t> marks_;
};

// Immutable: any number of threads may search one grid at once. A route may leave a blocked start.
// Each call throws OptionError for a hex outside the map, and lists hexes row by row.
class Grid {
 public:
  Grid(const Map& map, Interrupt& interrupt);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid();

  const Lattice& lattice() const { return *terrain_; }

  // To any hex that is at most `within` steps from the goal.
  std::optional<Path> path(Hex start, Hex goal, int64_t within, const Obstacles& obstacles,
                           Interrupt& interrupt) const;
  std::vector<Hex> reachable(Hex start, int64_t budget, const Obstacles& obstacles,
                             Interrupt& interrupt) const;
  // These two throw OptionError if a cost exceeds int32. The first writes as Field::write_costs.
  void distances(Hex start, const Obstacles& obstacles, int32_t* out, Interrupt& interrupt) const;
  Field field(const HexSet& sources, bool reverse, int64_t budget, const Obstacles& obstacles,
              Interrupt& interrupt) const;

  // The hexes with no opaque one strictly between them and `origin`. A line along a border is
  // clear if either side of it is.
  std::vector<Hex> visible(Hex origin, int64_t radius, const HexSet& opaque,
                           Interrupt& interrupt) const;

 private:
  struct Workspace;
  template <class Job>
  auto with_search(Interrupt& interrupt, Job job) const;

  std::shared_ptr<const Terrain> terrain_;
  // The memory of the last search, lent to whichever search comes next.
  mutable std::atomic<Workspace*> spare_ = nullptr;
};

}  // namespace tacta::hexgrid
