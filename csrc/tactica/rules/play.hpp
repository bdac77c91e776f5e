// Listing, checking and playing moves, for a state of any capacity: see core/engine.hpp.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

void start(War war);
int legal_actions(const WarView& war, Action* actions);
bool is_legal(const WarView& war, Action action);
bool try_apply(War war, Action action);
void apply(War war, Action action);
Facts apply_and_record(War war, Action action);
CodePath code_path(const WarView& war);

}  // namespace tacta::tactica
