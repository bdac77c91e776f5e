// A quick player by rules of thumb: it musters, closes in, and piles attacks on what it can
// capture. It reads only public facts and its own cards.
#include "tactica/ai/engaged.hpp"
#include "tactica/ai/policies.hpp"
#include "tactica/rules/fast_path.hpp"

namespace tacta::tactica {
namespace {

// Keeps the action with the highest score. Noise below one point breaks ties.
class Best {
 public:
  Best(Rng& rng, Action fallback = kPass, int score = -100'000)
      : noise_(rng.next() | 1), action_(fallback), score_(score * 16 + 15) {}

  void offer(Action action, int score) {
    noise_ *= kGoldenGamma;
    const int noisy = score * 16 + static_cast<int>(noise_ >> 60);
    action_ = noisy > score_ ? action : action_;
    score_ = std::max(score_, noisy);
  }
  Action action() const { return action_; }

 private:
  uint64_t noise_;
  Action action_;
  int score_;
};

class Greedy {
 public:
  Greedy(const WarView& war, Rng& rng)
      : war_(war),
        rules_(war.rules),
        now_(war.now),
        seat_(war.now.to_move),
        own_(war.sides[seat_]),
        enemies_(war.standing_enemies(seat_)),
        rng_(rng) {}

  Action choose() {
    switch (now_.decision) {
      case Decision::kLandmark:
        return landmark();
      case Decision::kThin:
      case Decision::kForfeit:
        return kPass;
      case Decision::kDraw:
        return draw();
      case Decision::kCombine:
        return combine();
      case Decision::kMuster:
        return muster();
      case Decision::kMovement:
        return movement();
      case Decision::kCombat:
        return combat();
      case Decision::kPlace:
        return now_.pending.rescued == kNone ? place() : any();
      case Decision::kTarget:
        return war_.use_of(now_.pending.card).aim == Aim::kEnemySide
                   ? any()
                   : aim(war_.use_of(now_.pending.card), -100'000);
      case Decision::kCounter:
        return counter();
      case Decision::kDestination:
        return destination();
      case Decision::kFollow:
        return rules_.unit_actions + lowest(now_.pending.followers);
      case Decision::kAttack:
        return attack();
      case Decision::kDiscard:
        return discard();
      default:
        return any();
    }
  }

 private:
  Action any() { return uniform_choice(war_.out_of_line(), rng_).action; }
  Action card_action(int card) const { return rules_.card_actions + rules_.kind_of_card[card]; }
  int worth(int slot) const {
    const Stats& stats = rules_.stats[slot];
    return stats.off + stats.def + stats.range + 12 * stats.crown;
  }
  // Captured troops are lost for the war, so it risks fewer before the last battle.
  bool sparing() const { return war_.is_early(); }
  // The damage that would still capture it.
  int need(UnitRef unit) const {
    return war_.defence(unit) + 1 - war_.sides[unit.seat].damage[unit.slot];
  }
  int plain_off(UnitRef unit) const {
    return rules_.stats[unit.slot].off + war_.morale(unit.seat).off;
  }
  // The plain OFF of those of a side's `units` that have `point` in range.
  int firepower(Seat seat, Units units, Point point) const {
    int total = 0;
    for (int slot : each(units)) {
      const int steps = hex::steps_between(war_.sides[seat].places[slot], point);
      total += steps <= war_.range_of({seat, slot}) ? plain_off({seat, slot}) : 0;
    }
    return total;
  }
  int threat(Point point) const {
    int total = 0;
    for (Seat enemy : each(enemies_)) {
      total += firepower(enemy, war_.sides[enemy].field & ~war_.sides[enemy].acted, point);
    }
    return total;
  }

  // The Crown keeps out of harm's way while there is an army to fight for it.
  bool shy(int slot) const { return has(rules_.crown, slot) && count(own_.field) > 5; }

  struct Goal {
    Point point;
    int steps = 1000;
  };
  // The nearest enemy unit, or the walls of an enemy that has none or holds the Crown.
  Goal goal_from(Point from) const {
    Goal goal;
    const auto consider = [&](Point point) {
      const int steps = hex::steps_between(from, point);
      if (steps < goal.steps) goal = {point, steps};
    };
    for (Seat enemy : each(enemies_)) {
      const Side& side = war_.sides[enemy];
      if (!side.field || own_.captured & rules_.crown) consider(war_.line(enemy).middle);
      for (int slot : each(side.field)) consider(side.places[slot]);
    }
    return goal;
  }

  // Off the road to the enemy, where it slows nobody.
  Action landmark() {
    const Point home = war_.line(seat_).middle, front = goal_from(home).point;
    Best best(rng_);
    for (Cell cell : war_.line(seat_).landmark_zone) {
      if (!war_.takes_landmark(cell)) continue;
      const Point point = rules_.board.point(cell);
      best.offer(rules_.hex_action(cell),
                 hex::steps_between(point, home) + hex::steps_between(point, front));
    }
    return best.action();
  }

  Action draw() const {
    const Range troops = war_.troop_draws(seat_);
    const int wanted =
        now_.turn <= 1 ? rules_.hand - 2 * sparing() : rules_.mustering[now_.battle] + 1;
    const int held = count(own_.hand & rules_.backs[kTroops]);
    return kNumbers + std::clamp(wanted - held, troops.lowest, troops.highest);
  }

  // The cheap troops at its spire, if the army can do without them.
  Units spare_troops() const {
    if (own_.spire == kNone || count(own_.field) <= 3) return 0;
    Units spare = 0;
    for (int slot : each(war_.out_of_line().sacrifices(seat_))) {
      const int price = worth(slot) * rules_.kinds[own_.spire].combination.sacrifices;
      spare |= Units{price <= worth(lowest(rules_.kinds[own_.spire].slots))} << slot;
    }
    return spare;
  }

  // It calls weather only to slow or blind a stronger enemy.
  Action combine() {
    if (const Units spare = spare_troops()) return rules_.unit_actions + lowest(spare);
    Best best(rng_, kPass, 0);
    const int army = count(own_.field);

    int enemy_army = 0, enemy_ranged = 0;
    for (Seat enemy : each(enemies_)) {
      enemy_army = std::max(enemy_army, count(war_.sides[enemy].field));
      enemy_ranged = std::max(enemy_ranged, count(war_.sides[enemy].field & ~rules_.melee));
    }
    for (int kind : each(war_.out_of_line().combinations())) {
      const int score =
          war_.use_of(kind).exists() ? is_useful(war_.use_of(kind))
          : rules_.kinds[kind].slots ? army + count(own_.pile & rules_.backs[kTroops]) - 5
          : rules_.kinds[kind].combination.range ? enemy_ranged - count(own_.field & ~rules_.melee)
                                                 : enemy_army - army - 1;
      best.offer(rules_.card_actions + kind, score);
    }
    return best.action();
  }

  Action muster() {
    const bool enough = sparing() && count(own_.field) >= 4;  // Then training comes first.
    Best best(rng_, kPass, 0);
    for (int card : each(war_.musterable())) {
      best.offer(card_action(card),
                 (enough ? 0 : 100) + worth(lowest(rules_.kinds[rules_.kind_of_card[card]].slots)));
    }
    for (int slot : each(war_.trainable())) {
      best.offer(rules_.train_actions + slot,
                 has(rules_.crown, slot) ? 1 : 20 + worth(slot) + own_.training[slot]);
    }
    return best.action() == kPass ? useful_card() : best.action();
  }

  Action place() {
    const Line& line = war_.line(seat_);
    const Point front = goal_from(line.middle).point;
    const Kind& kind = rules_.kinds[now_.pending.card];

    Best best(rng_);
    for (int index : each(war_.wall_hexes(seat_))) {
      const int steps = hex::steps_between(rules_.board.point(line.ring[index]), front);
      best.offer(rules_.hex_action(line.ring[index]),
                 kind.stats.crown ? steps : -std::abs(steps - kind.stats.range));
    }
    return best.action();
  }

  // How much a card would help; above 0 if it is worth playing. One that names no unit ignores it.
  int benefit(const Use& use, UnitRef unit) const {
    switch (use.effect) {
      case Effect::kRide:
        return shy(unit.slot) || goal_from(war_.point_of(unit)).steps <= use.mov + 1
                   ? 0
                   : 1 + count(war_.neighbours(unit, ~now_.locked));
      case Effect::kDisengage:
        return has(~rules_.melee | rules_.crown, unit.slot) && !has(own_.moved, unit.slot) &&
               (now_.actions_left || now_.phase == Phase::kBarracks);
      case Effect::kBoost:
        return unit.seat == seat_ ? std::max(rating_benefit(use, unit), reach_benefit(use, unit))
                                  : harm(use, unit);
      case Effect::kGuard:
        return rating_benefit(use, unit);
      case Effect::kPromote:
      case Effect::kSubvert:
        return worth(unit.slot);
      case Effect::kRout:
        if (now_.phase == Phase::kBarracks) return makes_up(1, unit) ? worth(unit.slot) : 0;
        return !now_.attackers && need(unit) == 1 ? worth(unit.slot) : 0;
      case Effect::kSpy:
        return 1;
      case Effect::kDeploy:
        return count(own_.field) >= (sparing() ? 2 : 4) || !own_.field;
      case Effect::kNothing:
        break;
    }
    return 0;
  }

  // Of more OFF for a unit that is about to attack, or more DEF for one that it would save.
  int rating_benefit(const Use& use, UnitRef unit) const {
    if (use.off + use.off_per_training > 0 && has(now_.attackers, unit.slot)) {
      return !use.adjacent_only || war_.lock_of(unit) ? 1 + own_.training[unit.slot] : 0;
    }
    const int gain = war_.def_bonus(use, unit);
    if (gain <= 0) return 0;
    const int excess = threat(war_.point_of(unit)) + 1 - need(unit);
    return excess > 0 && excess <= gain ? worth(unit.slot) : 0;
  }

  // Of what brings a unit nearer to a fight, or makes it stronger before one.
  int reach_benefit(const Use& use, UnitRef unit) const {
    const int gap = goal_from(war_.point_of(unit)).steps - war_.range_of(unit);
    if (now_.phase == Phase::kCombat) return gap > 0 && gap <= use.range;
    if (has(own_.moved, unit.slot)) return 0;
    return gap > war_.mov_of(unit) ? use.mov > 0 || use.range > 0 : use.off > 0;
  }

  // Whether so much less DEF would let its units capture an enemy that they cannot now.
  bool makes_up(int less, UnitRef enemy) const {
    const int lacking =
        need(enemy) - firepower(seat_, own_.field & ~own_.acted, war_.point_of(enemy));
    return lacking > 0 && lacking <= less;
  }

  // Of weakening an enemy.
  int harm(const Use& use, UnitRef enemy) const {
    if (makes_up(-use.def, enemy)) return 2 * worth(enemy.slot);
    const bool hinders = use.off < 0 || use.range < 0 || use.mov < 0;
    const int reach =
        war_.range_of(enemy) + (now_.phase == Phase::kCombat ? 0 : war_.mov_of(enemy));
    const bool threatens =
        !has(war_.sides[enemy.seat].acted, enemy.slot) &&
        own_.places.within(own_.field, war_.point_of(enemy), std::min(reach, kMaxRange));
    return hinders && threatens ? worth(enemy.slot) : 0;
  }

  // The best target with a benefit above `floor`; else a pass.
  Action aim(const Use& use, int floor) {
    Best best(rng_, kPass, floor);
    for (Seat owner : each(war_.target_sides(use, seat_))) {
      for (int slot : each(war_.card_targets(use, owner))) {
        best.offer(rules_.units_of(seat_, owner) + slot, benefit(use, {owner, slot}));
      }
    }
    return best.action();
  }

  bool is_useful(const Use& use) {
    return names_unit(use.aim) ? aim(use, 0) != kPass : benefit(use, {seat_, 0}) > 0;
  }

  Action useful_card() {
    for (int card : each(war_.playable())) {
      if (is_useful(war_.use_of(rules_.kind_of_card[card]))) return card_action(card);
    }
    return kPass;
  }

  Action counter() const {
    const bool hostile = has(rules_.enemies[seat_], now_.active);
    const bool stands = now_.pending.counters % 2 == 0;
    const Cards cards = hostile == stands ? war_.counters() : 0;
    return cards ? card_action(lowest(cards)) : kPass;
  }

  // Those that can reach a fight go first, then those in danger, then the stragglers.
  Action movement() {
    const bool worth_it = rules_.edition.free_movement_rescue || own_.captured & rules_.crown;
    if (const Units rescuers = worth_it ? war_.rescuers() : 0) {
      return rules_.rescue_actions + lowest(rescuers);
    }
    if (const Action card = own_.moved ? kPass : useful_card(); card != kPass) return card;
    Best best(rng_, kPass, 0);
    const Units offerings = spare_troops();
    for (int slot : each(war_.movers())) {
      const int steps = goal_from(own_.places[slot]).steps, range = war_.range_of({seat_, slot});
      const int gap = steps - range;
      int score = gap <= 0                            ? 0
                  : gap <= war_.mov_of({seat_, slot}) ? 60 + rules_.stats[slot].off
                                                      : 30 + gap;

      if (steps == 1 && range > 1) score = 50;
      if (gap <= 0 && threat(own_.places[slot]) >= need({seat_, slot})) score = 45;
      if (shy(slot)) score = steps <= 3 ? 70 : 0;
      if (has(offerings, slot) && score < 45) score = 0;
      best.offer(rules_.unit_actions + slot, score);
    }
    return best.action();
  }

  // What an attack of `off` on this unit is worth, given what the other `units` can add.
  int appeal(UnitRef enemy, int off, Units units) const {
    const int needed = need(enemy);
    if (needed <= 0) return 1;
    const int help = firepower(seat_, units, war_.point_of(enemy));
    if (off + help < needed) return 10 + 10 * (off + help) / needed;
    return 40 + 2 * worth(enemy.slot) + 4 * war_.sides[enemy.seat].damage[enemy.slot] -
           3 * std::abs(needed - off);
  }

  Action destination() {
    const UnitRef unit = now_.pending.unit;
    const Point here = war_.point_of(unit), goal = goal_from(here).point;
    const int range = war_.range_of(unit);
    const int defence = war_.defence(unit);
    const Reach reach = war_.destinations();
    int8_t appeals[kMaxSeats][kMaxSlots];
    SeatSet close = 0;
    for (Seat enemy : each(enemies_)) {
      const Side& side = war_.sides[enemy];
      for (int slot : each(side.places.within(side.field, reach.start,
                                              std::min(range + hex::kWindowRadius, kMaxRange)))) {
        const int value = appeal({enemy, slot}, plain_off(unit), own_.field & ~bit(unit.slot));
        appeals[enemy][slot] = static_cast<int8_t>(std::clamp(value, 1, 127));
        close |= bit(enemy);
      }
    }
    Best best(rng_);
    for (int index : each(reach.hexes | hex::window_bit(here - reach.start))) {
      const Point point = reach.start + hex::window_way(index);
      const int steps = hex::steps_between(point, goal);
      int target = 0, touching = 0;
      for (Seat enemy : each(close)) {
        const Side& side = war_.sides[enemy];
        for (int slot : each(side.places.within(side.field, point, range))) {
          target = std::max<int>(target, appeals[enemy][slot]);
        }
        touching += count(side.places.within(side.field, point, 1));
      }
      const int risk =
          close && threat(point) > defence ? (sparing() ? 8 : 3) * worth(unit.slot) : 0;
      const int crowding = touching * (range > 1 ? 12 : 3);
      const int score =
          shy(unit.slot) ? 4 * steps : target - risk - crowding - 2 * std::abs(steps - range);
      best.offer(point == here ? kStay : rules_.hex_action(rules_.board.cell(point)),
                 2 * score - (point == here));
    }
    return best.action();
  }

  // Short ranges attack first, since they have the fewest targets.
  Action combat() {
    const Units rescuers = war_.rescuers();
    const Units idle = own_.captured & rules_.crown ? rescuers : rescuers & ~now_.attackers;
    if (idle) return rules_.rescue_actions + lowest(idle);
    if (!own_.acted || !now_.attackers) {
      if (const Action card = useful_card(); card != kPass) return card;
    }
    Best best(rng_);
    for (int slot : each(now_.attackers))
      best.offer(rules_.unit_actions + slot, -war_.range_of({seat_, slot}));
    return best.action();
  }

  Action attack() {
    const UnitRef unit = now_.pending.unit;
    Best best(rng_);
    for (Seat enemy : each(rules_.enemies[seat_])) {
      for (int slot : each(war_.unit_targets(unit, enemy))) {
        const Target target = war_.target(enemy, false, slot);
        best.offer(
            rules_.units_of(seat_, enemy) + slot,
            appeal(target.unit, war_.offence(unit, &target), now_.attackers & ~bit(unit.slot)));
      }
      for (int wall : each(war_.wall_targets(unit, enemy))) {
        const int damage = war_.sides[enemy].wall_damage[wall];
        best.offer(rules_.walls_of(seat_, enemy) + wall, damage > rules_.wall_def ? 0 : 2 + damage);
      }
    }
    return best.action();
  }

  // It makes room for the troops that it could muster.
  Action discard() const {
    const int tactics = count(own_.hand & rules_.backs[kTactics]);
    const bool crowded = tactics > rules_.hand - rules_.mustering[now_.battle];
    if (!tactics || !crowded || !(own_.pile & rules_.backs[kTroops])) return kPass;
    return rules_.discard_actions + static_cast<int>(bit(count(own_.hand) - tactics));
  }

  const WarView& war_;
  const Rules& rules_;
  const Progress& now_;
  Seat seat_;
  const Side& own_;
  SeatSet enemies_;
  Rng& rng_;
};

}  // namespace

Action greedy_action(const WarView& shared, Rng& rng) {
  return dispatch(shared, [&rng](WarView& war) { return Greedy(war, rng).choose(); });
}

}  // namespace tacta::tactica
