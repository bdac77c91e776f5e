// Arrays for learning. docs/tactica-observations.md is the layout.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

inline constexpr int kActionFeatures = 36;

// What an observation's planes were drawn from, so that the next can leave those that stand.
struct Seen {
  bool anything = false;
  Seat viewer;
  Progress now;
  Side sides[kMaxSeats];

  TACTA_INLINE void prefetch() const { prefetch_bytes(this, sizeof now + 2 * sizeof(Side) + 64); }
};

int observation_size(const Rules& rules);
// `seen` may be null.
void observe(const WarView& war, Seat seat, int8_t* cells, Seen* seen);
void action_features(const WarView& war, const Action* actions, int count, float* rows);

}  // namespace tacta::tactica
