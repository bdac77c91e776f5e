// Searches of many positions, which ask for their judgements together.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "core/choices.hpp"
#include "core/threads/pool.hpp"
#include "search/batch/fingerprint.hpp"
#include "search/batch/gumbel_tree.hpp"
#include "search/run.hpp"

namespace tacta::search {

struct BatchPlan {
  Plan plan;  // Its budgets are each game's, and its memory is for them all. Its seed is not used.
  bool explore = false;
  int batch_size = 1;  // The most rows of a batch, unless there are more games than that.
};

// The caller's arrays, with a row for each leaf.
struct LeafArrays {
  Seat* movers;
  void* observations;
  ChoiceArrays choices;
};

// A row for each game. `legal` and `weights` are `width` wide, padded with kUnlisted and zeros.
struct FoundArrays {
  Action* actions;
  Action* legal;
  float* weights;
  float* values;
};

// The order is `gather`, `write_leaves` and `tell` until `gather` finds no rows, then
// `write_found`. Any other throws Error. A call that throws, or is interrupted, may be made again
// and loses nothing. One call at a time. No result depends on the threads.
class Batch {
 public:
  struct Leaves {
    int rows;
    int64_t moves;  // Of all rows.
  };

  struct Shape {
    int rows;
    int width;
  };

  // Then `add` each of `count` games, which have the sizes of `problem`. Throws OptionError unless
  // they fit in the plan's memory.
  Batch(const Problem& problem, size_t count, const BatchPlan& plan);
  void add(const Problem& problem, uint64_t seed);

  // Searches until every game waits for a judgement or is done.
  Leaves gather(Interrupt& interrupt);
  void write_leaves(const LeafArrays& arrays, Interrupt& interrupt);
  // What was written and waits to be told.
  Leaves asked() const;
  // `priors` has a weight for each move, and `values` a return for each row and seat, clockwise
  // from the mover. Null leaves a part to the guide. Throws OptionError, starting with `source`,
  // for a number out of range.
  void tell(const char* source, const float* priors, const float* values);

  Shape found_shape() const;
  void write_found(const FoundArrays& arrays) const;
  // At any time, in a spare world of that game.
  Analysis analysis(size_t game, World& world) const;

  // Of the games, the trees and the answers. At most the plan's memory.
  size_t bytes() const;

 private:
  enum class Stage { kSearching, kGathered, kAsked, kOver };

  // Carries one descent at a time.
  struct Walker {
    std::unique_ptr<World> world;
    std::vector<uint32_t> observation;
    GumbelTree::Descent descent{};
    KeptActions legal;
  };

  // What a walker waits for. The calling thread goes through these alone, so they lie together.
  struct Question {
    Walker* walker;
    uint64_t key = 0;
    const Answer* answer = nullptr;
    int moves = 0;
    bool is_open = false;
  };

  struct Inquiry {
    Inquiry(std::vector<Walker> own, uint64_t seed, const GumbelTree::Settings& settings,
            Scratch& scratch)
        : walkers(std::move(own)), tree(*walkers[0].world, seed, settings, scratch) {}

    std::vector<Walker> walkers;
    GumbelTree tree;
  };

  struct Row {
    const Walker* walker;
    Answer* answer;
    int64_t offset;  // Of its moves.
  };

  template <class Visit>
  void share_out(size_t count, Interrupt& interrupt, Visit visit);
  bool advance(size_t game, double time_spent, Scratch& scratch);
  void prefetch(const Walker& walker, bool from_root) const;
  void look_up(Question& question, Scratch& scratch) const;
  void list_rows();
  void require(Stage stage) const;

  const Stopwatch watch_;
  const double seconds_;
  const int players_;
  const size_t observation_bytes_;
  const Fingerprint fingerprint_;
  const size_t features_;
  const int walkers_;
  const size_t fixed_bytes_;
  const std::vector<Action> studied_;
  const GumbelTree::Settings settings_;
  Answers answers_;
  std::deque<Inquiry> games_;
  std::vector<uint8_t> can_go_on_;   // By game.
  std::vector<Question> questions_;  // By game, and then by walker.
  std::vector<Row> rows_;
  std::vector<float> told_;
  int64_t moves_ = 0;
  Stage stage_ = Stage::kSearching;
  ThreadPool pool_;
  std::vector<Scratch> scratch_;
};

}  // namespace tacta::search
