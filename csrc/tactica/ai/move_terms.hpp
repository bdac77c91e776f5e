// Which moves are worth a look, and the terms of their scores, as weights.hpp names them. It reads
// only public facts and the mover's own cards. `Sum` is a kind from search/guide.hpp.
#pragma once

#include "tactica/ai/forces.hpp"
#include "tactica/ai/weights.hpp"

namespace tacta::tactica {

class MoveScorer {
 public:
  MoveScorer(const WarView& war, const Worth& worth, Action greedy)
      : war_(war),
        rules_(war.rules),
        now_(war.now),
        seat_(war.now.to_move),
        own_(war.sides[seat_]),
        worth_(worth),
        greedy_(greedy) {}

  // Always true of one legal move at least.
  bool is_worth_a_look(Action action) const {
    switch (now_.decision) {
      case Decision::kThin:
      case Decision::kForfeit:
        return action == kPass;
      case Decision::kThinCount:
        return action == kNumbers;
      case Decision::kDraw:
        return action < rules_.short_draw_actions;
      case Decision::kDiscard:
        return action == kPass || action == greedy_;
      case Decision::kCombat:
        // Damage adds up in any order, and an attack costs nothing.
        if (action == greedy_) return true;
        if (action == kPass) return !now_.attackers;
        if (rules_.meanings[action].block != Block::kUnit) return true;
        return rules_.meanings[greedy_].block != Block::kUnit &&
               rules_.meanings[action].index == lowest(now_.attackers);
      default:
        return true;
    }
  }

  template <class Sum>
  void add_terms(Action action, Sum& sum) const {
    using namespace move_term;
    const Meaning meaning = rules_.meanings[action];
    int greedy_term = kGreedyOther;
    switch (now_.decision) {
      case Decision::kLandmark:
        greedy_term = kGreedyLandmark;
        break;
      case Decision::kDraw:
        sum.add(kOffGreedyDraw, std::abs(action - greedy_));
        break;
      case Decision::kMuster:
        greedy_term = kGreedyMuster;
        sum.add(kPassMustering, action == kPass && now_.actions_left);
        add_action(meaning, sum);
        break;
      case Decision::kMovement:
        greedy_term = kGreedyMover;
        sum.add(kPassMovement, action == kPass && now_.actions_left);
        meaning.block == Block::kUnit ? add_mover(meaning.index, sum) : add_action(meaning, sum);
        break;
      case Decision::kCombat:
        add_action(meaning, sum);
        break;
      case Decision::kPlace:
        greedy_term = kGreedyHex;
        add_hex(lowest(rules_.kinds[now_.pending.card].slots), rules_.board.point(meaning.index),
                sum);
        break;
      case Decision::kDestination:
        greedy_term = kGreedyHex;
        sum.add(kStays, action == kStay);
        sum.add(kRetreats, action == kRetreat);
        add_hex(now_.pending.unit.slot,
                meaning.block == Block::kHex ? rules_.board.point(meaning.index)
                                             : war_.point_of(now_.pending.unit),
                sum);
        break;
      case Decision::kAttack:
        greedy_term = kGreedyAttack;
        meaning.block == Block::kWall ? sum.add(kAttacksWall, 1) : add_attack(meaning, sum);
        break;
      default:
        break;
    }
    sum.add(greedy_term, action == greedy_);
  }

 private:
  int hits(const Side& side, int slot) const { return hits_to_capture(rules_, side, slot); }
  // The OFF, with training, of those of the mover's `units` that have `point` in range.
  int own_fire(Units units, Point point) const {
    int fire = 0;
    for (int slot : each(units)) {
      if (hex::steps_between(own_.places[slot], point) <= war_.range_of(slot)) fire += off(slot);
    }
    return fire;
  }
  int off(int slot) const {
    return rules_.stats[slot].off + rules_.training[own_.training[slot]].off;
  }

  template <class Sum>
  void add_action(Meaning meaning, Sum& sum) const {
    using namespace move_term;
    if (meaning.block == Block::kTrain) sum.add(kTraining, 1);
    if (meaning.block == Block::kRescue) sum.add(kRescue, 1);
    if (meaning.block != Block::kCard) return;
    const Kind& kind = rules_.kinds[meaning.index];
    if (kind.type != Type::kTroop) return sum.add(kind.slots ? kDeploy : kTactic, 1);
    sum.add(kTroop, 1);
    sum.add(kTroopWorth, worth_.of_cards(kind.copies & rules_.firsts) - 1);
  }

  template <class Sum>
  void add_mover(int slot, Sum& sum) const {
    using namespace move_term;
    const Exposure enemies(war_, seat_, own_.places[slot]);
    const int gap = enemies.nearest - war_.range_of(slot);
    sum.add(kMoverHasTarget, gap <= 0);
    sum.add(kMoverCanEngage, gap > 0 && gap <= rules_.stats[slot].mov);
    sum.add(kMoverGap, std::max(gap, 0));
    sum.add(kMoverInDanger, enemies.fire >= hits(own_, slot));
    sum.add(kMoverCrown, has(rules_.crown, slot));
  }

  template <class Sum>
  void add_hex(int slot, Point point, Sum& sum) const {
    using namespace move_term;
    const Exposure enemies(war_, seat_, point);
    const int range = war_.range_of(slot);
    const Units others = own_.field & ~bit(slot);
    float prize = 0;
    for (Seat enemy : each(enemies.nearest <= range ? war_.standing_enemies(seat_) : 0)) {
      const Side& side = war_.sides[enemy];
      for (int target : each(side.places.within(side.field, point, range))) {
        if (off(slot) + own_fire(others, side.places[target]) < hits(side, target)) continue;
        prize = std::max(prize, worth_.of_unit(side, target));
      }
    }
    const bool crown = has(rules_.crown, slot);
    const int fire = now_.waiting ? enemies.fire_after_moving : enemies.fire;
    sum.add(kHasTarget, enemies.nearest <= range);
    sum.add(kCanCapture, prize);
    sum.add(crown ? kCrownGap : kGap, std::abs(enemies.nearest - range));
    sum.add(kInDanger, fire >= hits(own_, slot));
    sum.add(crown ? kCrownUnderFire : kUnderFire, std::min(2.0f, 1.0f * fire / hits(own_, slot)));
    sum.add(kRangedInContact, range > 1 && enemies.nearest == 1);
    sum.add(kFriendsBeside, count(own_.places.within(others, point, 1)));
  }

  template <class Sum>
  void add_attack(Meaning meaning, Sum& sum) const {
    using namespace move_term;
    const Seat enemy = rules_.seat_after(seat_, meaning.seats_on);
    const Side& side = war_.sides[enemy];
    const Target target = war_.target(enemy, false, meaning.index);
    const int needed = war_.defence(target.unit) + 1 - side.damage[meaning.index];
    const int dealt = war_.offence(now_.pending.unit, &target);
    sum.add(kOverkill, std::clamp(dealt - needed, 0, dealt) / (dealt + 0.1f));
    if (needed <= 0 ||
        dealt + own_fire(now_.attackers & ~bit(now_.pending.unit.slot), target.point) < needed)
      return;
    const float prize = worth_.of_unit(side, meaning.index) + has(rules_.crown, meaning.index);
    sum.add(dealt >= needed ? kCaptures : kHelpsCapture, prize);
  }

  const WarView& war_;
  const Rules& rules_;
  const Progress& now_;
  Seat seat_;
  const Side& own_;
  const Worth& worth_;
  Action greedy_;
};

}  // namespace tacta::tactica
