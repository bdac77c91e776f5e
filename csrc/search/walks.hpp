// Ways down a tree, whatever else its nodes and edges hold.
#pragma once

#include <algorithm>

#include "search/arena.hpp"
#include "search/plan.hpp"
#include "search/world.hpp"

namespace tacta::search {

// The link that holds `situation` among those that `edge` has led to, or else the null
// link at their end.
template <class Edge>
auto& link_to(Edge& edge, uint64_t situation) {
  auto* link = &edge.first;
  while (*link && (*link)->situation != situation) link = &(*link)->next;
  return *link;
}

// The node for the world, which has just played `edge`. Null if it is new and there is no room.
template <class Node, class Edge>
Node* child_of(Edge& edge, World& world, Arena& arena) {
  const uint64_t situation = world.situation();
  Node*& link = link_to(edge, situation);
  if (!link && (link = arena.allocate<Node>(1))) {
    link->situation = situation;
    link->mover = world.to_move();
  }
  return link;
}

// For RankedMove::next.
template <class Edge>
Action most_tried_after(const Edge& edge) {
  if (!edge.first || edge.first->edges.empty()) return kUnlisted;
  const Edge& next = *std::ranges::max_element(edge.first->edges, {}, &Edge::visits);
  return next.visits > 0 ? next.action : kUnlisted;
}

// The most visited moves after `first`, as far as the tree has met the world's own chance.
template <class Edge>
std::vector<Step> expected_line(World& world, std::span<Edge> root_edges, Action first) {
  world.rewind();
  std::vector<Step> line;
  Edge* edge = &*std::ranges::find(root_edges, first, &Edge::action);
  do {
    line.push_back({world.to_move(), edge->action});
    world.play(edge->action);
    if (world.to_move() == kNobody) break;
    const auto* node = link_to(*edge, world.situation());
    if (!node || node->edges.empty()) break;
    edge = &*std::ranges::max_element(node->edges, {}, &Edge::visits);
  } while (edge->visits > 0);
  return line;
}

}  // namespace tacta::search
