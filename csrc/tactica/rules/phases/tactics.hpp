// Tactics cards: their targets, the counter windows and the start of each effect.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// The sides that a card of `player` could target, or whose units it could.
inline SeatSet WarView::target_sides(const Use& use, Seat player) const {
  return is_hostile(use.aim) ? standing_enemies(player) : bit(player);
}

// The units of one of those sides that the active side's card could target now.
inline Units WarView::card_targets(const Use& use, Seat owner) const {
  const Units units = sides[owner].field & use.targets;
  switch (use.aim) {
    case Aim::kRider:
      return now.phase == Phase::kBarracks || now.actions_left == rules.movement_actions
                 ? units & ~locked_now()
                 : 0;
    case Aim::kLockedUnit:
      return units & locked_now();
    case Aim::kTrainee:
      return trainees(owner, units);
    case Aim::kOwnUnit:
    case Aim::kEnemyUnit:
    case Aim::kEnemyTroop:
      return units;
    case Aim::kEnemySide:
    case Aim::kWallHex:
      break;
  }
  return 0;
}

inline bool WarView::has_target(const Use& use) const {
  if (use.aim == Aim::kEnemySide) return true;
  if (use.aim == Aim::kWallHex) return any_wall_hex(now.active);
  Units targets = 0;
  for (Seat owner : each(target_sides(use, now.active))) targets |= card_targets(use, owner);
  return targets;
}

// A card for each kind of tactics card that can be played for its effect.
inline Cards WarView::playable() const {
  if (now.tactic_used) return 0;
  Cards found = 0;
  for (int card : each(active().hand & rules.usable[card_phase(now.phase)] & rules.firsts)) {
    found |= Cards{has_target(use_of(rules.kind_of_card[card]))} << card;
  }
  return found;
}

inline Cards WarView::counters() const {
  return sides[now.to_move].hand & rules.kinds[now.pending.last_card].cancelled_by & rules.firsts;
}

inline Cards WarView::played_this_turn(Seat seat) const {
  Cards played = sides[seat].played;
  for (const InEffect& effect : sides[seat].in_effect().first(kCardPhases)) {
    if (effect.card != kNone) played = rules.with(played, effect.card);
  }
  return played;
}

inline Step War::play_card(int kind) {
  now.tactic_used = true;
  show_from_hand(now.active, kind);
  active().played = rules.with(active().played, kind);
  return aim_card(kind);
}

// A tactics card or a combination.
inline Step War::aim_card(int kind) {
  now.pending.card = static_cast<uint8_t>(kind);
  const Aim aim = use_of(kind).aim;
  if (aim == Aim::kWallHex) return ask(Decision::kPlace);
  const SeatSet enemies = standing_enemies(now.active);
  if (aim != Aim::kEnemySide || several(enemies)) return ask(Decision::kTarget);
  now.pending.unit = {lowest(enemies), kNone};
  return announce();
}

// The card has its target.
inline Step War::announce() {
  const Pending& pending = now.pending;
  if (facts) {
    record({.event = Event::kCardPlayed,
            .seat = now.active,
            .card = pending.card,
            .cell = pending.unit.exists() ? cell_of(pending.unit) : pending.cell,
            .other = pending.unit});
  }
  return open_window(now.active, pending.card);
}

inline Step War::open_window(Seat seat, int kind) {
  Pending& pending = now.pending;
  pending.last_seat = static_cast<uint8_t>(seat);
  pending.last_card = static_cast<uint8_t>(kind);
  pending.responders = rules.kinds[kind].cancelled_by ? standing_enemies(seat) & 0xff : 0;
  return Step::kWindow;
}

inline Step War::counter(int kind) {
  const Seat seat = now.to_move;
  show_from_hand(seat, kind);
  sides[seat].played = rules.with(sides[seat].played, kind);
  ++now.pending.counters;
  record_card(Event::kCountered, seat, kind);
  return open_window(seat, kind);
}

// Who is asked depends on card backs alone, so that a prompt says nothing about a hand.
inline Step War::next_responder() {
  Pending& pending = now.pending;
  while (pending.responders) {
    const Seat seat = first_from(pending.responders, pending.last_seat);
    pending.responders &= static_cast<uint8_t>(~bit(seat));
    if (!(sides[seat].hand & rules.backs[kTactics])) continue;
    now.decision = Decision::kCounter;
    now.to_move = static_cast<int8_t>(seat);
    return Step::kWait;
  }
  const bool cancelled = pending.counters % 2;
  record_card(cancelled ? Event::kCardCancelled : Event::kCardResolved, now.active, pending.card);
  if (cancelled && rules.edition.cancelled_ride_takes_action)
    now.actions_left -= use_of(pending.card).aim == Aim::kRider;
  const Step next = cancelled ? Step::kResume : take_effect();
  now.attacks.made = 0;
  return next;
}

inline void War::remember(const Pending& played) {
  const Use& use = use_of(played.card);
  const UnitRef target = played.unit.exists() ? played.unit : UnitRef();
  if (now.phase == Phase::kBarracks) {
    if (!spec_of(use.effect).lasts) return;
    out_of_line().add_marker(now.active, {played.card, target, 0, static_cast<uint8_t>(use.turns)});
  } else if (use.aim != Aim::kWallHex) {
    const int phase = card_phase(now.phase);
    active().effects[phase] = {played.card, target, static_cast<uint8_t>(phase)};
    if (target.exists()) sides[target.seat].affected |= bit(target.slot);
  }
}

inline void War::promote(UnitRef unit, int levels) {
  for (; levels > 0 && trainees(unit.seat, bit(unit.slot)); --levels) {
    --sides[unit.seat].training_pile;
    ++sides[unit.seat].training[unit.slot];
    record_unit(Event::kTrained, unit);
  }
}

inline Step War::take_effect() {
  Side& side = active();
  const Pending played = std::exchange(now.pending, {});
  const Use& use = use_of(played.card);
  side.played = rules.without(side.played, played.card);
  remember(played);
  switch (use.effect) {
    case Effect::kRide:
      now.actions_left -= now.phase == Phase::kMovement;
      now.pending.unit = played.unit;
      now.pending.leader = played.unit.slot;
      now.pending.followers = neighbours(played.unit, ~locked_now());
      if (rules.edition.riders_pass_each_other)
        now.pending.riders = now.pending.followers | bit(played.unit.slot);
      return ask(Decision::kDestination);
    case Effect::kDisengage:
      if (now.phase == Phase::kMovement) now.locked = held_units(now.active);
      break;
    case Effect::kSpy:
      spy(now.active, played.unit.seat);
      break;
    case Effect::kDeploy:
      enlist(played.card, played.cell, Event::kUnitPlaced);
      break;
    case Effect::kBoost:
      if (played.unit.seat != now.active) break;
      if (has(now.attacks.made, played.unit.slot)) boost_past_attack(played.unit);
      if (use.range && now.phase == Phase::kCombat) now.attackers = attackers(now.active);
      break;
    case Effect::kPromote:
      promote(played.unit, use.levels);
      break;
    case Effect::kSubvert:
      out_of_line().subvert(played.unit);
      break;
    // These only have to be remembered: Resolution looks them up.
    case Effect::kGuard:
    case Effect::kRout:
    case Effect::kNothing:
      break;
  }
  return Step::kResume;
}

}  // namespace tacta::tactica
