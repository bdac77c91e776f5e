// The order of play: which moves answer each decision, and what follows them.
#pragma once

#include "tactica/war.hpp"

namespace tacta::tactica {

inline Menu War::menu() const {
  Menu menu(rules);
  const auto add_cards = [&](Cards cards) {
    for (int card : each(cards)) menu.add(rules.card_actions + rules.kind_of_card[card]);
  };
  const Pending& pending = now.pending;
  switch (now.decision) {
    case Decision::kLandmark:
      cold().add_landmark_hexes(menu);
      break;
    case Decision::kThin:
      menu.add(0, bit(kPass) | bit(kThin));
      break;
    case Decision::kThinCount:
      for (int n = count(active().pile & rules.kinds[pending.card].copies); n >= 0; --n) {
        menu.add(kNumbers + n);
      }
      break;
    case Decision::kDraw: {
      const Range troops = troop_draws(now.active);
      menu.add(kNumbers, bit(troops.highest + 1) - bit(troops.lowest));
      break;
    }
    case Decision::kCombine:
      menu.add(kPass);
      menu.add(rules.card_actions, cold().combinations());
      menu.add(rules.unit_actions, cold().sacrifices(now.active));
      break;
    case Decision::kMuster:
      menu.add(kPass);
      add_cards(musterable() | playable());
      menu.add(rules.train_actions, trainable());
      break;
    case Decision::kMovement:
    case Decision::kCombat:
      menu.add(kPass);
      add_cards(playable());
      menu.add(rules.rescue_actions, rescuers());
      menu.add(rules.unit_actions, now.phase == Phase::kCombat ? now.attackers : movers());
      break;
    case Decision::kPlace:
      if (pending.rescued != kNone) {
        add_rescue_hexes(menu);
        break;
      }
      for (int index : each(wall_hexes(now.active))) {
        menu.add(rules.hex_action(line(now.active).ring[index]));
      }
      break;
    case Decision::kTarget: {
      const Use& use = use_of(pending.card);
      for (Seat owner : each(card_target_sides(use))) {
        if (use.effect == Effect::kSpy) {
          menu.add(rules.seat_actions + rules.seats_on(now.active, owner));
        } else {
          menu.add(rules.units_of(now.active, owner), card_targets(use, owner));
        }
      }
      break;
    }
    case Decision::kCounter:
      menu.add(kPass);
      add_cards(counters());
      break;
    case Decision::kDestination: {
      const Reach reach = destinations();
      const Cell start = cell_of(pending.unit);
      menu.add(0, bit(kStay) | (reach.exits ? bit(kRetreat) : 0));
      for (int index : each(reach.hexes)) {
        menu.add(rules.hex_action(start + rules.board.offset(hex::window_way(index))));
      }
      break;
    }
    case Decision::kFollow:
      menu.add(kPass);
      menu.add(rules.unit_actions, pending.followers);
      break;
    case Decision::kAttack:
      for (Seat enemy : each(rules.enemies[now.active])) {
        menu.add(rules.units_of(now.active, enemy), unit_targets(pending.unit, enemy));
        menu.add(rules.walls_of(now.active, enemy), wall_targets(pending.unit, enemy));
      }
      break;
    case Decision::kEscort:
      menu.add(rules.unit_actions, escorts(now.active, casualties()));
      break;
    case Decision::kDiscard:
      add_discards(menu);
      break;
    case Decision::kForfeit:
      menu.add(0, bit(kPass) | bit(kForfeit));
      break;
    case Decision::kPenalty:
      menu.add(kPenalties, cold().penalties(now.active));
      break;
    case Decision::kNothing:
      break;
  }
  return menu;
}

inline void War::apply(Action action) { run(answer(action)); }

inline Step War::answer(Action action) {
  const Meaning meaning = rules.meanings[action];
  Pending& pending = now.pending;
  const auto select = [&](Decision next) {
    pending.unit = {now.active, meaning.index};
    return ask(next);
  };
  switch (now.decision) {
    case Decision::kLandmark:
      return cold().place_landmark(meaning.index, meaning.block == Block::kHex ? kHigh : kLow);
    case Decision::kThin:
    case Decision::kThinCount:
      return cold().thin(action);
    case Decision::kDraw:
      active().has_chosen = true;
      active().chosen_troops = static_cast<uint8_t>(meaning.index);
      return Step::kDrawing;
    case Decision::kCombine:
      if (action == kPass) return Step::kBarracks;
      return meaning.block == Block::kCard ? cold().combine(meaning.index)
                                           : cold().sacrifice(meaning.index);
    case Decision::kMuster:
    case Decision::kMovement:
    case Decision::kCombat:
      if (meaning.block == Block::kUnit) {
        return select(now.phase == Phase::kCombat ? Decision::kAttack : Decision::kDestination);
      }
      if (action == kPass) return Step::kNextSide;
      if (meaning.block == Block::kTrain) return train(meaning.index);
      if (meaning.block == Block::kRescue) return rescue(meaning.index);
      return rules.kinds[meaning.index].type == Type::kTroop ? muster(meaning.index)
                                                             : play_card(meaning.index);
    case Decision::kPlace:
      return place(meaning.index);
    case Decision::kTarget:
      pending.unit = {rules.seat_after(now.active, meaning.seats_on),
                      meaning.block == Block::kSeat ? kNone : meaning.index};
      return announce();
    case Decision::kCounter:
      return action == kPass ? Step::kWindow : counter(meaning.index);
    case Decision::kDestination:
      return move(action);
    case Decision::kFollow:
      if (action == kPass) return Step::kResume;
      pending.followers &= ~bit(meaning.index);
      return select(Decision::kDestination);
    case Decision::kAttack:
      return attack(meaning);
    case Decision::kEscort:
      active().escort = static_cast<uint8_t>(meaning.index);
      return Step::kEscorts;
    case Decision::kDiscard:
      active().has_chosen = true;
      if (action != kPass) active().chosen = discard_named(meaning.index);
      return Step::kDiscards;
    case Decision::kForfeit:
      return action == kPass ? Step::kForfeits : cold().forfeit();
    case Decision::kPenalty:
      return cold().penalise(action - kPenalties);
    case Decision::kNothing:
      break;
  }
  return Step::kWait;
}

inline void War::run(Step step) {
  while (step != Step::kWait) {
    switch (step) {
      case Step::kWait:
        break;
      case Step::kLandmarks:
        step = cold().next_landmark();
        break;
      case Step::kThinning:
        step = cold().next_thinning();
        break;
      case Step::kStartTurn:
        step = start_turn();
        break;
      case Step::kBarracks:
        step = cold().next_in_barracks();
        break;
      case Step::kDrawing:
        step = next_draw();
        break;
      case Step::kNextSide:
        step = next_side();
        break;
      case Step::kResume:
        step = resume();
        break;
      case Step::kWindow:
        step = next_responder();
        break;
      case Step::kFollow:
        step = next_follower();
        break;
      case Step::kEscorts:
        step = next_escort();
        break;
      case Step::kDiscards:
        step = next_discard();
        break;
      case Step::kForfeits:
        step = next_forfeit();
        break;
    }
  }
}

inline Step War::start_turn() {
  if (now.weather != kNone && --now.weather_turns == 0) {
    record_card(Did::kWeatherEnded, kNobody, std::exchange(now.weather, kNone));
  }
  const bool alternating = now.battle == 0 || now.results[now.battle - 1] == kNone;
  if (++now.turn > 1 && alternating) {
    now.first = static_cast<uint8_t>(first_from(now.standing, now.first + 1));
  }
  now.phase = rules.advanced ? Phase::kBarracks : Phase::kRecruitment;
  if (facts) record({.did = Did::kTurnStarted});
  return start_phase(now.phase, rules.advanced ? Step::kBarracks : Step::kDrawing);
}

// Hands Mustering, Movement or Combat to the next side, or starts the next phase.
inline Step War::next_side() {
  now.actions_left = 0;
  now.tactic_used = false;
  now.locked = now.attackers = 0;
  if (!now.waiting) {
    if (now.phase == Phase::kCombat) return start_phase(Phase::kResolution, Step::kEscorts);
    start_phase(now.phase == Phase::kMustering ? Phase::kMovement : Phase::kCombat, Step::kWait);
  }
  activate_next(now.first);
  if (now.phase == Phase::kMustering) {
    now.actions_left = static_cast<uint8_t>(mustering_actions(now.active));
  } else if (now.phase == Phase::kMovement) {
    now.actions_left = static_cast<uint8_t>(rules.movement_actions);
    now.locked = locked_units(now.active);
  } else {
    now.attackers = attackers(now.active);
  }
  return Step::kResume;
}

// Asks the active side again if, by public facts alone, it may have something left to do.
inline Step War::resume() {
  now.pending = {};
  const bool may_play = !now.tactic_used && (active().hand & rules.backs[kTactics]);
  if (may_play || now.actions_left || now.attackers || rescuers()) {
    return ask(static_cast<Decision>(static_cast<int>(Decision::kMuster) + card_phase(now.phase)));
  }
  return Step::kNextSide;
}

}  // namespace tacta::tactica
