#include "terms.hpp"

#include "core/errors.hpp"
#include "game/checks.hpp"
#include "game/engines.hpp"
#include "search/guide.hpp"
#include "tacta/ai/evaluate.hpp"
#include "tacta/ai/move_terms.hpp"

namespace tacta::training {
namespace {

using namespace cardgame;

// In place of a WeightedSum, it keeps each term apart.
struct TermList {
  std::vector<float> amounts;

  void add(int term, auto amount) { amounts[term] += static_cast<float>(amount); }
};

// It lays the cards again in the largest capacity, so as to be compiled once.
Terms terms_of(const cardgame::Rules& rules, const Progress& progress, LaidCards cards) {
  if (progress.choosing) return {};
  State<Large> state{progress, {}};
  state.table.reset(rules);
  for (const Laid& laid : cards.subspan(1)) state.table.lay_portably(rules, laid);
  const Profiles profiles(rules);
  Terms terms{stage(rules, state), spread(rules, state), {}, {}};
  std::vector<TermList> seats(rules.options.teams, {std::vector<float>(seat_term::kCount)});
  add_seat_terms(rules, profiles, state, seats.data());
  for (const TermList& seat : seats) terms.teams.push_back(seat.amounts);
  MoveScorer<Large, Portable, TermList>(rules, profiles, state)
      .for_each_connection({std::vector<float>(move_term::kCount)}, [&](const Laid& laid, int end,
                                                                        const TermList& move) {
        terms.moves[action_of(rules, state.table.cards, laid, end)] = move.amounts;
      });
  return terms;
}

}  // namespace

Terms search_terms(const Position& position) {
  require_live(position);
  return visit(position, []<class E>(const E& engine, const typename E::State& state) -> Terms {
    if constexpr (E::kName == "tacta") {
      return terms_of(engine.rules(), state, state.table.laid());
    } else {
      throw OptionError("game: only TACTA's evaluation has terms");
    }
  });
}

}  // namespace tacta::training
