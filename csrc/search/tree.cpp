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
// A game is decided when the chance of winning, or of losing, is below this.
constexpr double kDecidedChance = 0.005;
// Then only margins differ, by about this much.
constexpr double kDecidedDeviation = 2.5 * kMarginWeight;
// The share of the root's prior that is spread evenly, so that a long search tries every move.
constexpr float kEvenShare = 0.05f;
constexpr int kGuidedMovesBelowRoot = 12;

double scatter_of(const Node& node) {
  return std::max(0.0, node.squares - node.total * node.total / static_cast<double>(node.visits));
}

// PUCT (Rosin, 2011), for a node that has had a visit.
Edge& most_urgent(const Node& node, double deviation, double exploration) {
  const double visits = static_cast<double>(node.visits);
  const double mean = node.total / visits;
  const double bonus = exploration * deviation * std::sqrt(visits);
  Edge* best = nullptr;
  double best_urgency = -std::numeric_limits<double>::infinity();
  for (Edge& edge : node.edges) {
    const double value = edge.visits ? edge.mean() : mean - kUntriedPenalty * deviation;
    const double urgency = value + bonus * edge.prior / static_cast<double>(edge.visits + 1);
    if (urgency > best_urgency) {
      best = &edge;
      best_urgency = urgency;
    }
    if (edge.visits == 0) break;  // The rest are untried too, with lower priors.
  }
  return *best;
}

// It explores in proportion to the deviation of the node's results. So one constant serves both
// games, and close positions as well as those that are nearly won.
Edge& select(const Node& node) {
  if (node.visits == 0 || node.edges.size() == 1) return node.edges.front();
  const double squares = scatter_of(node) + kFirstDeviation * kFirstDeviation;
  return most_urgent(node, std::sqrt(squares / static_cast<double>(node.visits)), kExploration);
}

// An object, which a sort can inline.
constexpr auto ranks_before = [](const Candidate& one, const Candidate& other) {
  return one.score != other.score ? one.score > other.score : one.action < other.action;
};

// `even` is the share of the priors that is spread evenly.
void write_edges(std::span<Candidate> moves, double even, Edge* edges) {
  std::ranges::sort(moves, ranks_before);
  double total = 0;
  for (const Candidate& move : moves) total += move.score;
  for (const Candidate& move : moves) {
    const double share = move.score / total;
    *edges++ = {move.action, static_cast<float>((1 - even) * share + even / moves.size())};
  }
}

}  // namespace

Tree::Tree(World& world, const Plan& plan, uint64_t seed, size_t memory)
    : world_(world),
      plan_(plan),
      players_(world.players()),
      weighs_margins_(world.keeps_score()),
      seed_(seed),
      arena_(memory, kBlockBytes),
      candidates_(world.num_actions()) {}

void Tree::expand_root(std::span<const Candidate> offered) {
  std::vector moves(offered.begin(), offered.end());
  const std::vector<Action> studied = plan_.studied_actions();
  for (Action action : studied) {
    if (!std::ranges::count(offered, action, &Candidate::action)) moves.push_back({action, 0});
  }
  root_edges_.resize(moves.size());
  accounts_.resize(moves.size());
  write_edges(moves, kEvenShare, root_edges_.data());
  for (Action action : studied) {
    studied_.push_back(&*std::ranges::find(root_edges_, action, &Edge::action));
  }
  root_.edges = root_edges_;
}

// The errors are bounded, so a move that the guide thinks plainly bad never seems the best.
// They come from the plan's seed, so that every thread makes the same ones.
void Tree::blur(std::span<Candidate> moves) const {
  Rng rng(~plan_.seed);
  for (Candidate& move : moves) {
    if (world_.tempts(move.action)) move.score += plan_.blur * rng.unit();
  }
}

