#include "search/evaluator_batches.hpp"

#include <algorithm>

#include "search/judgement.hpp"

namespace tacta::search {

EvaluatorBatches::EvaluatorBatches(const Problem& problem, World& world, Tree& tree,
                                   Evaluator& evaluator, Interrupt& interrupt)
    : problem_(problem),
      world_(world),
      tree_(tree),
      evaluator_(evaluator),
      interrupt_(interrupt),
      legal_(problem.num_actions),
      paths_(evaluator.batch_size()),
      movers_(paths_.size()),
      moves_(paths_.size()),
      observations_((paths_.size() * problem.observation_bytes + 1) / 2),
      masks_(new bool[paths_.size() * problem.num_actions]),
      priors_(paths_.size() * problem.num_actions),
      values_(paths_.size() * problem.players) {
  run(1);
}

int EvaluatorBatches::run(int64_t most) {
  const int iterations = static_cast<int>(std::min<int64_t>(most, std::ssize(paths_)));
  int rows = 0;
  for (int iteration = 0; iteration < iterations; ++iteration) {
    interrupt_.poll();
    Path& path = paths_[rows];
    tree_.descend(path, false);
    if (world_.to_move() == kNobody) {
      tree_.back_up(path, {world_.judge(path.rng).returns});
    } else {
      record_question(rows++);
    }
  }
  if (rows > 0) {
    evaluator_.evaluate(
        {rows, movers_.data(), observations_.data(), masks_.get(), priors_.data(), values_.data()});
  }
  for (int row = 0; row < rows; ++row) take_answer(row);
  return iterations;
}

void EvaluatorBatches::record_question(int row) {
  movers_[row] = world_.to_move();
  world_.observe(reinterpret_cast<std::byte*>(observations_.data()) +
                 row * problem_.observation_bytes);
  bool* const mask = masks_.get() + static_cast<size_t>(row) * problem_.num_actions;
  std::fill_n(mask, problem_.num_actions, false);
  moves_[row].clear();
  for (Action action : world_.legal_actions(legal_.data())) {
    mask[action] = true;
    moves_[row].push_back({action, 0});
  }
}

void EvaluatorBatches::take_answer(int row) {
  for (Candidate& move : moves_[row]) {
    move.score = priors_[static_cast<size_t>(row) * problem_.num_actions + move.action];
    check_prior("evaluator", move.score);
  }
  const std::span values(&values_[row * problem_.players], problem_.players);
  for (float value : values) check_value("evaluator", value);
  const Path& path = paths_[row];
  if (path.leaf && path.leaf->edges.empty()) tree_.expand(*path.leaf, moves_[row]);
  tree_.back_up(path, {by_seat(values, movers_[row])});
}

}  // namespace tacta::search
