// A search of many positions of one game, judged by the caller: see search/batch/batch.hpp.
#pragma once

#include <functional>

#include "game/bots/root.hpp"
#include "search/batch/batch.hpp"

namespace tacta {

class BatchSearch {
 public:
  // It asks for a copy of each position in turn. They must be live and have the same rules. Each
  // game's luck comes from the plan's seed and its own index.
  BatchSearch(size_t count, const std::function<std::unique_ptr<Position>(size_t)>& position_at,
              const search::BatchPlan& plan, Interrupt& interrupt);

  const Position& model() const { return roots_.front().guess(); }
  search::Batch& batch() { return *batch_; }
  const search::Batch& batch() const { return *batch_; }
  // From a value for each mover, those that `tell` takes: its team shares it, and the others pay.
  std::vector<float> values_by_seat(std::span<const Seat> movers, const float* values) const;
  // At any time. It has no moves until one has been judged.
  search::Analysis analysis(size_t game) const;

 private:
  search::Plan plan_;
  std::vector<Root> roots_;
  std::unique_ptr<search::Batch> batch_;
};

}  // namespace tacta