void Tree::expand(Node& node) {
  std::span<Candidate> moves = world_.candidates(candidates_.data());
  if (&node == &root_) {
    if (plan_.level) blur(moves);
  } else if (std::ssize(moves) > kGuidedMovesBelowRoot) {
    std::ranges::nth_element(moves, moves.begin() + kGuidedMovesBelowRoot, ranks_before);
    moves = moves.first(kGuidedMovesBelowRoot);
  }
  weigh_candidates(moves);
  if (&node == &root_) return expand_root(moves);
  Edge* const edges = arena_.allocate<Edge>(moves.size());
  if (!edges) return;
  write_edges(moves, 0, edges);
  node.edges = {edges, moves.size()};
}

// Studied moves keep level with the most tried one. So they meet the same guesses, and their values
// compare fairly with its value.
Edge* Tree::overdue_study() const {
  if (studied_.empty()) return nullptr;
  Edge* const least = std::ranges::min(studied_, {}, &Edge::visits);
  return least->visits < most_visits_ ? least : nullptr;
}

// The best move wins, or loses, or results never vary, as in a tie.
bool Tree::is_decided() const {
  if (!weighs_margins_ || root_.visits == 0) return false;
  double best = -1;
  for (const Edge& edge : root_edges_) best = edge.visits ? std::max(best, edge.mean()) : best;
  const double chance = (best * (players_ - 1) + 1) / players_;
  const double variance = scatter_of(root_) / static_cast<double>(root_.visits);
  return std::min(chance, 1 - chance) < kDecidedChance ||
         (root_.visits >= 8 && variance < kDecidedDeviation * kDecidedDeviation);
}

// Once the game is decided, priors say little of what is left to gain: dots, or a way out. So each
// move gets a look.
Edge& Tree::select_at_root() {
  if (!is_decided()) return select(root_);
  const auto untried = std::ranges::find(root_edges_, 0, &Edge::visits);
  return untried != root_edges_.end() ? *untried : most_urgent(root_, kDecidedDeviation, 1);
}

bool Tree::owes_a_look() const {
  return most_visits_ == 0 ||
         std::ranges::any_of(studied_, [](const Edge* edge) { return edge->visits == 0; });
}

void Tree::descend() {
  if (arena_.is_starved()) throw std::bad_alloc();
  path_.links.clear();
  if (root_.edges.empty()) {
    world_.rewind();
    root_.mover = world_.to_move();
    expand(root_);
  }
  Node* node = &root_;
  Edge* edge = overdue_study();
  path_.is_study = edge != nullptr;
  if (!edge) edge = &select_at_root();
  most_visits_ = std::max(most_visits_, edge->visits + 1);
  // Every root move meets the same guesses in the same order, so luck cancels out between them.
  path_.rng = Rng(seed_, edge->visits);
  world_.guess(path_.rng);
  while (true) {
    path_.links.push_back({node, edge});
    world_.play(edge->action);
    path_.leaf = node =
        world_.to_move() == kNobody ? nullptr : child_of<Node>(*edge, world_, arena_);
    if (!node) return;
    // Most nodes are met only once, so their moves are ranked at the second visit.
    if (node->edges.empty() && node->visits > 0) expand(*node);
    if (node->edges.empty()) return;
    edge = &select(*node);
  }
}

void Tree::back_up(const Outlook& outlook) {
  const auto record = [&](Node& node) {
    const double result = outlook.worth(node.mover);
    ++node.visits;
    node.total += result;
    node.squares += result * result;
  };
  for (const auto [node, edge] : path_.links) {
    ++edge->visits;
    edge->total += outlook.worth(node->mover);
    // A bad move that must be studied would widen the root's deviation, and so blunt the search.
    if (node != &root_ || !path_.is_study) record(*node);
  }
  if (path_.leaf) record(*path_.leaf);
  Account& account = accounts_[path_.links.front().edge - root_edges_.data()];
  account.returns += outlook.returns[root_.mover];
  account.margins += outlook.margins[root_.mover];
}

void Tree::iterate() {
  descend();
  back_up(world_.judge(path_.rng));
}

}  // namespace tacta::search
