#include "game/bots/search.hpp"

#include "core/errors.hpp"
#include "game/bots/root.hpp"

namespace tacta {

search::Analysis analyse(const Position& position, search::Plan plan, Interrupt& interrupt,
                         search::Evaluator* evaluator) {
  if (evaluator && plan.threads > 1)
    throw OptionError("threads: a search with an evaluator uses 1");
  const Root root(position.clone(), plan.seed);
  plan.seed = root.seed();
  search::Analysis analysis = search::run(root.problem(plan.goal), plan, interrupt, evaluator);
  analysis.line_seed = root.seed();
  return analysis;
}

Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator) {
  if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
  return analyse(position, plan, interrupt, evaluator).moves.front().action;
}

}  // namespace tacta
