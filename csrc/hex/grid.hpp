// Shortest paths on a hex map of any size, apart from any game. Odd rows are shifted right.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/threads/interrupt.hpp"

namespace tacta::hexgrid {

inline constexpr int kMaxSide = 4096;

struct Hex {
  int row;
  int column;
};

struct Path {
  int64_t cost;
  std::vector<Hex> hexes;  // From the start to the goal, both included.
};

// Immutable: any number of threads may search one grid at once.
class Grid {
 public:
  // `cost` and `level` hold rows * columns values, row by row; `level` may be null. A cost of 0
  // blocks a hex. A step between different levels costs at least `climb`.
  Grid(int rows, int columns, const int32_t* cost, const int64_t* level, int32_t climb,
       Interrupt& interrupt);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid();

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int size() const { return rows_ * columns_; }

  // A search may leave a blocked start. Each throws OptionError for a hex outside the grid.
  std::optional<Path> path(Hex start, Hex goal, Interrupt& interrupt) const;
  std::vector<Hex> reachable(Hex start, int64_t budget, Interrupt& interrupt) const;
  // Writes rows * columns values, -1 for unreachable. Throws OptionError if one exceeds int32.
  void distances(Hex start, int32_t* out, Interrupt& interrupt) const;

 private:
  struct Workspace;
  template <class Queue>
  class Search;
  template <class Job>
  auto with_search(Interrupt& interrupt, Job job) const;

  // Cells are laid out with blocked padding between the rows, two cells after an even row and one
  // after an odd row, so that the six neighbours of every cell lie at the same six offsets.
  int cell_of(Hex hex) const { return (hex.row + 1) * (columns_ + 2) - hex.row / 2 + hex.column; }
  int checked_cell(Hex hex, const char* name) const;
  Hex hex_of(int cell) const;
  void mark_slopes(const int64_t* level, Interrupt& interrupt);

  int rows_;
  int columns_;
  int offsets_[6];
  uint64_t row_pair_reciprocal_;
  uint32_t climb_ = 0;     // 0 if levels change no cost.
  uint32_t cheapest_ = 1;  // Bounds on the cost of a step.
  uint32_t dearest_ = 1;
  std::vector<uint32_t> cost_;   // By cell; kBlocked for padding too.
  std::vector<uint8_t> slopes_;  // By cell: bit d says that the step by offsets_[d] changes level.
  // The memory of the last search, lent to whichever search comes next.
  mutable std::atomic<Workspace*> spare_ = nullptr;
};

}  // namespace tacta::hexgrid
