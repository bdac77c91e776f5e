#include "hex/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>
#include <string>
#include <tuple>

#include "core/bits.hpp"
#include "core/errors.hpp"
#include "hex/grid_queues.hpp"

namespace tacta::hexgrid {
namespace {

constexpr uint32_t kBlocked = std::numeric_limits<uint32_t>::max();
constexpr uint64_t kLargestInt32 = std::numeric_limits<int32_t>::max();
// Beyond this cost of a step, scanning empty buckets takes longer than a radix heap does.
constexpr uint32_t kDearestForBuckets = 512;
constexpr int kCellsBetweenPolls = 1 << 15;
constexpr int kRowsBetweenPolls = 64;
// Cells are below 2^25 and a pair of rows below 2^14, so 40 bits make the division exact.
constexpr int kReciprocalBits = 40;

std::string name_of(Hex hex) {
  return "(" + std::to_string(hex.row) + ", " + std::to_string(hex.column) + ")";
}

void poll_at_row(Interrupt& interrupt, int row) {
  if (row % kRowsBetweenPolls == kRowsBetweenPolls - 1) interrupt.poll();
}

int steps_between(Hex a, Hex b) {
  const int down = b.row - a.row;
  const int across = (b.column - (b.row >> 1)) - (a.column - (a.row >> 1));
  return (std::abs(down) + std::abs(across) + std::abs(down + across)) >> 1;
}

template <class Queue>
struct Memory {
  Queue queue;
  std::vector<typename Queue::Distance> distance;  // Between searches, every cell is unreached.
};

}  // namespace

struct Grid::Workspace {
  std::tuple<Memory<BucketQueue>, Memory<RadixQueue>> memories;
};

// Dijkstra's search, or A* when it has a goal. It costs time only for the rows that it touches.
template <class Queue>
class Grid::Search {
 public:
  using Distance = typename Queue::Distance;
  static constexpr Distance kUnreached = std::numeric_limits<Distance>::max();

  Search(const Grid& grid, Workspace& workspace, Interrupt& interrupt)
      : grid_(grid), memory_(std::get<Memory<Queue>>(workspace.memories)), interrupt_(interrupt) {
    const size_t cells = grid.cost_.size();
    memory_.distance.reserve(cells);
    while (memory_.distance.size() < cells) {
      if (!memory_.distance.empty()) interrupt.poll();
      memory_.distance.resize(std::min(cells, memory_.distance.size() + (1 << 18)), kUnreached);
    }
  }

  // Settles every cell within `budget` of the start.
  void flood(int start, uint64_t budget) {
    // Wide batches keep the processor busy with cells that do not depend on each other.
    explore<64>(start, [](int) { return uint64_t{0}; }, [=](uint64_t key) { return key > budget; });
  }

  void seek(int start, int goal) {
    const Hex target = grid_.hex_of(goal);
    const uint64_t cheapest = grid_.cheapest_;
    // Narrow batches, newest first, run straight to the goal across open ground.
    explore<4>(
        start, [&](int cell) { return cheapest * steps_between(grid_.hex_of(cell), target); },
        [&](uint64_t key) { return key >= memory_.distance[goal]; });
  }

  const Distance* row(int index) const { return &memory_.distance[grid_.cell_of({index, 0})]; }
  int first_row() const { return std::max(grid_.hex_of(first_).row - 1, 0); }
  int last_row() const { return std::min(grid_.hex_of(last_).row + 1, grid_.rows_ - 1); }

  std::optional<Path> path_to(int cell) const {
    const Distance* distance = memory_.distance.data();
    if (distance[cell] == kUnreached) return std::nullopt;
    Path path{static_cast<int64_t>(distance[cell]), {}};
    path.hexes.reserve(32);
    path.hexes.push_back(grid_.hex_of(cell));
    while (distance[cell] != 0) {
      // The neighbour that gave this cell its distance always qualifies.
      const unsigned slopes = grid_.climb_ ? grid_.slopes_[cell] : 0;
      int previous = cell;
      for (int side = 0; side < 6; ++side) {
        const int other = cell + grid_.offsets_[side];
        const uint32_t step = std::max(grid_.cost_[cell], (slopes >> side & 1) * grid_.climb_);
        const bool leads_here =
            (distance[cell] >= step) & (distance[other] == distance[cell] - step);
        previous = leads_here ? other : previous;
      }
      cell = previous;
      path.hexes.push_back(grid_.hex_of(cell));
      if (path.hexes.size() % kCellsBetweenPolls == 0) interrupt_.poll();
    }
    std::reverse(path.hexes.begin(), path.hexes.end());
    return path;
  }

  void erase_tracks() {
    const auto cells = memory_.distance.begin();
    const int reach = grid_.columns_ + 2;
    std::fill(cells + (first_ - reach), cells + (last_ + reach + 1), kUnreached);
  }

