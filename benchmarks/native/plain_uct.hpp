// The baseline that benchmarks measure the search against: UCT (Kocsis and Szepesvári, 2006) with
// random rollouts, over information sets as in Cowling, Powley and Whitehouse (2012). It knows
// nothing but the rules, and has no cap on its memory.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/engine.hpp"

namespace tacta {

template <Engine E>
class PlainUct {
 public:
  PlainUct(const E& engine, const typename E::State& root, uint64_t seed, double exploration)
      : engine_(engine),
        root_(root),
        rng_(seed),
        exploration_(exploration),
        legal_(engine.num_actions()) {}

  void iterate() {
    state_ = root_;
    engine_.resample(state_, engine_.to_move(root_), rng_);
    state_.rng = Rng(rng_.next());
    path_.clear();
    for (Node* node = &tree_; engine_.to_move(state_) != kNobody;) {
      node = &select(*node);
      path_.emplace_back(node, engine_.to_move(state_));
      engine_.apply(state_, node->action);
      if (node->visits == 0) break;
    }
    engine_.play_out(state_, Policy::kEngaged, rng_);
    const SeatSet winners = engine_.winners(state_);
    for (const auto& [node, mover] : path_) {
      ++node->visits;
      node->total += seat_return(winners, engine_.players(), mover);
    }
  }

  // After one iteration at least.
  Action best() const {
    return std::ranges::max_element(tree_.children, {}, &Node::visits)->action;
  }

 private:
  struct Node {
    Action action = 0;
    int visits = 0;
    int offers = 0;  // The visits to its parent in which it was legal.
    double total = 0;
    std::vector<Node> children{};  // By ascending action.
  };

  // A random legal move that is untried, or else the one with the highest upper confidence bound.
  Node& select(Node& parent) {
    const int count = engine_.legal_actions(state_, legal_.data());
    std::vector<Node>& children = parent.children;
    offered_.clear();
    int untried = 0;
    auto child = children.begin();
    for (int index = 0; index < count; ++index) {
      while (child != children.end() && child->action < legal_[index]) ++child;
      if (child == children.end() || child->action != legal_[index]) {
        legal_[untried++] = legal_[index];
      } else {
        ++child->offers;
        offered_.push_back(&*child);
      }
    }
    if (untried > 0) {
      const Action action = legal_[rng_.below(untried)];
      const auto place = std::ranges::lower_bound(children, action, {}, &Node::action);
      return *children.insert(place, Node{.action = action, .offers = 1});
    }
    Node* best = nullptr;
    double best_bound = 0;
    for (Node* node : offered_) {
      const double bound = node->total / node->visits +
                           exploration_ * std::sqrt(logarithm(node->offers) / node->visits);
      if (best && bound <= best_bound) continue;
      best = node;
      best_bound = bound;
    }
    return *best;
  }

  double logarithm(size_t count) {
    while (logarithms_.size() < count) logarithms_.push_back(std::log(logarithms_.size() + 1.0));
    return logarithms_[count - 1];
  }

  const E& engine_;
  const typename E::State& root_;
  typename E::State state_;
  Rng rng_;
  double exploration_;
  Node tree_;
  std::vector<Action> legal_;
  std::vector<Node*> offered_;
  std::vector<std::pair<Node*, Seat>> path_;
  std::vector<double> logarithms_;
};

}  // namespace tacta
