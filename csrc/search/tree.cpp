#include "search/tree.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <new>

#include "search/walks.hpp"

namespace tacta::search {
namespace {

constexpr size_t kBlockBytes = 32 * 1024;

constexpr float kExploration = 4.5f;
// How much worse than its node a move is taken to be before its first visit, in deviations.
constexpr float kUntriedPenalty = 0.3f;
// Before a node has results, their deviation is taken to be this.
constexpr float kFirstDeviation = 0.1f;
// The share of the root's prior that is spread evenly, so that a long search tries every move.
constexpr float kEvenShare = 0.05f;
constexpr int kGuidedMovesBelowRoot = 12;

// PUCT (Rosin, 2011), with exploration in proportion to the deviation of the node's results. So one
// constant serves both games, and close positions as well as those that are nearly won.
Edge& select(const Node& node) {
  if (node.visits == 0 || node.edges.size() == 1) return node.edges.front();
  const double visits = static_cast<double>(node.visits);
  const double mean = node.total / visits;
  const double scatter = std::max(0.0, node.squares - node.total * mean);
  const double deviation = std::sqrt((scatter + kFirstDeviation * kFirstDeviation) / visits);
  const double bonus = kExploration * deviation * std::sqrt(visits);
  Edge* best = nullptr;
  double best_urgency = -std::numeric_limits<double>::infinity();
  for (Edge& edge : node.edges) {
    const double value = edge.visits ? edge.mean() : mean - kUntriedPenalty * deviation;
    const double urgency = value + bonus * edge.prior / static_cast<double>(edge.started() + 1);
    if (urgency > best_urgency) {
      best = &edge;
      best_urgency = urgency;
    }
    if (edge.started() == 0) break;  // The rest are untried too, with lower priors.
  }
  return *best;
}

bool ranks_before(const Candidate& one, const Candidate& other) {
  return one.score != other.score ? one.score > other.score : one.action < other.action;
}

}  // namespace

Tree::Tree(World& world, uint64_t seed, size_t memory)
    : world_(world), seed_(seed), arena_(memory, kBlockBytes), candidates_(world.num_actions()) {}

void Tree::expand(Node& node, std::span<Candidate> moves) {
  const bool is_root = &node == &root_;
  if (is_root) root_edges_.resize(moves.size());
  Edge* const edges = is_root ? root_edges_.data() : arena_.allocate<Edge>(moves.size());
  if (!edges) return;
  node.edges = {edges, moves.size()};
  std::ranges::sort(moves, ranks_before);
  double total = 0;
  for (const Candidate& move : moves) total += move.score;
  const double even = total == 0 ? 1 : is_root ? kEvenShare : 0;
  for (size_t index = 0; index < moves.size(); ++index) {
    const double share = total == 0 ? 0 : moves[index].score / total;
    edges[index].action = moves[index].action;
    edges[index].prior = static_cast<float>((1 - even) * share + even / moves.size());
  }
}

void Tree::expand_by_guide(Node& node) {
  std::span<Candidate> moves = world_.candidates(candidates_.data());
  if (&node != &root_ && std::ssize(moves) > kGuidedMovesBelowRoot) {
    std::ranges::nth_element(moves, moves.begin() + kGuidedMovesBelowRoot, ranks_before);
    moves = moves.first(kGuidedMovesBelowRoot);
  }
  weigh_candidates(moves);
  expand(node, moves);
}

void Tree::descend(Path& path, bool guided) {
  if (arena_.is_starved()) throw std::bad_alloc();
  path.links.clear();
  if (root_.edges.empty()) {
    world_.rewind();
    root_.mover = world_.to_move();
    path.leaf = &root_;
    if (!guided) return;
    expand_by_guide(root_);
  }
  Node* node = &root_;
  Edge* edge = &select(root_);
  // Every root move meets the same guesses in the same order, so luck cancels out between them.
  path.rng = Rng(seed_, edge->started());
  world_.guess(path.rng);
  while (true) {
    path.links.push_back({node, edge});
    ++edge->pending;
    world_.play(edge->action);
    path.leaf = node =
        world_.to_move() == kNobody ? nullptr : child_of<Node>(*edge, world_, arena_);
    if (!node) return;
    // Most nodes are met only once, so their moves are ranked at the second visit.
    if (guided && node->edges.empty() && node->visits > 0) expand_by_guide(*node);
    if (node->edges.empty()) return;
    edge = &select(*node);
  }
}

void Tree::back_up(const Path& path, const Returns& returns) {
  const auto record = [&](Node& node) {
    const double result = returns[node.mover];
    ++node.visits;
    node.total += result;
    node.squares += result * result;
    return result;
  };
  for (const auto [node, edge] : path.links) {
    --edge->pending;
    ++edge->visits;
    edge->total += record(*node);
  }
  if (path.leaf) record(*path.leaf);
}

void Tree::iterate() {
  descend(path_, true);
  back_up(path_, world_.judge(path_.rng));
}

}  // namespace tacta::search
