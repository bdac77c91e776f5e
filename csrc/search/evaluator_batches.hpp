// Growing a tree with a user's evaluator, many positions to a call.
#pragma once

#include "search/run.hpp"
#include "search/tree.hpp"

namespace tacta::search {

class EvaluatorBatches {
 public:
  // Has the root judged.
  EvaluatorBatches(const Problem& problem, World& world, Tree& tree, Evaluator& evaluator,
                   Interrupt& interrupt);

  // Does one batch of at most `most` iterations, and returns their count.
  int run(int64_t most);

 private:
  void record_question(int row);
  void take_answer(int row);

  const Problem& problem_;
  World& world_;
  Tree& tree_;
  Evaluator& evaluator_;
  Interrupt& interrupt_;
  std::vector<Action> legal_;
  // A row for each position of a batch.
  std::vector<Path> paths_;
  std::vector<Seat> movers_;
  std::vector<std::vector<Candidate>> moves_;
  std::vector<int16_t> observations_;  // Or twice as many cells of one byte.
  std::unique_ptr<bool[]> masks_;
  std::vector<float> priors_;
  std::vector<float> values_;
};

}  // namespace tacta::search
