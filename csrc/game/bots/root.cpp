#include "game/bots/root.hpp"

#include "game/bots/guides.hpp"
#include "game/bots/search.hpp"
#include "game/caller_arrays.hpp"
#include "game/checks.hpp"
#include "game/engines.hpp"

namespace tacta {
namespace {

std::unique_ptr<search::World> world_at(const Position& root, const search::Plan& plan) {
  return visit(root, [&]<class E>(const E& engine, const typename E::State& state) {
    return std::unique_ptr<search::World>(
        new search::GuidedWorld<E, GuideOf<E>>(engine, state, plan.studied, plan.goal));
  });
}

}  // namespace

Root::Root(std::unique_ptr<Position> position, uint64_t seed) : guess_(std::move(position)) {
  require_live(*guess_);
  seed_ = Hasher().add(seed, guess_->information_key(guess_->to_move())).value();
  guess_->resample(guess_->to_move(), seed_);
}

search::Problem Root::problem(const search::Plan& plan) const {
  return {
      .make_world = [&root = *guess_, &plan] { return world_at(root, plan); },
      .players = guess_->players(),
      .num_actions = guess_->num_actions(),
      .observation_bytes = static_cast<size_t>(observation_size(*guess_) * guess_->cell_bytes()),
      .features = guess_->action_feature_count(),
      .state_bytes = guess_->state_bytes()};
}

}  // namespace tacta
