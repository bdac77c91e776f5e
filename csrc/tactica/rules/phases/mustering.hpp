// Mustering: new troops and training, at a side's own walls.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline int WarView::mustering_actions(Seat seat) const {
  return rules.mustering[now.battle] + (now.turn == 1 ? out_of_line().extra_mustering(seat) : 0);
}

// Whether it is free and next to a wall of `owner`.
inline bool WarView::is_wall_hex(Cell cell, Seat owner) const {
  return int{is_free(cell)} & int{(line(owner).beside[cell] & sides[owner].walls) != 0};
}

// Those hexes, as a set of places in the line's ring.
inline uint32_t WarView::wall_hexes(Seat seat) const {
  const std::vector<Cell>& ring = line(seat).ring;
  uint32_t found = 0;
  for (size_t index = ring.size(); index-- > 0;) {
    found = found << 1 | uint32_t{is_wall_hex(ring[index], seat)};
  }
  return found;
}

inline bool WarView::any_wall_hex(Seat seat) const {
  for (Cell cell : line(seat).ring) {
    if (is_wall_hex(cell, seat)) return true;
  }
  return false;
}

// A card for each kind of troop that can be mustered.
inline Cards WarView::musterable() const {
  const Cards troops = active().hand & rules.backs[kTroops] & rules.firsts;
  return now.actions_left && troops && any_wall_hex(now.active) ? troops : 0;
}

// Those of a side's `units` that a training card could raise.
inline Units WarView::trainees(Seat seat, Units units) const {
  Units found = 0;
  for (int slot : each(sides[seat].training_pile ? units : 0)) {
    found |= Units{sides[seat].training[slot] < rules.training_levels} << slot;
  }
  return found;
}

inline Units WarView::trainable() const {
  const Side& side = active();
  if (!now.actions_left || !side.training_pile) return 0;
  return trainees(now.active, at_walls(now.active, side.field, now.active));
}

inline Step War::train(int slot) {
  --now.actions_left;
  promote({now.active, slot}, 1);
  return Step::kResume;
}

// Until it has a hex, the card is in no heap: `pending` holds it.
inline Step War::muster(int kind) {
  show_from_hand(now.active, kind);
  now.pending.card = static_cast<uint8_t>(kind);
  return ask(Decision::kPlace);
}

inline Step War::place(Cell cell) {
  if (now.pending.rescued != kNone) return place_rescued(cell);
  const int kind = now.pending.card;
  if (rules.kinds[kind].combination.is_summon()) return out_of_line().place_spire(cell);
  if (rules.kinds[kind].type != Type::kTroop) {
    now.pending.cell = static_cast<uint16_t>(cell);
    return announce();
  }
  --now.actions_left;
  enlist(kind, cell, Event::kUnitPlaced);
  return Step::kResume;
}

// The slot depends on public facts alone. One is free, since a kind has a slot for each copy.
inline void War::enlist(int kind, Cell cell, Event event) {
  const Side& side = active();
  const Units taken = side.field | side.captured | side.routed | side.retreated;
  const UnitRef unit(now.active, lowest(rules.kinds[kind].slots & ~taken));
  put(unit, rules.board.point(cell));
  record_unit(event, unit);
}

}  // namespace tacta::tactica
