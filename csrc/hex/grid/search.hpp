// Dijkstra's search, or A* when it has a goal. It costs time only for the lines that it touches.
#pragma once

#include <limits>

#include "core/bits.hpp"
#include "hex/grid/grid.hpp"
#include "hex/grid/queues.hpp"

namespace tacta::hexgrid {

inline constexpr int kCellsBetweenPolls = 1 << 15;

// Between searches, every cell is unreached and unmarked.
template <class Queue>
struct Memory {
  Queue queue;
  std::vector<typename Queue::Distance> distance;
  std::vector<uint8_t> marks;
  std::vector<int> marked;
};

// A lower bound on the cost from a spot to any that is at most `within` steps from a goal.
struct Estimate {
  Axial goal;
  int64_t within;
  uint64_t cheapest;

  uint64_t operator()(Axial spot) const {
    return cheapest * std::max<int64_t>(steps_of(goal - spot) - within, 0);
  }
};

template <class Queue>
class Search {
 public:
  using Distance = typename Queue::Distance;
  static constexpr Distance kUnreached = std::numeric_limits<Distance>::max();

  Search(const Terrain& terrain, Memory<Queue>& memory, Interrupt& interrupt)
      : terrain_(terrain), memory_(memory), interrupt_(interrupt) {
    grow_to(terrain.cost.size(), memory.distance, kUnreached, interrupt);
    grow_to(terrain.cost.size(), memory.marks, uint8_t{0}, interrupt);
  }

  // Before the search, for an area that holds every hex that matters to it.
  void avoid(const Obstacles& obstacles, const Area& area) {
    for (const Mark kind : {kBlocked, kStop}) {
      (kind == kStop ? obstacles.stop : obstacles.blocked)
          .for_each(area, terrain_.columns, interrupt_,
                    [&](Hex hex) { mark(terrain_.cell_of(hex), kind); });
    }
  }

  // Settles every cell within `budget` of a source.
  void flood(std::span<const int> sources, uint64_t budget, bool reverse = false) {
    reverse_ = reverse;
    // Wide batches keep the processor busy with cells that do not depend on each other.
    explore<64>(
        sources, [](int) { return uint64_t{0}; }, [=](uint64_t key) { return key > budget; });
  }

  // The cost of the cheapest way to where the estimate is 0, or kUnreached. Every cell whose
  // distance and estimate add up to less is settled.
  Distance seek(int start, const Estimate estimate) {
    Distance best = kUnreached;
    // Narrow batches, newest first, run straight to the goal across open ground.
    explore<4>(
        {&start, 1},
        [&](int cell) {
          const uint64_t rest = estimate(terrain_.spot_in(cell));
          if (rest == 0) best = std::min(best, memory_.distance[cell]);
          return rest;
        },
        [&](uint64_t key) { return best != kUnreached && key >= best; });
    return best;
  }

  const Distance* distances() const { return memory_.distance.data(); }
  const uint8_t* marks() const { return memory_.marks.data(); }
  Area touched() const { return terrain_.around_cells(first_, last_); }

  void mark(int cell, Mark kind) {
    if (memory_.marks[cell] == 0) memory_.marked.push_back(cell);
    memory_.marks[cell] |= kind;
  }

  void erase_tracks() {
    for (int cell : memory_.marked) memory_.marks[cell] = 0;
    memory_.marked.clear();
    if (last_ == 0) return;
    const auto cells = memory_.distance.begin();
    std::fill(cells + (first_ - terrain_.stride), cells + (last_ + terrain_.stride + 1),
              kUnreached);
  }

 private:
  // What a step's cost depends on: the hex entered; that and the slope; or anything.
  enum class Steps { kPlain, kSloped, kAny };

  // There must be a source, and all must have one estimate. A cell that was improved twice is
  // queued twice; its second visit changes nothing.
  template <int kBatch, class Rest, class Finished>
  void explore(std::span<const int> sources, Rest rest, Finished finished) {
    Queue& queue = memory_.queue;
    Distance* const distance = memory_.distance.data();
    queue.reset(rest(sources[0]), uint64_t{terrain_.dearest} + terrain_.cheapest);
    first_ = last_ = sources[0];
    for (int source : sources) {
      distance[source] = 0;
      memory_.marks[source] &= static_cast<uint8_t>(~kStop);
      queue.push(queue.key(), source);
    }
    const bool plain = !reverse_ && memory_.marked.empty() && terrain_.edges.empty();
    int until_poll = kCellsBetweenPolls;
    int improved[6 * kBatch];
    while (queue.advance() && !finished(queue.key())) {
      std::vector<int>& lowest = queue.lowest();
      const int taken = static_cast<int>(std::min<size_t>(lowest.size(), kBatch));
      const int* batch = lowest.data() + (lowest.size() - taken);
      const int count = !plain           ? relax<Steps::kAny>(batch, taken, improved)
                        : terrain_.climb ? relax<Steps::kSloped>(batch, taken, improved)
                                         : relax<Steps::kPlain>(batch, taken, improved);
      lowest.erase(lowest.end() - taken, lowest.end());
      for (int i = 0; i < count; ++i) {
        queue.push(distance[improved[i]] + rest(improved[i]), improved[i]);
      }
      if ((until_poll -= taken) < 0) {
        until_poll = kCellsBetweenPolls;
        interrupt_.poll();
      }
    }
  }

  // Lists the neighbours that the batch brings nearer. But for kAny, it has no branch that depends
  // on the map, since a processor would guess most of them wrong.
  template <Steps kSteps>
  TACTA_INLINE int relax(const int* batch, int size, int* improved) {
    Distance* const distance = memory_.distance.data();
    const uint8_t* const marks = memory_.marks.data();
    const uint32_t* const cost = terrain_.cost.data();
    const ptrdiff_t stride = terrain_.stride;
    const uint32_t climb = terrain_.climb;
    int first = first_, last = last_;
    size_t count = 0;
    for (int i = 0; i < size; ++i) {
      const ptrdiff_t cell = batch[i];
      first = std::min(first, batch[i]);
      last = std::max(last, batch[i]);
      const uint64_t here = distance[cell];
      const unsigned slopes = kSteps == Steps::kSloped ? terrain_.slopes[cell] : 0;
      const auto visit = [&](int side, ptrdiff_t other) {
        const uint32_t step =
            kSteps == Steps::kAny
                ? terrain_.spread(batch[i], side, reverse_, marks[cell], marks[other])
                : std::max(cost[other], (slopes >> side & 1) * climb);
        uint64_t offer = here + step;
        // A barred step alone is enough to reach the 32-bit kUnreached, but not the 64-bit one.
        if constexpr (sizeof(Distance) == 8) offer |= 0 - uint64_t{step == kBarred};
        const uint64_t known = distance[other];
        distance[other] = static_cast<Distance>(offer < known ? offer : known);
        improved[count] = static_cast<int>(other);
        count += offer < known;
      };
      visit(0, cell - stride);
      visit(1, cell - stride + 1);
      visit(2, cell - 1);
      visit(3, cell + 1);
      visit(4, cell + stride - 1);
      visit(5, cell + stride);
    }
    first_ = first;
    last_ = last;
    return static_cast<int>(count);
  }

  const Terrain& terrain_;
  Memory<Queue>& memory_;
  Interrupt& interrupt_;
  bool reverse_ = false;
  int first_ = 0;  // The lowest and highest cell visited; 0 before the search.
  int last_ = 0;
};

}  // namespace tacta::hexgrid
