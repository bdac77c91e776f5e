// One thread's tree of information sets, in a bounded amount of memory.
#pragma once

#include <span>
#include <vector>

#include "search/arena.hpp"
#include "search/world.hpp"

namespace tacta::search {

struct Node;

struct Edge {
  Action action;
  float prior;
  int pending = 0;  // Visits whose results are still to come.
  int64_t visits = 0;
  double total = 0;       // Of the mover's returns.
  Node* first = nullptr;  // A list of the situations that the move has led to.

  int64_t started() const { return visits + pending; }
  double mean() const { return total / static_cast<double>(visits); }
};

struct Node {
  uint64_t situation = 0;
  Node* next = nullptr;
  std::span<Edge> edges;  // By falling prior. Empty until the node is expanded.
  int64_t visits = 0;
  double total = 0;  // Of the mover's returns, and of their squares.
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
  Node* leaf = nullptr;  // Null if the game is over or the tree is full.
  Rng rng;               // What is left of the stream that made the guess.
};

class Tree {
 public:
  // The root's moves are kept whatever `memory` says.
  Tree(World& world, uint64_t seed, size_t memory);

  // One iteration with the game's own guide.
  void iterate();

  // The parts of an iteration, for a caller that judges positions in batches. `descend` leaves the
  // world at the path's end. The first path is the root alone, unless the guide may expand nodes.
  void descend(Path& path, bool guided);
  // `moves` hold weights, which need not add up to 1.
  void expand(Node& node, std::span<Candidate> moves);
  void back_up(const Path& path, const Returns& returns);

  const Node& root() const { return root_; }
  size_t bytes() const { return arena_.bytes(); }

 private:
  void expand_by_guide(Node& node);

  World& world_;
  uint64_t seed_;
  Arena arena_;
  std::vector<Candidate> candidates_;
  std::vector<Edge> root_edges_;
  Node root_;
  Path path_;
};

}  // namespace tacta::search
