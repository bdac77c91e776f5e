// Combat: targets, OFF and DEF with their modifiers, and damage.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline int WarView::range_of(UnitRef unit) const {
  int range = rules.stats[unit.slot].range;
  if (now.weather == kNone && !has(sides[unit.seat].affected, unit.slot)) return range;
  if (now.weather != kNone) range += rules.kinds[now.weather].combination.range;
  for_effects_on(unit, [&](int, const Use& use) { range += use.range; });
  return std::clamp(range, 1, kMaxRange);
}

inline int WarView::mov_of(UnitRef unit) const { return mov_of(unit, rules.stats[unit.slot].mov); }

// `plain` is its printed MOV, or a ride's.
inline int WarView::mov_of(UnitRef unit, int plain) const {
  int mov = plain;
  if (now.weather != kNone) mov += rules.kinds[now.weather].combination.mov;
  for_effects_on(unit,
                 [&](int, const Use& use) { mov += use.effect == Effect::kBoost ? use.mov : 0; });
  return std::clamp(mov, 1, hex::kWindowRadius);
}

// What a use on the unit adds. `close` is for an attack on an adjacent unit.
inline int WarView::off_bonus(const Use& use, UnitRef unit, bool close) const {
  if (use.adjacent_only && !close) return 0;
  return use.off + use.off_per_training * sides[unit.seat].training[unit.slot];
}

inline int WarView::def_bonus(const Use& use, UnitRef unit) const {
  if (use.effect != Effect::kGuard) return use.def;
  const Units around = neighbours(unit);
  const bool escort = has(use.escorts, unit.slot);
  int amount =
      escort && use.by_training_alone ? 0 : use.def_per_defender * count(around & rules.melee);
  for (int slot : each(escort ? around & use.escorts : 0)) {
    amount += use.def_per_training * sides[unit.seat].training[slot];
  }
  return amount;
}

inline Units WarView::unit_targets(UnitRef unit, Seat enemy) const {
  return sides[enemy].places.within(sides[enemy].field, point_of(unit), range_of(unit));
}

inline Walls WarView::wall_targets(UnitRef unit, Seat enemy) const {
  const Walls beside = line(enemy).beside[cell_of(unit)] & sides[enemy].walls;
  return beside * has(rules.melee, unit.slot);
}

inline Target WarView::target(Seat enemy, bool wall, int index) const {
  if (wall) return {{enemy, kNone}, rules.board.point(line(enemy).cells[index])};
  return {{enemy, index}, sides[enemy].places[index]};
}

// The units without an action token that have a target.
inline Units WarView::attackers(Seat seat) const {
  Units found = 0;
  for (Seat enemy : each(rules.enemies[seat])) {
    for (int slot : each(sides[seat].field & ~sides[seat].acted)) {
      const uint32_t targets =
          unit_targets({seat, slot}, enemy) | wall_targets({seat, slot}, enemy);
      found |= Units{targets != 0} << slot;
    }
  }
  return found;
}

// Without a target, it leaves out the modifiers that depend on one.
template <class Note>
int WarView::offence(UnitRef unit, const Target* target, Note note) const {
  const Side& side = sides[unit.seat];
  const Cell cell = cell_of(unit);
  const int training = side.training[unit.slot];
  int total = 0;
  const auto add = [&](Source source, int amount, int card = kNone) {
    total += amount;
    note(source, card, amount);
  };
  add(Source::kPrinted, rules.stats[unit.slot].off, rules.kind_of_slot[unit.slot]);
  add(Source::kTraining, rules.training[training].off);
  add(Source::kTerrain, rules.terrain[level(cell)].off);
  add(Source::kLosingSide, at_wall(cell, unit.seat) * rules.loser[side.losing_streak].off);
  add(Source::kMorale, morale(unit.seat).off);
  if (side.field & rules.auras) {
    for (int slot : each(neighbours(unit, rules.auras))) {
      add(Source::kAura, rules.stats[slot].aura, rules.kind_of_slot[slot]);
    }
  }
  const bool close =
      target && target->unit.exists() && hex::steps_between(point_of(unit), target->point) == 1;
  if (close) {
    const bool hampered = int{has(~rules.melee, unit.slot)} & has(rules.melee, target->unit.slot);
    add(Source::kCloseRange, hampered * -rules.ranged_penalty);
  }
  for_effects_on(unit, [&](int card, const Use& use) {
    add(Source::kCard, off_bonus(use, unit, close), card);
  });
  return std::max(total, 0);
}

template <class Note>
int WarView::defence(UnitRef unit, Note note) const {
  const Side& side = sides[unit.seat];
  const Cell cell = cell_of(unit);
  int total = 0;
  const auto add = [&](Source source, int amount, int card = kNone) {
    total += amount;
    note(source, card, amount);
  };
  add(Source::kPrinted, rules.stats[unit.slot].def, rules.kind_of_slot[unit.slot]);
  add(Source::kTraining, rules.training[side.training[unit.slot]].def);
  add(Source::kTerrain, rules.terrain[level(cell)].def);
  add(Source::kLosingSide, at_wall(cell, unit.seat) * rules.loser[side.losing_streak].def);
  add(Source::kMorale, morale(unit.seat).def);
  for_effects_on(unit,
                 [&](int card, const Use& use) { add(Source::kCard, def_bonus(use, unit), card); });
  return std::clamp(total, 0, kMaxDamage - 1);
}

inline Step War::attack(Meaning named) {
  const UnitRef unit = now.pending.unit;
  active().acted |= bit(unit.slot);
  now.attackers &= ~bit(unit.slot);
  const Seat enemy = rules.seat_after(now.active, named.seats_on);
  const bool wall = named.block == Block::kWall;
  if (rules.edition.boost_counts_after_attack && !now.tactic_used)
    now.attacks.add(unit.slot, enemy, wall, named.index);
  strike(unit, enemy, wall, named.index);
  return Step::kResume;
}

inline void War::strike(UnitRef attacker, Seat enemy, bool wall, int index) {
  const Target struck = target(enemy, wall, index);
  wound(attacker, enemy, wall, index, offence(attacker, &struck));
}

// The card that has just taken effect counts for the attack that its unit has already made.
inline void War::boost_past_attack(UnitRef unit) {
  const Struck past = now.attacks.targets[unit.slot];
  const bool wall = has(now.attacks.on_walls, unit.slot);
  const Target struck = target(past.seat, wall, past.index);
  const InEffect card = std::exchange(active().effects[kCombatCard], {});
  const int without = offence(unit, &struck);
  active().effects[kCombatCard] = card;
  const int more = offence(unit, &struck) - without;
  if (more > 0) wound(unit, past.seat, wall, past.index, more);
}

// Puts damage on one of an enemy's walls or units.
inline void War::wound(UnitRef attacker, Seat enemy, bool wall, int index, int amount) {
  Side& side = sides[enemy];
  uint8_t& damage = wall ? side.wall_damage[index] : side.damage[index];
  damage = static_cast<uint8_t>(std::min(damage + amount, kMaxDamage));
  if (!wall && amount) {
    side.damaged |= bit(index);
    side.captor[index] = attacker.seat;
  }
  if (!facts) return;
  const Target struck = target(enemy, wall, index);
  record({.event = Event::kAttacked,
          .seat = attacker.seat,
          .slot = attacker.slot,
          .cell = cell_of(attacker),
          .other = struck.unit,
          .other_cell = rules.board.cell(struck.point),
          .amount = amount,
          .total = damage});
}

}  // namespace tacta::tactica
