// Movement: contact, reach, retreat and the ride.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline bool WarView::in_contact_with(SeatSet seats, Point point) const {
  Units touching = 0;
  for (Seat seat : each(seats)) touching |= sides[seat].places.within(sides[seat].field, point, 1);
  return touching;
}

// The unit as a set if it is locked, else none.
inline Units WarView::lock_of(UnitRef unit) const {
  return Units{in_contact_with(rules.enemies[unit.seat], point_of(unit))} << unit.slot;
}

inline Units WarView::locked_units(Seat seat) const {
  const Side& side = sides[seat];
  Units locked = 0;
  for (Seat enemy : each(rules.enemies[seat])) {
    for (int slot : each(sides[enemy].field)) {
      locked |= side.places.within(side.field, sides[enemy].places[slot], 1);
    }
  }
  return locked;
}

// The locked units, but for those that Disengage has freed and that can still move.
inline Units WarView::held_units(Seat seat) const {
  const Side& side = sides[seat];
  if (now.phase != Phase::kMovement || !side.affected) return locked_units(seat);
  Units freed = 0;
  for (const InEffect& effect : side.in_effect(kMovementCard)) {
    if (does(effect, Effect::kDisengage)) freed |= bit(effect.target.slot);
  }
  return locked_units(seat) & ~(freed & ~side.moved);
}

// The active side's units that are next to an enemy, until its card of this phase takes effect.
inline Units WarView::locked_now() const {
  const bool is_kept = now.phase == Phase::kMovement && !active().marker_count;
  return is_kept ? now.locked : locked_units(now.active);
}

// During one: its card, or its combination.
inline const InEffect& WarView::ride() const {
  return now.phase == Phase::kMovement ? active().effects[kMovementCard]
                                       : active().in_effect().back();
}

inline Units WarView::movers() const {
  return now.actions_left ? active().field & ~active().moved & ~now.locked : 0;
}

// Dijkstra's search, with all the hexes of one cost in one word. The hexes of `riders` count as
// open.
inline Reach WarView::reach(UnitRef unit, int mov, Point from, hex::Window riders) const {
  const Cell start = rules.board.cell(from);
  const hex::Surroundings around(tiles + start, rules.board.stride());
  const uint8_t own_team = unit_tile(unit.seat);
  const hex::Window enemies =
      around.where(tile::kUnit, tile::kUnit) & ~around.where(tile::kUnit | tile::kTeam, own_team);
  const hex::Window open = around.where(tile::kUnit | tile::kObstacle, 0) | riders;
  const hex::Window level_ground = around.where(tile::kGround, tiles[start] & tile::kGround);

  Reach reach{.start = from};
  reach.by_cost[0] = hex::kCentre;
  reach.passable = (open & ~hex::neighbours(enemies)) | hex::kCentre;
  hex::Window left_from = 0;
  for (int cost = 0; cost < mov; ++cost) {
    hex::Window front = reach.by_cost[cost] & reach.passable;
    left_from |= front;
    if (cost + rules.climb <= mov)
      reach.by_cost[cost + rules.climb] |= hex::neighbours(front) & open;
    for (hex::Window ground = level_ground;;) {
      reach.by_cost[cost + 1] |= hex::neighbours(front & ground) & ground & open;
      if (!(front &= ~ground)) break;
      const Cell other = start + rules.board.offset(hex::window_way(lowest(front)));
      ground = around.where(tile::kGround, tiles[other] & tile::kGround);
    }
    reach.hexes |= reach.by_cost[cost + 1];
  }
  if (has(rules.troops, unit.slot)) {
    reach.exits = left_from & hex::neighbours(around.where(tile::kLevel, tile::kLevel));
  }
  return reach;
}

// The reach of the selected unit, on a ride or not.
inline Reach WarView::destinations() const {
  const Pending& pending = now.pending;
  const Side& side = active();
  const int slot = pending.unit.slot;
  const bool riding = pending.leader != kNone;
  const int mov = riding ? use_of(ride()).mov : rules.stats[slot].mov;
  const Point start = side.places[slot == pending.displaced ? pending.leader : slot];
  hex::Window riders = 0;
  for (int rider : each(pending.riders)) riders |= hex::window_bit(side.places[rider] - start);
  Reach found = reach(pending.unit, mov_of(pending.unit, mov), start, riders & ~hex::kCentre);
  if (!riding) return found;
  found.exits = 0;
  if (slot != pending.leader) {
    const Point to_leader = side.places[pending.leader] - start;
    hex::Window beside_leader = 0;
    for (Point way : hex::kAround) beside_leader |= hex::window_bit(to_leader + way);
    found.hexes &= beside_leader & ~riders;
  }
  return found;
}

inline Step War::move(Action action) {
  Side& side = active();
  const UnitRef unit = std::exchange(now.pending.unit, {});
  const bool riding = now.pending.leader != kNone;
  now.actions_left -= !riding;
  if (action == kRetreat) {
    record_unit(Event::kRetreated, unit);
    remove(unit, side.training_resupply);
    side.retreated |= bit(unit.slot);
    now.have_rescued &= side.field;
    return Step::kResume;
  }
  if (action != kStay) {
    const Cell end = rules.meanings[action].index;
    record_unit(Event::kMoved, unit, {}, end);
    if (tiles[end] & tile::kUnit) [[unlikely]] {
      // Riders move at once, and a follower can always ride the leader's way backwards.
      const int follower =
          lowest(side.places.within(now.pending.followers, rules.board.point(end), 0));
      now.pending.displaced = static_cast<uint8_t>(follower);
      swap_places(unit, {unit.seat, follower});
    } else {
      lift(unit);
      put(unit, rules.board.point(end));
    }
  }
  if (unit.slot == now.pending.displaced) now.pending.displaced = kNone;
  if (riding) {
    if (now.phase == Phase::kMovement) now.locked = held_units(now.active);
    return Step::kFollow;
  }
  now.locked |= lock_of(unit);
  side.moved |= bit(unit.slot);
  return Step::kResume;
}

inline Step War::next_follower() {
  return now.pending.followers ? ask(Decision::kFollow) : Step::kResume;
}

}  // namespace tacta::tactica
