#include "game/bots/search.hpp"

#include <functional>
#include <numeric>

#include "core/errors.hpp"
#include "game/checks.hpp"
#include "game/engines.hpp"
#include "search/run.hpp"
#include "tacta/ai/guide.hpp"
#include "tactica/ai/guide.hpp"

namespace tacta {
namespace {

template <class E>
struct Guided;
template <class Size>
struct Guided<tactica::Engine<Size>> {
  using Guide = tactica::Guide;
};
template <class C>
struct Guided<cardgame::Engine<C>> {
  using Guide = cardgame::Guide<C>;
};

template <class E>
using GuideOf = typename Guided<E>::Guide;

// A guess at the true position, which nothing after the constructor can reach.
class Root {
 public:
  Root(const Position& position, const search::Plan& plan, const search::Evaluator* evaluator)
      : guess_(position.clone()), plan_(plan) {
    if (evaluator && plan.threads > 1)
      throw OptionError("threads: a search with an evaluator uses 1");
    require_live(position);
    // Each position gets its own random stream, so that a bot needs no state between moves.
    plan_.seed = Hasher().add(plan.seed, position.information_key(position.to_move())).value();
    guess_->resample(position.to_move(), plan_.seed);
  }

  std::unique_ptr<search::World> make_world() const {
    return visit(*guess_, []<class E>(const E& engine, const typename E::State& state) {
      return std::unique_ptr<search::World>(new search::GuidedWorld<E, GuideOf<E>>(engine, state));
    });
  }

  search::Analysis analyse(Interrupt& interrupt, search::Evaluator* evaluator) const {
    const std::vector<int> shape = guess_->observation_shape();
    const size_t cell_bytes = guess_->cell_bytes();
    const search::Problem problem{
        [this] { return make_world(); }, guess_->players(), guess_->num_actions(),
        std::accumulate(shape.begin(), shape.end(), cell_bytes, std::multiplies<size_t>())};
    search::Analysis analysis = search::run(problem, plan_, interrupt, evaluator);
    analysis.line_seed = plan_.seed;
    return analysis;
  }

 private:
  std::unique_ptr<Position> guess_;
  search::Plan plan_;
};

}  // namespace

search::Analysis analyse(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                         search::Evaluator* evaluator) {
  return Root(position, plan, evaluator).analyse(interrupt, evaluator);
}

Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator) {
  const Root root(position, plan, evaluator);
  if (const std::span legal = position.listed_actions(); legal.size() == 1) return legal.front();
  if (!evaluator) {
    const std::unique_ptr<search::World> world = root.make_world();
    world->rewind();
    if (const std::span worthy = world->candidates(); worthy.size() == 1) return worthy[0].action;
  }
  return root.analyse(interrupt, evaluator).moves.front().action;
}

Terms search_terms(const Position& position) {
  require_live(position);
  return visit(position, []<class E>(const E& engine, const typename E::State& state) {
    return GuideOf<E>(engine, state).terms(state);
  });
}

}  // namespace tacta
