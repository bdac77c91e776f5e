// Random play that fights. It picks from the rules' own sets, without listing the moves.
#pragma once

#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

struct Choice {
  Action action;
  bool open;  // Whether there were two or more legal moves.
};

// Out of line: `engaged` comes here only for rare decisions.
Choice uniform_choice(const WarView& war, Rng& rng);

class Engaged {
 public:
  // One draw gives all the yes-or-no chances of a ply, a few bits each.
  Engaged(const WarView& war, Rng& rng)
      : war_(war), rules_(war.rules), now_(war.now), rng_(rng), luck_(rng.next()) {}

  TACTA_FLATTENED Choice choose() {
    switch (now_.decision) {
      case Decision::kLandmark:
        return landmark();
      case Decision::kThin:
      case Decision::kForfeit:
        return {kPass, true};
      case Decision::kDraw:
        return draw();
      case Decision::kCombine:
        return combine();
      case Decision::kMuster:
        return muster();
      case Decision::kMovement:
      case Decision::kCombat:
        return act();
      case Decision::kPlace:
        return now_.pending.rescued == kNone ? place() : any();
      case Decision::kTarget:
        return target();
      case Decision::kCounter: {
        const Cards counters = war_.counters();
        return {counters && one_in(2) ? card_among(counters) : kPass, counters != 0};
      }
      case Decision::kDestination:
        return destination();
      case Decision::kFollow:
        return {rules_.unit_actions + among(now_.pending.followers), true};
      case Decision::kAttack:
        return attack();
      case Decision::kDiscard:
        return {one_in(16) ? any().action : kPass, war_.active().hand != 0};
      default:
        return any();
    }
  }

 private:
  // `odds` is a power of two.
  bool one_in(unsigned odds) {
    const bool hit = (luck_ & (odds - 1)) == 0;
    luck_ >>= std::countr_zero(odds);
    return hit;
  }
  int among(uint64_t set) { return war_.random_of(set, rng_); }
  Action card_among(Cards cards) { return rules_.card_actions + rules_.kind_of_card[among(cards)]; }
  Choice any() { return uniform_choice(war_.out_of_line(), rng_); }

  Choice landmark() {
    const std::vector<Cell>& zone = war_.line(now_.active).landmark_zone;
    const Cell cell = zone[rng_.below(static_cast<uint32_t>(zone.size()))];
    if (!war_.takes_landmark(cell)) return any();
    return {(one_in(2) ? rules_.hex_actions : rules_.low_actions) + rules_.hex_number[cell], true};
  }

  Choice draw() {
    const Range troops = war_.troop_draws(now_.active);
    const int held = count(war_.active().hand & rules_.backs[kTroops]);
    const int wanted = (rules_.hand + 1) / 2 + one_in(2) - held;
    return {kNumbers + std::clamp(wanted, troops.lowest, troops.highest),
            troops.lowest < troops.highest || rules_.edition.short_draws};
  }

  Choice combine() {
    const uint32_t combinations = war_.out_of_line().combinations();
    const Units sacrifices = war_.out_of_line().sacrifices(now_.active);
    if (sacrifices && one_in(2)) return {rules_.unit_actions + among(sacrifices), true};
    if (combinations && one_in(2)) return {rules_.card_actions + among(combinations), true};
    return {kPass, combinations || sacrifices};
  }

  Choice muster() {
    const Cards troops = war_.musterable();
    if (troops && !one_in(8)) return {card_among(troops), true};
    if (const Units units = war_.trainable()) return {rules_.train_actions + among(units), true};
    return troops ? Choice{card_among(troops), true} : card_or_pass();
  }

  Choice card_or_pass() {
    const Cards cards = war_.playable();
    return {cards && one_in(2) ? card_among(cards) : kPass, cards != 0};
  }

