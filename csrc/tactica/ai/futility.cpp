#include "tactica/ai/futility.hpp"

#include "tactica/ai/network/field.hpp"
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {
namespace {

// A unit, or a wall by its place in the line.
struct Victim {
  Seat seat;
  bool wall;
  int index;
};

uint32_t in_reach(const WarView& war, UnitRef unit, Seat enemy, bool walls) {
  return walls ? war.wall_targets(unit, enemy) : war.unit_targets(unit, enemy);
}

Units still_to_attack(const WarView& war, Seat seat) {
  const Side& side = war.sides[seat];
  return has_yet_to_end(war, Phase::kCombat, seat) ? side.field & ~side.acted : 0;
}

bool may_still_play(const WarView& war, Seat seat) {
  return has(war.now.waiting, seat) && war.sides[seat].hand & war.rules.backs[kTactics];
}

// The most that a later card of Combat could add to an attack.
int greatest_boost(const Rules& rules) {
  int most = 0;
  for (const Kind& kind : rules.kinds) {
    const Use& use = kind.uses[kCombatCard];
    most = std::max({most, use.off + use.off_per_training * rules.training_levels, -use.def});
  }
  return most;
}

// Whether the victim's fate could differ if `change` more damage were needed to remove it. `dealt`
// is what `attacker` is taken to add, if there is one.
bool could_decide(const WarView& war, Victim victim, int change, UnitRef attacker = {},
                  int dealt = 0) {
  const auto [seat, wall, index] = victim;
  const Target target = war.target(seat, wall, index);
  const Side& side = war.sides[seat];
  const int need = 1 - dealt +
                   (wall ? war.rules.wall_def - side.wall_damage[index]
                         : war.defence(target.unit) - side.damage[index]);
  int lowest = std::min(need, need + change), beyond = std::max(need, need + change);
  if (lowest == beyond) return false;
  uint64_t totals = 1;  // A bit for each damage that the other attacks could add up to.
  int most = 0;
  bool may_boost = false;
  for (Seat enemy : each(war.rules.enemies[seat])) {
    for (int slot : each(still_to_attack(war, enemy))) {
      const UnitRef unit(enemy, slot);
      if (unit == attacker || !has(in_reach(war, unit, seat, wall), index)) continue;
      const int damage = war.offence(unit, &target);
      totals |= damage < 64 ? totals << damage : 0;
      most += damage;
      may_boost |= may_still_play(war, enemy);
    }
  }
  lowest = std::max(0, lowest - (may_boost ? greatest_boost(war.rules) : 0));
  if (lowest > most) return false;
  if (!wall && may_still_play(war, seat)) return true;  // It could yet get more DEF.
  if (beyond >= 64) return true;
  return lowest < beyond && (totals & ((uint64_t{1} << beyond) - 1)) >> lowest;
}

bool off_could_decide(const WarView& war, const Use& use, UnitRef unit) {
  const auto decides = [&](Victim victim, bool is_made) {
    const Target target = war.target(victim.seat, victim.wall, victim.index);
    const bool close = !victim.wall && hex::steps_between(war.point_of(unit), target.point) == 1;
    const int bonus = war.off_bonus(use, unit, close);
    return (!is_made || bonus > 0) &&
           could_decide(war, victim, -bonus, unit, is_made ? 0 : war.offence(unit, &target));
  };
  if (unit.seat == war.now.active && has(war.now.attacks.made, unit.slot)) {
    const Struck past = war.now.attacks.targets[unit.slot];
    return decides({past.seat, has(war.now.attacks.on_walls, unit.slot), past.index}, true);
  }
  if (!has(still_to_attack(war, unit.seat), unit.slot)) return false;
  for (Seat enemy : each(war.rules.enemies[unit.seat])) {
    for (bool wall : {false, true}) {
      for (int index : each(in_reach(war, unit, enemy, wall))) {
        if (decides({enemy, wall, index}, false)) return true;
      }
    }
  }
  return false;
}

bool changes_targets(const WarView& war, const Use& use, UnitRef unit) {
  if (!use.range || !has(still_to_attack(war, unit.seat), unit.slot)) return false;
  const int range = std::clamp(war.range_of(unit) + use.range, 1, kMaxRange);
  for (Seat enemy : each(war.rules.enemies[unit.seat])) {
    const Side& side = war.sides[enemy];
    if (side.places.within(side.field, war.point_of(unit), range) != war.unit_targets(unit, enemy))
      return true;
  }
  return false;
}

bool may_still_move(const WarView& war, UnitRef unit) {
  return moves_left(war, unit.seat) && !has(war.sides[unit.seat].moved, unit.slot);
}

// Before Combat, who will fight whom is still open.
bool boost_could_matter(const WarView& war, const Use& use, UnitRef unit) {
  const bool changes_mov =
      war.mov_of(unit, war.rules.stats[unit.slot].mov + use.mov) != war.mov_of(unit);
  const bool changes_fight = war.off_bonus(use, unit, true) || use.def || use.range > 0 ||
                             (use.range && war.range_of(unit) > 1);
  if (use.turns > 1) return changes_mov || changes_fight;
  if (war.now.phase != Phase::kCombat) {
    return changes_fight ||
           (changes_mov && may_still_move(war, unit) && !has(war.held_units(unit.seat), unit.slot));
  }
  return changes_targets(war, use, unit) || off_could_decide(war, use, unit) ||
         could_decide(war, {unit.seat, false, unit.slot}, use.def);
}

bool could_matter(const WarView& war, const Use& use, UnitRef unit) {
  const Victim victim{unit.seat, false, unit.slot};
  const bool is_open = war.now.phase == Phase::kBarracks;
  const auto can_go = [&](int mov) {
    const Reach reach = war.reach(unit, war.mov_of(unit, mov), war.point_of(unit));
    return reach.hexes || (reach.exits && use.effect == Effect::kDisengage);
  };
  switch (use.effect) {
    case Effect::kRide:
      return can_go(use.mov) || war.neighbours(unit, ~war.locked_now());
    case Effect::kDisengage:
      return may_still_move(war, unit) && can_go(war.rules.stats[unit.slot].mov) &&
             (is_open || has(war.now.locked, unit.slot));
    case Effect::kBoost:
      return boost_could_matter(war, use, unit);
    case Effect::kGuard:
      return is_open || could_decide(war, victim, war.def_bonus(use, unit));
    case Effect::kRout:
      return is_open || could_decide(war, victim, -1);
    case Effect::kSpy:  // The mover knows all of a hand exactly when it knows as many cards.
      return war.known(war.now.active, unit.seat).hand != war.sides[unit.seat].hand;
    case Effect::kDeploy:
    case Effect::kPromote:
    case Effect::kSubvert:
    case Effect::kNothing:
      break;
  }
  return true;
}

bool has_no_use(const WarView& war, int kind) {
  const Use& use = war.use_of(kind);
  if (!use.exists() || use.aim == Aim::kWallHex) {
    return war.now.weather == kind &&
           war.now.weather_turns == war.rules.kinds[kind].combination.turns;
  }
  for (Seat owner : each(war.target_sides(use, war.now.active))) {
    if (use.aim == Aim::kEnemySide && could_matter(war, use, {owner, kNone})) return false;
    for (int slot : each(war.card_targets(use, owner))) {
      if (could_matter(war, use, {owner, slot})) return false;
    }
  }
  return true;
}

}  // namespace

bool is_futile(const WarView& war, Action action) {
  const Meaning meaning = war.rules.meanings[action];
  if (war.now.decision == Decision::kTarget) {
    const Seat owner = war.rules.seat_after(war.now.active, meaning.seats_on);
    return !could_matter(war, war.use_of(war.now.pending.card), {owner, meaning.index});
  }
  return meaning.block == Block::kCard && war.now.decision != Decision::kCounter &&
         has_no_use(war, meaning.index);
}

}  // namespace tacta::tactica
