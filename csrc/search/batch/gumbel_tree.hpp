// One game's tree for Gumbel search with sequential halving (Danihelka, Guez, Schrittwieser and
// Silver, 2022), over information sets.
//
// The root's most promising moves contend. A sweep tries each once, and as the budget is spent the
// worse half drops out. The descents of a sweep share no node but the root, so any number of them
// may wait for a judgement together, with the same result.
#pragma once

#include <span>
#include <vector>

#include "search/arena.hpp"
#include "search/batch/answers.hpp"
#include "search/plan.hpp"
#include "search/world.hpp"

namespace tacta::search {

// A thread's own buffers, each with room for every action.
struct Scratch {
  explicit Scratch(int num_actions) : actions(num_actions), candidates(num_actions) {}

  std::vector<Action> actions;
  std::vector<Candidate> candidates;
};

double gumbel_noise(Rng& rng);

// Only its constructor and `analysis` throw.
class GumbelTree {
 public:
  struct Node;

  struct Edge {
    Action action;
    float prior;
    int64_t visits = 0;
    double total = 0;       // Of the mover's returns.
    Node* first = nullptr;  // A list of the situations that the move has led to.

    double mean() const { return total / static_cast<double>(visits); }
  };

  struct Node {
    uint64_t situation = 0;
    Node* next = nullptr;
    Node* parent = nullptr;
    Edge* way_in = nullptr;
    const Answer* answer = nullptr;  // Null until it is judged, or if the answer was not kept.
    std::span<Edge> edges;           // Ascending. Empty until its second visit.
    float value = 0;                 // The mover's, as judged.
    Seat mover = kNobody;
  };

  // One iteration's way to a position that is to be judged.
  struct Descent {
    Node* parent;  // Null if the position is the root.
    Edge* edge;
    Node* leaf;  // Null if the game is over or the tree is full.
    Rng rng;     // What is left of the stream that made the guess.
  };

  struct Settings {
    int64_t iterations;
    int contenders;  // The most that the first sweep has.
    bool explore;
    size_t memory;
    std::span<const Action> studied{};  // They never drop out.
  };

  // The root's moves are kept whatever `memory` says.
  GumbelTree(World& world, uint64_t seed, const Settings& settings, Scratch& scratch);

  // Takes the world to the next position that is to be judged. False if that must wait for other
  // descents, or if the search is over. `time_spent` is a share of the budget.
  bool start(Descent& descent, World& world, double time_spent, Scratch& scratch);
  // With the world as `start` left it. A finished game needs no answer.
  void finish(Descent& descent, World& world, const Answer* answer, Scratch& scratch);
  bool is_over() const { return over_; }
  // Of what every descent reads. Another thread may be searching meanwhile.
  TACTA_INLINE void prefetch() const {
    prefetch_bytes(contenders_.data(), 16 * sizeof(Contender));
    prefetch_bytes(root_edges_.data(), static_cast<int>(root_edges_.size() * sizeof(Edge)));
  }

  // The rest are for a search that is over.
  std::span<const Edge> moves() const { return root_edges_; }
  Action choice() const;
  // Writes the improved policy over `moves()`, and returns the mover's value under it.
  float write_weights(float* weights) const;

  // At any time. It has no moves until one has been judged.
  Analysis analysis(World& world) const;
  size_t bytes() const { return arena_.bytes(); }

 private:
  struct Contender {
    Edge* edge;
    double merit;  // Before any search: the logarithm of its prior, with noise.
    double score;
  };

  void expand(Node& node, Edge* edges, const Answer& answer, World& world, Scratch& scratch);
  void enter_contenders();
  void rank_contenders();
  void keep_contenders(size_t best);
  void begin_sweep(double time_spent);

  const uint64_t seed_;
  const Settings settings_;
  Arena arena_;
  Node root_;
  std::vector<Edge> root_edges_;
  std::vector<Contender> contenders_;  // Best first.
  int halvings_ = 0;
  int stages_ = 1;
  int swept_ = 0;  // The contenders that this sweep has started.
  int waiting_ = 0;
  int64_t started_ = 0;
  int64_t least_ = 1;  // The iterations that it takes whatever the budget.
  bool over_ = false;
};

}  // namespace tacta::search
