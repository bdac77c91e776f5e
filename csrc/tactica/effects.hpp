// Tactics cards: their targets, the counter windows and the start of each effect.
#pragma once

#include "tactica/war.hpp"

namespace tacta::tactica {

// The sides that the active side's card could target, or whose units it could.
inline SeatSet War::card_target_sides(const Use& use) const {
  const bool hostile = use.effect == Effect::kRout || use.effect == Effect::kSpy;
  return hostile ? standing_enemies(now.active) : bit(now.active);
}

inline Units War::card_targets(const Use& use, Seat owner) const {
  const Units units = sides[owner].field & use.on;
  if (use.effect == Effect::kRide) {
    return now.actions_left == rules.movement_actions ? units & ~now.locked : 0;
  }
  if (use.effect == Effect::kDisengage) return units & now.locked;
  return use.effect == Effect::kRout ? units & rules.troops : units;
}

inline bool War::has_target(const Use& use) const {
  if (use.effect == Effect::kSpy) return true;
  if (use.effect == Effect::kDeploy) return any_wall_hex(now.active);
  Units targets = 0;
  for (Seat owner : each(card_target_sides(use))) targets |= card_targets(use, owner);
  return targets;
}

// A card for each kind of tactics card that can be played for its effect.
inline Cards War::playable() const {
  if (now.tactic_used) return 0;
  Cards found = 0;
  for (int card : each(active().hand & rules.usable[card_phase(now.phase)] & rules.firsts)) {
    found |= Cards{has_target(use_of(rules.kind_of_card[card]))} << card;
  }
  return found;
}

inline Cards War::counters() const {
  return sides[now.to_move].hand & rules.kinds[now.pending.last_card].cancelled_by & rules.firsts;
}

inline Cards War::played_this_turn(Seat seat) const {
  Cards played = sides[seat].played;
  for (const InEffect& effect : sides[seat].effects) {
    if (effect.card != kNone) played = rules.with(played, effect.card);
  }
  return played;
}

inline Step War::play_card(int kind) {
  now.tactic_used = true;
  now.pending.card = static_cast<uint8_t>(kind);
  show_from_hand(now.active, kind);
  active().played = rules.with(active().played, kind);
  const Effect effect = use_of(kind).effect;
  if (effect == Effect::kDeploy) return ask(Decision::kPlace);
  const SeatSet enemies = standing_enemies(now.active);
  if (effect != Effect::kSpy || several(enemies)) return ask(Decision::kTarget);
  now.pending.unit = {lowest(enemies), kNone};
  return announce();
}

// The card has its target.
inline Step War::announce() {
  const Pending& pending = now.pending;
  if (facts) {
    record({.did = Did::kCardPlayed,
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
  record_card(Did::kCountered, seat, kind);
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
  record_card(cancelled ? Did::kCardCancelled : Did::kCardResolved, now.active, pending.card);
  return cancelled ? Step::kResume : take_effect();
}

// A boost, guard or rout only has to be remembered: combat and Resolution look it up.
inline Step War::take_effect() {
  Side& side = active();
  const Pending played = std::exchange(now.pending, {});
  const Effect effect = use_of(played.card).effect;
  side.played = rules.without(side.played, played.card);
  if (effect == Effect::kDeploy) {
    enlist(played.card, played.cell, Did::kUnitPlaced);
    return Step::kResume;
  }
  side.effects[card_phase(now.phase)] = {played.card,
                                         played.unit.exists() ? played.unit : UnitRef()};
  if (effect == Effect::kSpy) spy(now.active, played.unit.seat);
  if (effect == Effect::kDisengage) now.locked = held_units(now.active);
  if (effect != Effect::kRide) return Step::kResume;
  --now.actions_left;
  now.pending.unit = played.unit;
  now.pending.leader = played.unit.slot;
  now.pending.followers = neighbours(played.unit, ~now.locked);
  return ask(Decision::kDestination);
}

}  // namespace tacta::tactica
