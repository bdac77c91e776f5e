// Resolution: captures, the return of cards, discards and the offer to forfeit.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline Casualties WarView::casualties() const {
  Casualties falling;
  for (Seat seat : each(now.standing)) {
    const Side& side = sides[seat];
    for (int slot : each(side.damaged)) {
      falling.captured[seat] |= Units{side.damage[slot] > defence({seat, slot})} << slot;
    }
    for (const InEffect& effect : side.in_effect(kCombatCard)) {
      if (!does(effect, Effect::kRout)) continue;
      const UnitRef unit = effect.target;
      falling.routed[unit.seat] |= Units{sides[unit.seat].damage[unit.slot] == defence(unit)}
                                   << unit.slot;
    }
  }
  return falling;
}

inline Walls WarView::falling_walls(Seat seat) const {
  Walls falling = 0;
  for (int wall = 0; wall < kMaxWalls; ++wall) {
    falling |= Walls{sides[seat].wall_damage[wall] > rules.wall_def} << wall;
  }
  return falling;
}

// The guard that may have an escort: a side's card, or else its combination. Null without one.
inline const InEffect* WarView::guarded_leader(Seat seat) const {
  for (const InEffect& effect : sides[seat].in_effect(kCombatCard)) {
    if (does(effect, Effect::kGuard) && has(use_of(effect).leaders, effect.target.slot))
      return &effect;
  }
  return nullptr;
}

// The units that a guarded leader could swap with or, if it is captured, take along.
inline Units WarView::escorts(Seat seat, const Casualties& falling) const {
  const InEffect* const guard = guarded_leader(seat);
  if (!guard || has(falling.routed[seat], guard->target.slot)) return 0;
  const UnitRef leader = guard->target;
  Units found =
      neighbours(leader, use_of(*guard).escorts & ~falling.captured[seat] & ~falling.routed[seat]);
  for (int slot : each(has(falling.captured[seat], leader.slot) ? found : 0)) {
    if (!sides[seat].training[slot]) found &= ~bit(slot);
  }
  return found;
}

// Once every escort is picked, this runs steps 1 to 3 and the end checks.
inline Step War::next_escort() {
  const Casualties falling = casualties();
  while (activate_next(0)) {
    if (escorts(now.active, falling)) return ask(Decision::kEscort);
  }
  SeatSet overdue = 0;
  bool may_end = rules.victory_points;
  for (Seat seat : each(now.in_war)) {
    const Side& side = sides[seat];
    overdue |= SeatSet{(side.captured & rules.crown) != 0} << seat;
    remove_casualties(seat, falling.captured[seat], falling.routed[seat]);
    may_end |=
        !side.walls || (has(now.standing, seat) && (!side.field || side.captured & rules.crown));
  }
  for (Seat seat : each(now.standing)) return_cards(seat);
  for (Seat seat = 0; seat < rules.players; ++seat) {
    sides[seat].affected = rules.has_markers ? out_of_line().affected_units(seat) : 0;
  }
  return may_end ? out_of_line().judge(overdue) : to_every_side(Step::kDiscards);
}

inline void War::remove_casualties(Seat seat, Units captured, Units routed) {
  Side& side = sides[seat];
  if (side.escort != kNone) {
    const UnitRef leader = guarded_leader(seat)->target;
    const UnitRef escort(seat, std::exchange(side.escort, kNone));
    if (has(captured, leader.slot)) {
      captured |= bit(escort.slot);
      side.captor[escort.slot] = side.captor[leader.slot];
    } else {
      swap_places(leader, escort);
    }
  }
  for (int slot : each(captured)) {
    record_unit(Event::kCaptured, {seat, slot}, {side.captor[slot], kNone});
    remove({seat, slot}, side.training_lost);
  }
  for (int slot : each(routed)) {
    record_unit(Event::kRouted, {seat, slot});
    remove({seat, slot}, side.training_resupply);
  }
  if (captured) note_capture();
  side.captured |= captured;
  side.routed |= routed;
  constexpr uint8_t kUndamaged[kMaxWalls] = {};
  if (std::memcmp(side.wall_damage, kUndamaged, kMaxWalls)) {
    for (int wall : each(falling_walls(seat))) out_of_line().destroy_wall(seat, wall);
  }
  std::memset(side.wall_damage, 0, sizeof side.wall_damage);
  std::memset(side.damage, 0, sizeof side.damage);
  side.damaged = side.moved = side.acted = 0;
}

inline void War::swap_places(UnitRef leader, UnitRef escort) {
  record_unit(Event::kSwapped, leader, escort, cell_of(escort));
  const Point point = point_of(leader);
  sides[leader.seat].places.set(leader.slot, point_of(escort));
  sides[leader.seat].places.set(escort.slot, point);
}

inline void War::return_cards(Seat seat) {
  Side& side = sides[seat];
  if (rules.has_markers) out_of_line().age_markers(seat);
  Cards spent = std::exchange(side.played, 0);
  Cards returning = rules.cards_of(std::exchange(side.retreated, 0));
  for (int phase = 0; phase < kCardPhases; ++phase) {
    const int card = std::exchange(side.effects[phase], {}).card;
    if (card == kNone) continue;
    Cards& heap = rules.kinds[card].uses[phase].returns ? returning : spent;
    heap = rules.with(heap, card);
  }
  show_into_resupply(seat, spent);
  if (!returning) return;
  record_cards(Event::kReturned, seat, returning);
  for (int card : each(returning)) show_into_hand(seat, rules.kind_of_card[card]);
  Cards kept = side.hand;
  while (count(kept) > rules.hand)
    kept = rules.without(kept, rules.kind_of_card[random_of(kept, rng)]);
  if (kept == side.hand) return;
  const Cards extra = rules.minus(side.hand, kept);
  record_cards(Event::kOverflowed, seat, extra);
  discard_unseen(seat, extra);
}

// A discard names a subset of the hand in card-set order, and of equal cards the first ones.
inline Cards WarView::discard_named(int subset) const {
  Cards cards = 0;
  for (int card : each(active().hand)) {
    cards |= Cards{has(subset, 0)} << card;
    subset >>= 1;
  }
  return cards;
}

// The subset of the hand's cards that equal the one before.
inline int WarView::repeats_in_hand() const {
  int repeats = 0, place = 0;
  for (int card : each(active().hand)) repeats |= !has(rules.firsts, card) << place++;
  return repeats;
}

inline Step War::next_discard() {
  while (activate_next(0)) {
    if (active().hand) return ask(Decision::kDiscard);
  }
  for (Seat seat : each(now.standing)) {
    sides[seat].has_chosen = false;
    if (!sides[seat].chosen) continue;
    record_cards(Event::kDiscarded, seat, sides[seat].chosen);
    discard_unseen(seat, std::exchange(sides[seat].chosen, 0));
  }
  return rules.forfeit ? to_every_side(Step::kForfeits) : Step::kForfeits;
}

inline Step War::next_forfeit() {
  if (activate_next(now.first)) return ask(Decision::kForfeit);
  return now.turn < last_turn() ? Step::kStartTurn : out_of_line().run_out_of_turns();
}

}  // namespace tacta::tactica
