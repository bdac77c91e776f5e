#include "game/bots/search.hpp"

#include "game/bots/levels.hpp"
#include "game/bots/root.hpp"

namespace tacta {
namespace {

// Its parts point at each other, so it stays where it was made.
struct Setting {
  Setting(const Position& position, search::Plan asked)
      : root(position.clone(), asked.seed), plan(std::move(asked)), problem(root.problem(plan)) {
    plan.seed = root.seed();
    if (plan.level) apply_level(position, plan);
  }

  const Root root;
  search::Plan plan;
  const search::Problem problem;
  search::Slices next;
};

}  // namespace

search::Analysis analyse(const Position& position, search::Plan plan, Interrupt& interrupt,
                         search::Monitor* monitor) {
  const Setting setting(position, std::move(plan));
  return search::run(setting.problem, setting.plan, interrupt, monitor);
}

search::Slices analyse_in_slices(const Position& position, search::Plan plan) {
  const auto setting = std::make_shared<Setting>(position, std::move(plan));
  setting->next = search::in_slices(setting->problem, setting->plan, uninterrupted);
  return [setting] { return setting->next(); };
}

Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt) {
  if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
  return analyse(position, plan, interrupt).moves.front().action;
}

}  // namespace tacta