 private:
  // A cell that was improved twice is queued twice; its second visit changes nothing.
  template <int kBatch, class Estimate, class Finished>
  void explore(int start, Estimate estimate, Finished finished) {
    Queue& queue = memory_.queue;
    Distance* const distance = memory_.distance.data();
    distance[start] = 0;
    first_ = last_ = start;
    queue.reset(estimate(start), uint64_t{grid_.dearest_} + grid_.cheapest_);
    queue.push(queue.key(), start);
    int until_poll = kCellsBetweenPolls;
    int improved[6 * kBatch];
    while (queue.advance() && !finished(queue.key())) {
      std::vector<int>& lowest = queue.lowest();
      const int taken = static_cast<int>(std::min<size_t>(lowest.size(), kBatch));
      const int* batch = lowest.data() + (lowest.size() - taken);
      const int count =
          grid_.climb_ ? relax<true>(batch, taken, improved) : relax<false>(batch, taken, improved);
      lowest.erase(lowest.end() - taken, lowest.end());
      for (int i = 0; i < count; ++i) {
        queue.push(distance[improved[i]] + estimate(improved[i]), improved[i]);
      }
      if ((until_poll -= taken) < 0) {
        until_poll = kCellsBetweenPolls;
        interrupt_.poll();
      }
    }
  }

  // Lists the neighbours that the batch brings nearer. It has no branch that depends on the map,
  // since a processor would guess most of them wrong.
  template <bool kSloped>
  TACTA_INLINE int relax(const int* batch, int size, int* improved) {
    Distance* const distance = memory_.distance.data();
    const uint32_t* const cost = grid_.cost_.data();
    const ptrdiff_t down = grid_.columns_ + 1;
    const uint32_t climb = grid_.climb_;
    int first = first_, last = last_;
    size_t count = 0;
    for (int i = 0; i < size; ++i) {
      const ptrdiff_t cell = batch[i];
      first = std::min(first, batch[i]);
      last = std::max(last, batch[i]);
      const uint64_t here = distance[cell];
      const unsigned slopes = kSloped ? grid_.slopes_[cell] : 0;
      const auto visit = [&](int side, ptrdiff_t other) {
        const uint32_t step = std::max(cost[other], (slopes >> side & 1) * climb);
        uint64_t offer = here + step;
        // A blocked step alone is enough to reach the 32-bit kUnreached, but not the 64-bit one.
        if constexpr (sizeof(Distance) == 8) offer |= 0 - uint64_t{step == kBlocked};
        const uint64_t known = distance[other];
        distance[other] = static_cast<Distance>(offer < known ? offer : known);
        improved[count] = static_cast<int>(other);
        count += offer < known;
      };
      visit(0, cell - down - 1);
      visit(1, cell - down);
      visit(2, cell - 1);
      visit(3, cell + 1);
      visit(4, cell + down);
      visit(5, cell + down + 1);
    }
    first_ = first;
    last_ = last;
    return static_cast<int>(count);
  }

