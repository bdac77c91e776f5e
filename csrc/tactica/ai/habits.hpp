// What people expect of an opponent, beyond trying to win. Each call takes a legal move.
#pragma once

#include "search/guide.hpp"
#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

// Whether it gives up an early battle without a fight, or leaves no troops for a later one.
// Goal::kBattles bars those.
bool shirks(const WarView& war, Action action);

Appeal appeal_of(const WarView& war, Action action);

}  // namespace tacta::tactica
