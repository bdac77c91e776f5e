#include "game/bots/batch_search.hpp"

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "game/checks.hpp"

namespace tacta {

BatchSearch::BatchSearch(size_t count,
                         const std::function<std::unique_ptr<Position>(size_t)>& position_at,
                         const search::BatchPlan& plan, Interrupt& interrupt)
    : plan_(plan.plan) {
  if (count == 0) throw OptionError("games: expected at least one");
  for (size_t index = 0; index < count; ++index) {
    interrupt.poll();
    std::unique_ptr<Position> position = position_at(index);
    const std::string name = "games[" + std::to_string(index) + "]";
    if (position->is_over()) throw IllegalMoveError("game_over", name + ": the game is over");
    const Root& root =
        roots_.emplace_back(std::move(position), Hasher().add(plan.plan.seed, index).value());
    check_start(model(), root.guess(), name);  // A guess has no secrets in its options.
    const search::Problem problem = root.problem(plan_);
    if (index == 0) batch_ = std::make_unique<search::Batch>(problem, count, plan);
    batch_->add(problem, root.seed());
  }
}

std::vector<float> BatchSearch::values_by_seat(std::span<const Seat> movers,
                                               const float* values) const {
  const int players = model().players();
  Returns shares[kMaxSeats];  // For each mover, clockwise from it.
  for (Seat mover = 0; mover < players; ++mover) {
    const auto is_ally = [&](int place) {
      return model().team((mover + place) % players) == model().team(mover);
    };
    float allies = 0;
    for (int place = 0; place < players; ++place) allies += is_ally(place);
    for (int place = 0; place < players; ++place) {
      shares[mover][place] = is_ally(place) ? 1 : -std::min(1.0f, allies / (players - allies));
    }
  }
  std::vector<float> by_seat(movers.size() * players);
  for (size_t row = 0; row < movers.size(); ++row) {
    for (int place = 0; place < players; ++place) {
      by_seat[row * players + place] = values[row] * shares[movers[row]][place];
    }
  }
  return by_seat;
}

search::Analysis BatchSearch::analysis(size_t game) const {
  search::Analysis found = batch_->analysis(game, *roots_[game].problem(plan_).make_world());
  found.studied = plan_.studied;
  found.goal = plan_.goal;
  found.line_seed = roots_[game].seed();
  return found;
}

}  // namespace tacta
