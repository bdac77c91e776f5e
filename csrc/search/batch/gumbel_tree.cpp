#include "search/batch/gumbel_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/judgement.hpp"
#include "search/walks.hpp"

namespace tacta::search {
namespace {

using Edge = GumbelTree::Edge;
using Node = GumbelTree::Node;

constexpr size_t kTreeBlockBytes = 8 * 1024;
// So that a move with no prior can still prove itself.
constexpr double kLeastPrior = 1e-12;
// Below the root, this share of the visits follows the priors whatever the values say. Otherwise a
// long search would settle on the first move that beats those before it.
constexpr double kPriorShare = 0.05;
// Without exploring, noise only breaks ties.
constexpr double kTieNoise = 1e-6;
// A gap in value counts for (kTrustVisits + the most visits) * kTrust * gap / spread in the
// logarithm of the odds. The spread of a node's values has bounds: below them it is noise, and
// above them one bad move would hide the gaps among the good ones.
constexpr double kTrustVisits = 50;
constexpr double kTrust = 0.1;
constexpr double kLeastSpread = 0.02, kMostSpread = 0.2;

// What a node's visits say of its moves.
class Evidence {
 public:
  explicit Evidence(const Node& node) {
    double tried_prior = 0, tried_value = 0, worst = 1;
    int64_t most_visits = 0;
    for (const Edge& edge : node.edges) {
      if (edge.visits == 0) continue;
      const double value = edge.mean();
      visits_ += static_cast<double>(edge.visits);
      most_visits = std::max(most_visits, edge.visits);
      tried_prior += edge.prior;
      tried_value += edge.prior * value;
      worst = std::min(worst, value);
      best_ = std::max(best_, value);
    }
    const double tried = visits_ > 0 ? tried_value / tried_prior : 0;
    untried_ = (node.value + visits_ * tried) / (1 + visits_);
    best_ = std::max(best_, untried_);
    const double spread = std::clamp(best_ - std::min(worst, untried_), kLeastSpread, kMostSpread);
    trust_ = (kTrustVisits + static_cast<double>(most_visits)) * kTrust / spread;
    untried_odds_ = std::exp(trust_ * (untried_ - best_));
    for (const Edge& edge : node.edges) total_ += weight(edge);
  }

  double visits() const { return visits_; }
  double value(const Edge& edge) const { return edge.visits ? edge.mean() : untried_; }
  // What it adds to the logarithm of the move's prior.
  double bonus(const Edge& edge) const { return trust_ * (value(edge) - best_); }
  // Its share of the improved policy.
  double share(const Edge& edge) const { return weight(edge) / total_; }

 private:
  double weight(const Edge& edge) const {
    return edge.prior * (edge.visits ? std::exp(bonus(edge)) : untried_odds_);
  }

