// Effects that outlast their cards: those of combinations, and those of several turns.
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {
namespace {

template <class Test>
void keep_markers(Side& side, Test keeps) {
  InEffect* const markers = side.effects + kCardPhases;
  const int count = std::exchange(side.marker_count, uint8_t{0});
  for (int index = 0; index < count; ++index) {
    InEffect marker = std::exchange(markers[index], {});
    if (keeps(marker)) markers[side.marker_count++] = marker;
  }
}

}  // namespace

Units WarView::affected_units(Seat seat) const {
  Units affected = 0;
  for (Seat owner : each(rules.seats())) {
    for (const InEffect& effect : sides[owner].in_effect()) {
      if (effect.target.seat == seat) affected |= bit(effect.target.slot);
    }
  }
  return affected;
}

void War::find_affected() {
  for (Seat seat : each(rules.seats())) sides[seat].affected = affected_units(seat);
}

void War::add_marker(Seat seat, InEffect marker) {
  Side& side = sides[seat];
  int excess = side.marker_count + 1 - kMaxMarkers;
  keep_markers(side, [&](const InEffect&) { return excess-- <= 0; });
  side.effects[kCardPhases + side.marker_count++] = marker;
  find_affected();
}

void War::drop_markers(UnitRef unit) {
  if (!rules.has_markers) return;
  for (Side& side : std::span(sides, rules.players)) {
    keep_markers(side, [unit](const InEffect& marker) { return marker.target != unit; });
  }
  find_affected();
}

// At Resolution, before the side's cards return.
void War::age_markers(Seat seat) {
  keep_markers(sides[seat], [](InEffect& marker) { return --marker.turns > 0; });
  for (int phase = 0; phase < kCardPhases; ++phase) {
    InEffect effect = sides[seat].effects[phase];
    if (!effect.target.exists() || !has(sides[effect.target.seat].field, effect.target.slot))
      continue;
    effect.turns = static_cast<uint8_t>(use_of(effect).turns - 1);
    if (effect.turns) add_marker(seat, effect);
  }
}

}  // namespace tacta::tactica