  Choice act() {
    if (const Units units = war_.rescuers()) return {rules_.rescue_actions + among(units), true};
    const Units units = now_.phase == Phase::kCombat ? now_.attackers : war_.movers();
    if (!units) return card_or_pass();
    // Before its first action, a side often plays a card.
    if (!(war_.active().acted | (now_.phase == Phase::kCombat ? 0 : war_.active().moved))) {
      const Cards cards = one_in(2) ? war_.playable() : 0;
      if (cards) return {card_among(cards), true};
    }
    return {rules_.unit_actions + among(units), true};
  }

  Choice place() {
    const uint32_t hexes = war_.wall_hexes(now_.active);
    return {rules_.hex_action(war_.line(now_.active).ring[among(hexes)]), several(hexes)};
  }

  Choice target() {
    const Use& use = war_.use_of(now_.pending.card);
    const SeatSet owners = war_.target_sides(use, now_.active);
    if (several(owners) || use.aim == Aim::kEnemySide) return any();
    const Units units = war_.card_targets(use, lowest(owners));
    return {rules_.units_of(now_.active, lowest(owners)) + among(units), several(units)};
  }

  // The hexes at least `steps` further in the one of six directions that best matches `way`.
  static hex::Window towards(Point way, int steps) {
    static constexpr auto kAhead = [] {
      std::array<std::array<hex::Window, 6>, 2> ahead{};
      for (int index = 0; index < 56; ++index) {
        const Point to = hex::window_way(index);
        const int gains[] = {to.q, -to.q, to.r, -to.r, to.q + to.r, -to.q - to.r};
        for (int direction = 0; direction < 6; ++direction) {
          ahead[0][direction] |= hex::Window{gains[direction] >= 1} << index;
          ahead[1][direction] |= hex::Window{gains[direction] >= 2} << index;
        }
      }
      return ahead;
    }();
    const auto rated = [](int gain, int axis) {
      return std::abs(gain) << 3 | 2 * axis | (gain < 0);
    };
    const int best = std::max({rated(way.q, 0), rated(way.r, 1), rated(way.q + way.r, 2)});
    return kAhead[steps - 1][best & 7];
  }

  // It heads for an enemy's unit, or now and then for the walls.
  Choice destination() {
    const Reach reach = war_.destinations();
    if (reach.exits && one_in(32)) return {kRetreat, true};
    if (!reach.hexes) return {kStay, reach.exits != 0};
    const Seat enemy = first_from(war_.standing_enemies(now_.active), now_.active);
    const Side& side = war_.sides[enemy];
    const Point goal =
        side.field && !one_in(8) ? side.places[among(side.field)] : war_.line(enemy).middle;
    const Point here = reach.start;
    const hex::Window ahead = reach.hexes & towards(goal - here, 2);
    const hex::Window nearer = reach.hexes & towards(goal - here, 1);
    const Point way = hex::window_way(among(ahead ? ahead : nearer ? nearer : reach.hexes));
    return {rules_.hex_action(rules_.board.cell(here + way)), true};
  }

  // Units before walls, and damaged units first, since damage does not last.
  Choice attack() {
    int options = 0, best = 0;
    Action start = 0;
    uint32_t targets = 0;
    for (Seat enemy : each(rules_.enemies[now_.active])) {
      const Units units = war_.unit_targets(now_.pending.unit, enemy);
      const Units damaged = units & war_.sides[enemy].damaged;
      const Walls walls = war_.wall_targets(now_.pending.unit, enemy);
      options += count(units) + count(walls);
      const int appeal = damaged ? 3 : units ? 2 : walls != 0;
      if (appeal <= best) continue;
      best = appeal;
      start = units ? rules_.units_of(now_.active, enemy) : rules_.walls_of(now_.active, enemy);
      targets = damaged ? damaged : units ? units : walls;
    }
    return {start + among(targets), options > 1};
  }

  const WarView& war_;
  const Rules& rules_;
  const Progress& now_;
  Rng& rng_;
  uint64_t luck_;
};

}  // namespace tacta::tactica