  double visits_ = 0;
  double untried_;
  double best_ = -1;
  double trust_;
  double untried_odds_;
  double total_ = 0;
};

// Below the root: the move whose visits lag furthest behind the improved policy.
Edge& most_owed(const Node& node) {
  if (node.edges.size() == 1) return node.edges.front();
  const Evidence evidence(node);
  const double visit = 1 / (1 + evidence.visits());
  Edge* best = nullptr;
  double most = -2;
  for (Edge& edge : node.edges) {
    const double share = (1 - kPriorShare) * evidence.share(edge) + kPriorShare * edge.prior;
    const double owed = share - static_cast<double>(edge.visits) * visit;
    if (owed > most) most = owed, best = &edge;
  }
  return *best;
}

}  // namespace

double gumbel_noise(Rng& rng) { return -std::log(-std::log(rng.unit() + 0x1p-25)); }

GumbelTree::GumbelTree(World& world, uint64_t seed, const Settings& settings, Scratch& scratch)
    : seed_(seed), settings_(settings), arena_(settings.memory, kTreeBlockBytes) {
  world.rewind();
  root_.mover = world.to_move();
  root_edges_.resize(world.legal_actions(scratch.actions.data()).size());
  for (Action action : settings.studied) {
    if (action < 0) root_edges_.push_back({action, static_cast<float>(kLeastPrior)});
  }
  contenders_.reserve(root_edges_.size());
}

void GumbelTree::expand(Node& node, Edge* edges, const Answer& answer, World& world,
                        Scratch& scratch) {
  world.legal_actions(scratch.actions.data());
  node.edges = {edges, answer.priors.size()};
  for (size_t index = 0; index < node.edges.size(); ++index) {
    edges[index] = {scratch.actions[index], answer.has_priors ? answer.priors[index] : 0};
  }
  if (!answer.has_priors) {
    const std::span<Candidate> moves = world.candidates(scratch.candidates.data());
    weigh_candidates(moves);
    for (const auto [action, weight] : moves) {
      std::ranges::lower_bound(node.edges, action, {}, &Edge::action)->prior = weight;
    }
  }
  double total = 0;
  for (const Edge& edge : node.edges) total += edge.prior;
  for (Edge& edge : node.edges) {
    const double share =
        total > 0 ? edge.prior / total : 1 / static_cast<double>(node.edges.size());
    edge.prior = static_cast<float>(std::max(share, kLeastPrior));
  }
}

void GumbelTree::enter_contenders() {
  root_.edges = root_edges_;  // With the unlisted moves.
  Rng rng(seed_);
  const double noise = settings_.explore ? 1 : kTieNoise;
  for (Edge& edge : root_.edges) {
    contenders_.push_back({&edge, std::log(edge.prior) + noise * gumbel_noise(rng), 0});
  }
  rank_contenders();
  keep_contenders(settings_.contenders);
  if (!settings_.studied.empty()) least_ = std::ssize(contenders_);
  stages_ = std::max(1, static_cast<int>(std::bit_width(contenders_.size() - 1)));
}

void GumbelTree::rank_contenders() {
  const Evidence evidence(root_);
  for (Contender& contender : contenders_) {
    contender.score = contender.merit + evidence.bonus(*contender.edge);
  }
  std::ranges::sort(contenders_, std::greater(), [](const Contender& contender) {
    return std::pair(contender.score, contender.edge);
  });
}

void GumbelTree::keep_contenders(size_t best) {
  const auto drops_out = [this](const Contender& contender) {
    return !std::ranges::count(settings_.studied, contender.edge->action);
  };
  const auto rest = contenders_.begin() + std::min(best, contenders_.size());
  contenders_.erase(std::remove_if(rest, contenders_.end(), drops_out), contenders_.end());
}

// Each stage has an equal share of the budget.
void GumbelTree::begin_sweep(double time_spent) {
  const double spent = std::max(
      time_spent, static_cast<double>(started_) / static_cast<double>(settings_.iterations));
  const bool halves = contenders_.size() > 2 && spent * stages_ >= halvings_ + 1;
  // A sweep that is cut short should have tried the best.
  const bool may_be_last =
      time_spent > 0 || settings_.iterations - started_ < std::ssize(contenders_);
  if (halves || may_be_last) rank_contenders();
  if (halves) {
    ++halvings_;
    keep_contenders((contenders_.size() + 1) / 2);
  }
  swept_ = 0;
}

bool GumbelTree::start(Descent& descent, World& world, double time_spent, Scratch& scratch) {
  if (root_.edges.empty()) {
    if (waiting_ > 0) return false;
    ++waiting_;
    descent = {nullptr, nullptr, &root_, Rng(~seed_)};
    world.rewind();
    return true;
  }
  if (started_ >= least_ && (started_ >= settings_.iterations || time_spent >= 1)) {
    if (waiting_ == 0 && !std::exchange(over_, true)) rank_contenders();
    return false;
  }
  if (swept_ == std::ssize(contenders_)) {
    if (waiting_ > 0) return false;
    begin_sweep(time_spent);
  }
  ++started_;
  ++waiting_;
  descent.parent = &root_;
  descent.edge = contenders_[swept_++].edge;
  // Every root move meets the same guesses in the same order, so luck cancels out between them.
  descent.rng = Rng(seed_, descent.edge->visits);
  world.guess(descent.rng);
  while (true) {
    world.play(descent.edge->action);
    Node* const node = descent.leaf =
        world.to_move() == kNobody ? nullptr : child_of<Node>(*descent.edge, world, arena_);
    if (!node || !node->answer) return true;
    // Most nodes are met only once, so they get their edges at the second visit.
    if (node->edges.empty()) {
      Edge* const edges = arena_.allocate<Edge>(node->answer->priors.size());
      if (!edges) return true;
      expand(*node, edges, *node->answer, world, scratch);
    }
    descent.parent = node;
    descent.edge = &most_owed(*node);
  }
}

void GumbelTree::finish(Descent& descent, World& world, const Answer* answer, Scratch& scratch) {
  --waiting_;
  if (descent.leaf == &root_) expand(root_, root_edges_.data(), *answer, world, scratch);
  const Returns returns =
      answer && answer->has_values
          ? by_seat(std::span(answer->values).first(world.players()), world.to_move())
          : world.judge(descent.rng).returns;
  if (Node* const leaf = descent.leaf) {
    leaf->parent = descent.parent;
    leaf->way_in = descent.edge;
    leaf->answer = answer->lasts ? answer : nullptr;
    leaf->value = returns[leaf->mover];
  }
  if (descent.leaf == &root_) enter_contenders();
  Edge* edge = descent.edge;
  for (const Node* node = descent.parent; node; edge = node->way_in, node = node->parent) {
    ++edge->visits;
    edge->total += returns[node->mover];
  }
}

// The best of those that lasted longest.
Action GumbelTree::choice() const {
  const auto visits = [](const Contender& contender) { return contender.edge->visits; };
  return std::ranges::max_element(contenders_, {}, visits)->edge->action;
}

float GumbelTree::write_weights(float* weights) const {
  const Evidence evidence(root_);
  double value = 0;
  for (const Edge& edge : root_.edges) {
    const double share = evidence.share(edge);
    *weights++ = static_cast<float>(share);
    value += share * evidence.value(edge);
  }
  return std::clamp(static_cast<float>(value), -1.0f, 1.0f);
}

Analysis GumbelTree::analysis(World& world) const {
  Analysis found;
  for (const Edge& edge : root_.edges) {
    if (edge.visits > 0)
      found.moves.push_back({edge.action, edge.visits, edge.mean(), {}, most_tried_after(edge)});
    found.iterations += edge.visits;
  }
  if (found.moves.empty()) return found;
  const Action chosen = choice();
  std::ranges::stable_sort(found.moves, std::greater(), [chosen](const RankedMove& move) {
    return std::tuple(move.action == chosen, move.visits, move.value);
  });
  found.line = expected_line(world, root_.edges, chosen);
  return found;
}

}  // namespace tacta::search