  const Grid& grid_;
  Memory<Queue>& memory_;
  Interrupt& interrupt_;
  int first_ = 0;  // The lowest and highest cell visited.
  int last_ = 0;
};

Grid::Grid(int rows, int columns, const int32_t* cost, const int64_t* level, int32_t climb,
           Interrupt& interrupt)
    : rows_(rows), columns_(columns) {
  if (rows < 1 || columns < 1 || rows > kMaxSide || columns > kMaxSide) {
    throw OptionError("a grid has 1 to " + std::to_string(kMaxSide) + " rows and columns");
  }
  if (climb < 0) throw OptionError("climb must not be negative");
  const int down = columns + 1;
  std::ranges::copy(std::initializer_list<int>{-down - 1, -down, -1, 1, down, down + 1}, offsets_);
  row_pair_reciprocal_ = (uint64_t{1} << kReciprocalBits) / (2 * down + 1) + 1;

  const size_t cells = cell_of({rows - 1, columns}) + down + 1;
  cost_.reserve(cells);
  uint32_t cheapest = kBlocked, dearest = 1;
  for (int row = 0; row < rows; ++row, cost += columns) {
    poll_at_row(interrupt, row);
    cost_.resize(cell_of({row, columns}), kBlocked);
    uint32_t* out = &cost_[cell_of({row, 0})];
    for (int column = 0; column < columns; ++column) {
      const auto value = static_cast<uint32_t>(cost[column]);
      out[column] = value == 0 ? kBlocked : value;
      cheapest = std::min(cheapest, out[column]);
      dearest = std::max(dearest, value);
    }
  }
  cost_.resize(cells, kBlocked);
  if (dearest > kLargestInt32) throw OptionError("a cost must not be negative");
  cheapest_ = std::min(cheapest, dearest);
  if (level != nullptr && static_cast<uint32_t>(climb) > cheapest_) {
    climb_ = climb;
    mark_slopes(level, interrupt);
  }
  dearest_ = std::max(dearest, climb_);
}

Grid::~Grid() { delete spare_.load(); }

void Grid::mark_slopes(const int64_t* level, Interrupt& interrupt) {
  slopes_.resize(cost_.size());
  for (int row = 0; row < rows_; ++row, level += columns_) {
    poll_at_row(interrupt, row);
    uint8_t* const slopes = &slopes_[cell_of({row, 0})];
    // Marks both ends of the steps from a run of this row to the levels `ahead` further on.
    const auto compare = [&](int side, int begin, int end, int ahead) {
      uint8_t* const others = slopes + offsets_[side];
      for (int column = begin; column < end; ++column) {
        const int differs = level[column] != level[column + ahead];
        slopes[column] |= differs << side;
        others[column] |= differs << (5 - side);
      }
    };
    compare(3, 0, columns_ - 1, 1);
    if (row + 1 == rows_) break;
    const int shift = row & 1;
    compare(4, 1 - shift, columns_, columns_ + shift - 1);
    compare(5, 0, columns_ - shift, columns_ + shift);
  }
}

int Grid::checked_cell(Hex hex, const char* name) const {
  if (hex.row < 0 || hex.row >= rows_ || hex.column < 0 || hex.column >= columns_) {
    throw OptionError(std::string(name) + " " + name_of(hex) + " is outside the grid of " +
                      std::to_string(rows_) + " rows and " + std::to_string(columns_) + " columns");
  }
  return cell_of(hex);
}

Hex Grid::hex_of(int cell) const {
  const int even_row = columns_ + 2;
  const int index = cell - even_row;
  const int pair = static_cast<int>(index * row_pair_reciprocal_ >> kReciprocalBits);
  const int rest = index - pair * (2 * even_row - 1);
  const int odd = rest >= even_row;
  return {2 * pair + odd, rest - odd * even_row};
}

// Runs `job` on a search with the queue that suits the costs. A job that throws leaves its
// workspace dirty, so that one is freed instead of being kept.
template <class Job>
auto Grid::with_search(Interrupt& interrupt, Job job) const {
  std::unique_ptr<Workspace> workspace(spare_.exchange(nullptr));
  if (!workspace) workspace = std::make_unique<Workspace>();
  const auto run = [&](auto search) {
    auto result = job(search);
    search.erase_tracks();
    delete spare_.exchange(workspace.release());
    return result;
  };
  const bool fits_32_bits = uint64_t{dearest_} * rows_ * columns_ < kBlocked;
  return dearest_ <= kDearestForBuckets && fits_32_bits
             ? run(Search<BucketQueue>(*this, *workspace, interrupt))
             : run(Search<RadixQueue>(*this, *workspace, interrupt));
}

std::optional<Path> Grid::path(Hex start, Hex goal, Interrupt& interrupt) const {
  const int from = checked_cell(start, "start");
  const int to = checked_cell(goal, "goal");
  if (cost_[to] == kBlocked && from != to) return std::nullopt;
  return with_search(interrupt, [&](auto& search) {
    search.seek(from, to);
    return search.path_to(to);
  });
}

std::vector<Hex> Grid::reachable(Hex start, int64_t budget, Interrupt& interrupt) const {
  const int from = checked_cell(start, "start");
  if (budget < 0) throw OptionError("budget must not be negative");
  return with_search(interrupt, [&](auto& search) {
    const uint64_t limit = std::min<uint64_t>(budget, search.kUnreached - 1);
    search.flood(from, limit);
    const int radius = static_cast<int>(std::min<uint64_t>(limit / cheapest_, kMaxSide));
    const int left = std::max(start.column - radius, 0);
    const int right = std::min(start.column + radius, columns_ - 1);
    std::vector<Hex> hexes;
    for (int row = search.first_row(), last = search.last_row(); row <= last; ++row) {
      poll_at_row(interrupt, row);
      const auto* distance = search.row(row);
      for (int column = left; column <= right; ++column) {
        if (distance[column] <= limit) hexes.push_back({row, column});
      }
    }
    return hexes;
  });
}

void Grid::distances(Hex start, int32_t* out, Interrupt& interrupt) const {
  const int from = checked_cell(start, "start");
  const bool overflows = with_search(interrupt, [&](auto& search) {
    search.flood(from, kLargestInt32);
    const int columns = columns_;
    int too_far = 0;
    for (int row = 0; row < rows_; ++row, out += columns) {
      poll_at_row(interrupt, row);
      const auto* distance = search.row(row);
      for (int column = 0; column < columns; ++column) {
        too_far |= (distance[column] > kLargestInt32) & (distance[column] != search.kUnreached);
        out[column] = static_cast<int32_t>(distance[column]);
      }
    }
    return too_far != 0;
  });
  if (overflows) {
    throw OptionError("a distance from " + name_of(start) + " exceeds " +
                      std::to_string(kLargestInt32) +
                      ", the largest int32; use smaller costs, or path() and reachable()");
  }
}

}  // namespace tacta::hexgrid
