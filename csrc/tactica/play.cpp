// The hot entry points, each compiled once for every capacity.
#include "tactica/dispatch.hpp"
#include "tactica/policies.hpp"
#include "tactica/services.hpp"

namespace tacta::tactica {

TACTA_NOINLINE void append_fact(Facts& facts, const Fact& fact, const Progress& now) {
  facts.push_back(fact);
  facts.back().then = now;
}

void start(const War& shared) {
  War war = shared;
  war.run(war.start_war());
}

TACTA_NOINLINE Menu legal_menu(const War& shared) {
  return dispatch(shared, [](War& war) { return war.menu(); });
}

int legal_actions(const War& war, Action* actions) { return legal_menu(war).write(actions); }

bool is_legal(const War& war, Action action) { return legal_menu(war).contains(action); }

void apply(const War& shared, Action action) {
  dispatch(shared, [action](War& war) { war.apply(action); });
}

Facts apply_and_record(const War& shared, Action action) {
  Facts facts;
  War war = shared;
  war.facts = &facts;
  war.apply(action);
  return facts;
}

TACTA_NOINLINE Choice uniform_choice(const War& shared, Rng& rng) {
  return dispatch(shared, [&rng](War& war) -> Choice {
    const Menu menu = legal_menu(war.cold());
    const int size = menu.size();
    const Decision decision = war.now.decision;
    const bool declines = decision == Decision::kThin || decision == Decision::kThinCount ||
                          decision == Decision::kForfeit;
    return {menu[declines ? 0 : rng.below(size)], size > 1};
  });
}

Action random_action(const War& shared, Policy policy, Rng& rng) {
  if (policy == Policy::kUniform) return uniform_choice(shared, rng).action;
  return dispatch(shared, [&rng](War& war) { return Engaged(war, rng).choose().action; });
}

Tally play_out(const War& shared, Policy policy, Rng& rng) {
  return dispatch(shared, [policy, &rng](War& war) {
    Tally tally;
    for (; war.now.to_move != kNobody; ++tally.plies) {
      const Choice choice =
          policy == Policy::kEngaged ? Engaged(war, rng).choose() : uniform_choice(war.cold(), rng);
      tally.decisions += choice.open;
      war.apply(choice.action);
    }
    return tally;
  });
}

}  // namespace tacta::tactica
