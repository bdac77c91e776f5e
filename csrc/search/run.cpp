#include "search/run.hpp"

#include <algorithm>

#include "core/threads/parallel.hpp"
#include "search/tree.hpp"
#include "search/walks.hpp"

namespace tacta::search {
namespace {

constexpr double kSecondsBetweenReports = 0.01;

// Threads share nothing while they search, which keeps a seeded search repeatable.
struct Searcher {
  Searcher(const Problem& problem, const Plan& plan, int index, int trees)
      : world(problem.make_world()),
        tree(*world, plan, Rng(plan.seed, index).next(), plan.memory / trees),
        left(plan.most_iterations() / trees + (index < plan.most_iterations() % trees)) {}

  std::unique_ptr<World> world;
  Tree tree;
  int64_t left;  // Of its iterations.
};

double worth(const RankedMove& move) {
  return move.value + kMarginWeight * move.margin.value_or(0);
}

class Run {
 public:
  // Iterations are shared among a tree for each thread that was asked for, whatever the machine
  // has, so that a seeded search repeats everywhere.
  Run(const Problem& problem, const Plan& plan, Interrupt& interrupt, const Monitor* monitor)
      : problem_(problem),
        plan_(plan),
        interrupt_(interrupt),
        monitor_(monitor),
        searchers_(plan.iterations ? std::min<int64_t>(plan.threads, plan.iterations)
                                   : usable_threads(plan.threads)) {}

  // Searches until the watch says `until`, and returns whether iterations are left.
  bool advance(const Stopwatch& watch, double until) {
    const int trees = static_cast<int>(searchers_.size());
    run_on_threads(trees, interrupt_, [&](Worker& worker) {
      const auto may_go_on = [&] {
        return worker.may_go_on() && !(monitor_ && monitor_->is_stopped());
      };
      // A tree that starts after the deadline would only make the search later.
      if (worker.index() > 0 && (watch.seconds() >= until || !may_go_on())) return;
      Searcher& searcher = searcher_at(worker.index());
      // It stops when another iteration would end further from the deadline than this one did.
      for (double before = watch.seconds(); searcher.left > 0 || searcher.tree.owes_a_look();) {
        searcher.tree.iterate();
        --searcher.left;
        const double now = watch.seconds();
        const bool is_due = now + (now - before) / 2 >= until;
        if (!may_go_on() || (is_due && !searcher.tree.owes_a_look())) return;
        before = now;
      }
    });
    return std::ranges::any_of(searchers_, [](auto& each) { return !each || each->left > 0; });
  }

  Analysis report() const {
    Analysis analysis;
    analysis.moves = ranked_moves();
    const Searcher& first = *searchers_.front();
    analysis.line = expected_line(*first.world, first.tree.root().edges, analysis.moves[0].action);
    analysis.line_seed = plan_.seed;
    analysis.studied = plan_.studied;
    analysis.goal = plan_.goal;
    for (const RankedMove& move : analysis.moves) analysis.iterations += move.visits;
    for (const auto& searcher : searchers_)
      analysis.memory += searcher ? searcher->tree.bytes() : 0;
    return analysis;
  }

 private:
  Searcher& searcher_at(int index) {
    std::unique_ptr<Searcher>& searcher = searchers_[index];
    if (searcher) return *searcher;
    searcher =
        std::make_unique<Searcher>(problem_, plan_, index, static_cast<int>(searchers_.size()));
    return *searcher;
  }

  // Every tree's root has the same moves in the same order.
  std::vector<RankedMove> tried_moves() const {
    const Searcher& first = *searchers_.front();
    std::vector<RankedMove> moves;
    for (size_t index = 0; index < first.tree.root().edges.size(); ++index) {
      int64_t visits = 0;
      Tree::Account sum;
      for (const auto& searcher : searchers_) {
        if (!searcher) continue;
        visits += searcher->tree.root().edges[index].visits;
        sum.returns += searcher->tree.accounts()[index].returns;
        sum.margins += searcher->tree.accounts()[index].margins;
      }
      if (visits == 0) continue;
      const auto count = static_cast<double>(visits);
      const Edge& edge = first.tree.root().edges[index];
      moves.push_back({edge.action, visits, sum.returns / count, {}, most_tried_after(edge)});
      if (first.tree.weighs_margins()) moves.back().margin = sum.margins / count;
    }
    return moves;
  }

  // Visits rank the moves. But a studied move has its visits whatever it is worth, so then the
  // well-tried moves go by their worth.
  std::vector<RankedMove> ranked_moves() const {
    std::vector<RankedMove> moves = tried_moves();
    std::ranges::stable_sort(moves, std::greater(), [](const RankedMove& move) {
      return std::pair(move.visits, worth(move));
    });
    if (plan_.studied.empty()) return moves;
    const int64_t most = moves.front().visits;
    const auto rest =
        std::ranges::find_if(moves, [most](auto& move) { return 3 * move.visits < most; });
    std::ranges::stable_sort(moves.begin(), rest, std::greater(), worth);
    return moves;
  }

  const Problem& problem_;
  const Plan& plan_;
  Interrupt& interrupt_;
  const Monitor* const monitor_;
  std::vector<std::unique_ptr<Searcher>> searchers_;  // Null until they start.
};

}  // namespace

Slices in_slices(const Problem& problem, const Plan& plan, Interrupt& interrupt,
                 const Monitor* monitor) {
  return [watch = Stopwatch(), deadline = plan.most_seconds(), monitor, goes_on = true,
          search = std::make_shared<Run>(problem, plan, interrupt,
                                         monitor)]() mutable -> std::optional<Analysis> {
    if (!goes_on) return std::nullopt;
    // The first reports come sooner.
    const double now = watch.seconds(), until = now + std::min(now, kSecondsBetweenReports);
    goes_on = search->advance(watch, std::min(until, deadline)) && until < deadline;
    Analysis analysis = search->report();
    analysis.seconds = watch.seconds();
    goes_on &= analysis.seconds < deadline && !(monitor && monitor->is_stopped());
    return analysis;
  };
}

Analysis run(const Problem& problem, const Plan& plan, Interrupt& interrupt, Monitor* monitor) {
  if (monitor) {
    const Slices next = in_slices(problem, plan, interrupt, monitor);
    while (std::optional<Analysis> analysis = next()) monitor->report(std::move(*analysis));
    return *monitor->latest();
  }
  const Stopwatch watch;
  std::optional<Run> search(std::in_place, problem, plan, interrupt, nullptr);
  search->advance(watch, plan.most_seconds());
  Analysis analysis = search->report();
  search.reset();
  analysis.seconds = watch.seconds();
  return analysis;
}

}  // namespace tacta::search
