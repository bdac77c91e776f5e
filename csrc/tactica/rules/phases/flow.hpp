// The order of play: what each answer does, and who is asked next.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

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
      return out_of_line().place_landmark(meaning.index,
                                          meaning.block == Block::kHex ? kHigh : kLow);
    case Decision::kThin:
    case Decision::kThinCount:
      return out_of_line().thin(action);
    case Decision::kDraw:
      return choose_draw(meaning);
    case Decision::kCombine:
      if (action == kPass) return Step::kBarracks;
      return meaning.block == Block::kCard ? out_of_line().combine(meaning.index)
                                           : out_of_line().sacrifice(meaning.index);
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
      return action == kPass ? Step::kForfeits : out_of_line().forfeit();
    case Decision::kPenalty:
      return out_of_line().penalise(action - kPenalties);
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
        step = out_of_line().next_landmark();
        break;
      case Step::kThinning:
        step = out_of_line().next_thinning();
        break;
      case Step::kStartTurn:
        step = start_turn();
        break;
      case Step::kBarracks:
        step = out_of_line().next_in_barracks();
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
    record_card(Event::kWeatherEnded, kNobody, std::exchange(now.weather, kNone));
  }
  if (++now.turn > 1 && !order_is_fixed()) {
    now.first = static_cast<uint8_t>(first_from(now.standing, now.first + 1));
  }
  now.phase = rules.advanced ? Phase::kBarracks : Phase::kRecruitment;
  if (facts) record({.event = Event::kTurnStarted});
  return start_phase(now.phase, rules.advanced ? Step::kBarracks : Step::kDrawing);
}

// Hands Mustering, Movement or Combat to the next side, or starts the next phase.
inline Step War::next_side() {
  now.actions_left = 0;
  now.tactic_used = false;
  now.locked = now.attackers = now.have_rescued = now.attacks.made = 0;
  if (!now.waiting) {
    if (now.phase == Phase::kCombat) return start_phase(Phase::kResolution, Step::kEscorts);
    start_phase(now.phase == Phase::kMustering ? Phase::kMovement : Phase::kCombat, Step::kWait);
  }
  activate_next(now.first);
  if (now.phase == Phase::kMustering) {
    now.actions_left = static_cast<uint8_t>(mustering_actions(now.active));
  } else if (now.phase == Phase::kMovement) {
    now.actions_left = static_cast<uint8_t>(rules.movement_actions);
    now.locked = held_units(now.active);
  } else {
    now.attackers = attackers(now.active);
  }
  return Step::kResume;
}

// Asks the active side again if, by public facts alone, it may have something left to do.
inline Step War::resume() {
  if (now.phase == Phase::kBarracks) [[unlikely]]
    return Step::kBarracks;
  now.pending = {};
  const bool may_play = !now.tactic_used && (active().hand & rules.backs[kTactics]);
  if (may_play || now.actions_left || now.attackers || rescuers()) {
    return ask(static_cast<Decision>(static_cast<int>(Decision::kMuster) + card_phase(now.phase)));
  }
  return Step::kNextSide;
}

}  // namespace tacta::tactica
