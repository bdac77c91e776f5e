// Freeing a hostage at an enemy's wall, in Movement or Combat.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// The cards of `seat` that `captor` holds.
inline Units WarView::hostages_held(Seat seat, Seat captor) const {
  Units held = 0;
  for (int slot : each(sides[seat].captured)) {
    held |= Units{sides[seat].captor[slot] == captor} << slot;
  }
  return held;
}

inline Units WarView::rescuers() const {
  const Side& side = active();
  if (!side.captured || now.phase == Phase::kMustering) return 0;
  const Units in_movement = rules.edition.free_movement_rescue ? ~now.have_rescued
                            : now.actions_left                 ? ~side.moved
                                                               : 0;
  const Units able = now.phase == Phase::kCombat     ? ~side.acted
                     : now.phase == Phase::kMovement ? in_movement
                                                     : 0;
  Units found = 0;
  for (Seat enemy : each(rules.enemies[now.active])) {
    const Units there = at_walls(now.active, side.field & able, enemy);
    if (there && hostages_held(now.active, enemy)) found |= there;
  }
  return found;
}

inline Step War::rescue(int slot) {
  Side& side = active();
  const UnitRef rescuer(now.active, slot);
  if (now.phase == Phase::kCombat) {
    side.acted |= bit(slot);
    now.attackers &= ~bit(slot);
  } else if (rules.edition.free_movement_rescue) {
    now.have_rescued |= bit(slot);
  } else {
    side.moved |= bit(slot);
    --now.actions_left;
    now.locked = held_units(now.active);
  }
  Units hostages = 0;
  for (Seat enemy : each(rules.enemies[now.active])) {
    if (at_wall(cell_of(rescuer), enemy)) hostages |= hostages_held(now.active, enemy);
  }
  const int freed = random_of(hostages, rng);
  if (facts) {
    record({.event = Event::kRescued,
            .seat = now.active,
            .slot = freed,
            .cell = cell_of(rescuer),
            .other = rescuer});
  }
  if (!rules.stats[freed].rescued_to_field) {
    side.captured &= ~bit(freed);
    show_into_resupply(now.active, rules.cards_of(bit(freed)));
    return Step::kResume;
  }
  now.pending.card = rules.kind_of_slot[freed];
  now.pending.unit = rescuer;
  now.pending.rescued = static_cast<uint8_t>(freed);
  return ask(Decision::kPlace);
}

// The freed unit goes to a hex of the lowest rank: 0 if it touches both the rescuer and a wall of
// the captor, else its distance from the rescuer.
inline int WarView::rescue_rank(Cell cell) const {
  if (!is_free(cell)) return hex::Board::kMaxSize;
  const int steps = hex::steps_between(point_of(now.pending.unit), rules.board.point(cell));
  return steps == 1 && is_wall_hex(cell, active().captor[now.pending.rescued]) ? 0 : steps;
}

inline int WarView::best_rescue_rank() const {
  int best = hex::Board::kMaxSize;
  for (Cell cell : rules.board.cells()) best = std::min(best, rescue_rank(cell));
  return best;
}

inline Step War::place_rescued(Cell cell) {
  const UnitRef unit(now.active, now.pending.rescued);
  active().captured &= ~bit(unit.slot);
  put(unit, rules.board.point(cell));
  record_unit(Event::kUnitPlaced, unit);
  if (now.phase == Phase::kCombat) {
    active().acted |= bit(unit.slot);
  } else {
    now.locked |= lock_of(unit);
  }
  return Step::kResume;
}

}  // namespace tacta::tactica
