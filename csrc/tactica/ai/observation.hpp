// Arrays for learning. docs/tactica-observations.md is the layout.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

inline constexpr int kActionFeatures = 36;

int observation_size(const Rules& rules);
void observe(const WarView& war, Seat seat, int8_t* cells);
void action_features(const WarView& war, const Action* actions, int count, float* rows);

}  // namespace tacta::tactica
