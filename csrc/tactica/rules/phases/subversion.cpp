// A troop changes sides. Each side has its own cards, so one of those stands in for it.
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

void War::subvert(UnitRef troop) {
  Side& owner = sides[troop.seat];
  const Cell cell = cell_of(troop);
  record_unit(Event::kCaptured, troop, {now.active, kNone});
  remove(troop, owner.training_lost);
  owner.captured |= bit(troop.slot);
  owner.captor[troop.slot] = static_cast<uint8_t>(now.active);
  note_capture();
  // It could be rescued in this very turn.
  for (Side& side : std::span(sides, rules.players)) {
    if (side.effects[kMusteringCard].target == troop) side.effects[kMusteringCard].target = {};
  }
  find_affected();

  const int kind = rules.kind_of_slot[troop.slot];
  if (!(active().pile & rules.kinds[kind].copies)) return;
  active().pile = rules.without(active().pile, kind);
  enlist(kind, cell, Event::kUnitPlaced);
}

}  // namespace tacta::tactica
