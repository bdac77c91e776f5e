#include "search/run.hpp"

#include <algorithm>

#include "core/threads/parallel.hpp"
#include "search/evaluator_batches.hpp"
#include "search/tree.hpp"
#include "search/walks.hpp"

namespace tacta::search {
namespace {

// Threads share nothing while they search, which keeps a seeded search repeatable.
struct Searcher {
  Searcher(const Problem& problem, uint64_t seed, size_t memory)
      : world(problem.make_world()), tree(*world, seed, memory) {}

  std::unique_ptr<World> world;
  Tree tree;
};

using Searchers = std::vector<std::unique_ptr<Searcher>>;

// Calls `step(most)`, which returns how many iterations it did, at least once. It stops when
// another step would end further from the deadline than this one did.
template <class Step>
void spend(int64_t iterations, double seconds, const Stopwatch& watch, Worker& worker, Step step) {
  for (double before = watch.seconds();;) {
    iterations -= step(iterations);
    const double now = watch.seconds();
    if (iterations == 0 || now + (now - before) / 2 >= seconds || !worker.may_go_on()) return;
    before = now;
  }
}

// Every tree's root has the same moves in the same order.
std::vector<RankedMove> rank_moves(const Searchers& searchers) {
  std::vector<RankedMove> moves;
  for (size_t index = 0; index < searchers.front()->tree.root().edges.size(); ++index) {
    Edge sum{};
    for (const auto& searcher : searchers) {
      const Edge& edge = searcher->tree.root().edges[index];
      sum.action = edge.action;
      sum.visits += edge.visits;
      sum.total += edge.total;
    }
    if (sum.visits > 0) moves.push_back({sum.action, sum.visits, sum.mean()});
  }
  std::ranges::stable_sort(moves, std::greater(), [](const RankedMove& move) {
    return std::pair(move.visits, move.value);
  });
  return moves;
}

}  // namespace

Analysis run(const Problem& problem, const Plan& plan, Interrupt& interrupt, Evaluator* evaluator) {
  const Stopwatch watch;
  const int64_t iterations = plan.most_iterations();
  const double seconds = plan.most_seconds();
  // Iterations are shared among a tree for each thread that was asked for, whatever the machine
  // has, so that a seeded search repeats everywhere.
  const int trees = plan.iterations ? static_cast<int>(std::min<int64_t>(plan.threads, iterations))
                                    : usable_threads(plan.threads);

  Searchers searchers(trees);
  run_on_threads(trees, interrupt, [&](Worker& worker) {
    const int index = worker.index();
    // A tree that starts after the deadline would only make the search later.
    if (index > 0 && (watch.seconds() >= seconds || !worker.may_go_on())) return;
    const int64_t share = iterations / trees + (index < iterations % trees);
    searchers[index] =
        std::make_unique<Searcher>(problem, Rng(plan.seed, index).next(), plan.memory / trees);
    Searcher& searcher = *searchers[index];
    if (evaluator) {
      EvaluatorBatches batches(problem, *searcher.world, searcher.tree, *evaluator, interrupt);
      spend(share, seconds, watch, worker, [&](int64_t most) { return batches.run(most); });
    } else {
      spend(share, seconds, watch, worker, [&](int64_t) { return searcher.tree.iterate(), 1; });
    }
  });
  std::erase(searchers, nullptr);

  Analysis analysis;
  analysis.moves = rank_moves(searchers);
  const Searcher& first = *searchers.front();
  analysis.line = expected_line(*first.world, first.tree.root().edges, analysis.moves[0].action);
  for (const RankedMove& move : analysis.moves) analysis.iterations += move.visits;
  for (const auto& searcher : searchers) analysis.memory += searcher->tree.bytes();
  searchers.clear();
  analysis.seconds = watch.seconds();
  return analysis;
}

}  // namespace tacta::search
