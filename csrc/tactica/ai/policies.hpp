// The players that do not search. They use only what the mover knows.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// policies.cpp: neither random policy forfeits or thins.
Action random_action(const WarView& war, Policy policy, Rng& rng);
Tally play_out(War war, Policy policy, Rng& rng);

// greedy.cpp
Action greedy_action(const WarView& war, Rng& rng);

}  // namespace tacta::tactica
