#include "game/bots/search.hpp"

#include "core/errors.hpp"
#include "game/bots/root.hpp"

namespace tacta {
namespace {

search::Analysis analyse_root(const Root& root, search::Plan plan, Interrupt& interrupt,
                              search::Evaluator* evaluator) {
  if (evaluator && plan.threads > 1)
    throw OptionError("threads: a search with an evaluator uses 1");
  plan.seed = root.seed();
  search::Analysis analysis = search::run(root.problem(), plan, interrupt, evaluator);
  analysis.line_seed = root.seed();
  return analysis;
}

}  // namespace

search::Analysis analyse(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                         search::Evaluator* evaluator) {
  return analyse_root(Root(position.clone(), plan.seed), plan, interrupt, evaluator);
}

Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator) {
  const Root root(position.clone(), plan.seed);
  if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
  if (!evaluator) {
    const std::unique_ptr<search::World> world = root.problem().make_world();
    world->rewind();
    std::vector<Candidate> moves(position.num_actions());
    if (world->candidates(moves.data()).size() == 1) return moves[0].action;
  }
  return analyse_root(root, plan, interrupt, evaluator).moves.front().action;
}

}  // namespace tacta
