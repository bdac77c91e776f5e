#include "tactica/rules/play.hpp"

#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/legal_moves.hpp"
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

TACTA_NOINLINE void append_fact(Facts& facts, const Fact& fact, const Progress& now) {
  facts.push_back(fact);
  facts.back().then = now;
}

void start(War war) { war.run(war.start_war()); }

TACTA_NOINLINE int legal_actions(const WarView& shared, Action* actions) {
  return dispatch(shared, [actions](WarView& war) {
    Lister lister(war.rules, actions);
    war.offer(lister);
    return lister.size();
  });
}

bool is_legal(const WarView& shared, Action action) {
  return dispatch(shared, [action](WarView& war) {
    Finder finder(war.rules, action);
    war.offer(finder);
    return finder.found();
  });
}

void apply(War shared, Action action) {
  dispatch(shared, [action](War& war) { war.apply(action); });
}

bool try_apply(War shared, Action action) {
  return dispatch(shared, [action](War& war) {
    Finder finder(war.rules, action);
    war.offer(finder);
    if (finder.found()) war.apply(action);
    return finder.found();
  });
}

Facts apply_and_record(War war, Action action) {
  Facts facts;
  war.facts = &facts;
  war.apply(action);
  return facts;
}

CodePath code_path(const WarView& shared) {
  return dispatch_by_width(shared, [](const WarView&, CodePath path) { return path; });
}

}  // namespace tacta::tactica
