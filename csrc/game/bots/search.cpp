#include "game/bots/search.hpp"

#include "core/errors.hpp"
#include "game/bots/levels.hpp"
#include "game/bots/root.hpp"
#include "game/limits.hpp"

namespace tacta {

search::Analysis analyse(const Position& position, search::Plan plan, Interrupt& interrupt,
                         search::Evaluator* evaluator, search::Monitor* monitor) {
  if (evaluator && plan.threads > 1)
    throw OptionError("threads: a search with an evaluator uses 1");
  const Root root(position.clone(), plan.seed);
  plan.seed = root.seed();
  if (plan.level) apply_level(position, plan);
  return search::run(root.problem(plan), plan, interrupt, evaluator, monitor);
}

void study(search::Plan& plan, Move move) {
  for (const Move& known : plan.studied) {
    if (known.action == move.action && known.detail == move.detail) return;
  }
  if (std::ssize(plan.studied) == kMaxStudiedMoves)
    throw OptionError("moves: expected at most " + std::to_string(kMaxStudiedMoves));
  plan.studied.push_back(move);
}

Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator) {
  if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
  return analyse(position, plan, interrupt, evaluator).moves.front().action;
}

}  // namespace tacta
