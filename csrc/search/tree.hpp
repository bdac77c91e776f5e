// One thread's tree of information sets, in a bounded amount of memory.
#pragma once

#include <span>
#include <vector>

#include "search/arena.hpp"
#include "search/plan.hpp"
#include "search/world.hpp"

namespace tacta::search {

struct Node;

struct Edge {
  Action action;
  float prior;
  int64_t visits = 0;
  double total = 0;       // Of the outlooks' worth to the mover.
  Node* first = nullptr;  // A list of the situations that the move has led to.

  double mean() const { return total / static_cast<double>(visits); }
};

struct Node {
  uint64_t situation = 0;
  Node* next = nullptr;
  std::span<Edge> edges;  // By falling prior. Empty until the node is expanded.
  int64_t visits = 0;
  double total = 0;  // Of the outlooks' worth to the mover, and of its squares.
  double squares = 0;
  Seat mover = kNobody;
};

// The way from the root to a position that is to be judged.
struct Path {
  struct Link {
    Node* node;
    Edge* edge;
  };

  std::vector<Link> links;
  Node* leaf = nullptr;   // Null if the game is over or the tree is full.
  Rng rng;                // What is left of the stream that made the guess.
  bool is_study = false;  // Its first move was not the search's own choice.
};

class Tree {
 public:
  // The sums of the mover's outlooks after a root move.
  struct Account {
    double returns = 0;
    double margins = 0;
  };

  // `plan` outlives it. The root's moves are kept whatever `memory` says.
  Tree(World& world, const Plan& plan, uint64_t seed, size_t memory);

  void iterate();

  // Whether the root's first move, or a studied one, has yet to be tried.
  bool owes_a_look() const;
  bool weighs_margins() const { return weighs_margins_; }
  const Node& root() const { return root_; }
  // In the order of the root's edges.
  const std::vector<Account>& accounts() const { return accounts_; }
  size_t bytes() const { return arena_.bytes(); }

 private:
  // Leaves the world at the end of `path_`.
  void descend();
  void back_up(const Outlook& outlook);
  void expand(Node& node);
  void expand_root(std::span<const Candidate> offered);
  void blur(std::span<Candidate> moves) const;
  Edge* overdue_study() const;
  bool is_decided() const;
  Edge& select_at_root();

  World& world_;
  const Plan& plan_;
  int players_;
  bool weighs_margins_;
  uint64_t seed_;
  Arena arena_;
  std::vector<Candidate> candidates_;
  std::vector<Edge> root_edges_;
  std::vector<Account> accounts_;
  std::vector<Edge*> studied_;
  int64_t most_visits_ = 0;  // Of any root edge.
  Node root_;
  Path path_;
};

}  // namespace tacta::search
