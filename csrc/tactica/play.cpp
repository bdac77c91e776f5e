// The hot entry points, each compiled once for every capacity.
#include "tactica/dispatch.hpp"
#include "tactica/menu.hpp"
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

TACTA_NOINLINE int legal_actions(const War& shared, Action* actions) {
  return dispatch(shared, [actions](War& war) {
    Lister lister(war.rules, actions);
    war.offer(lister);
    return lister.size();
  });
}

bool is_legal(const War& shared, Action action) {
  return dispatch(shared, [action](War& war) {
    Finder finder(war.rules, action);
    war.offer(finder);
    return finder.found();
  });
}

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

TACTA_NOINLINE Choice uniform_choice(const War& war, Rng& rng) {
  Action actions[kMaxActions];
  const int size = legal_actions(war, actions);
  const Decision decision = war.now.decision;
  const bool declines = decision == Decision::kThin || decision == Decision::kThinCount ||
                        decision == Decision::kForfeit;
  return {actions[declines ? 0 : rng.below(size)], size > 1};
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
