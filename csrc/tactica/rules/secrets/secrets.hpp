// What a seat cannot know: drawing it anew, and hashing the state with and without it.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

void resample(War war, Seat seat, Rng& rng);
// Draws only the secret move that `seat` has made.
void resample_choice(War war, Seat seat, Rng& rng);
uint64_t full_key(const WarView& war);
uint64_t information_key(const WarView& war, Seat seat);
// Whether it is true of the side's cards.
bool knowledge_holds(const Rules& rules, const Side& side, const Knowledge& known);

}  // namespace tacta::tactica
