#include "tactica/rules/invariants.hpp"

#include "tactica/rules/phases.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/rules/secrets/secrets.hpp"

namespace tacta::tactica {
namespace {

bool has_each_card_once(const WarView& war, Seat seat) {
  const Rules& rules = war.rules;
  const Progress& now = war.now;
  const Side& side = war.sides[seat];
  int missing[kMaxKinds] = {};
  for (int card : each(rules.deck)) ++missing[rules.kind_of_card[card]];
  for (Cards heap : {side.pile, side.hand, side.resupply, side.lost, side.played}) {
    for (int card : each(heap)) --missing[rules.kind_of_card[card]];
  }
  for (Units units : {side.field, side.captured, side.routed, side.retreated}) {
    for (int slot : each(units)) missing[rules.kind_of_slot[slot]] -= war.kind_of(slot).copies != 0;
  }
  for (const InEffect& effect : side.in_effect().first(kCardPhases)) {
    if (effect.card != kNone) --missing[effect.card];
  }
  if (seat == now.active && now.decision == Decision::kPlace && now.phase == Phase::kMustering) {
    missing[now.pending.card] -= rules.kinds[now.pending.card].type == Type::kTroop;
  }
  return std::ranges::count(missing, 0) == kMaxKinds;
}

std::string_view broken_in_side(const WarView& war, Seat seat) {
  const Rules& rules = war.rules;
  const Side& side = war.sides[seat];
  if (!has_each_card_once(war, seat)) return "a card appeared or vanished";
  int training = side.training_pile + side.training_resupply + side.training_lost;
  for (int slot : each(side.field)) training += side.training[slot];
  if (training != rules.training_cards) return "a training card appeared or vanished";
  if (count(side.hand) > rules.hand) return "a hand is too full";
  if ((side.moved | side.acted | side.damaged) & ~side.field) return "a token is on no unit";
  if (side.affected != war.affected_units(seat)) return "the affected units are stale";
  for (const InEffect& marker : side.markers()) {
    if (!has(war.sides[marker.target.seat].field, marker.target.slot))
      return "a marker is on no unit";
  }
  for (Seat observer : each(rules.seats())) {
    if (!knowledge_holds(rules, side, war.known(observer, seat)))
      return "a seat believes something false";
  }
  return {};
}

// What play keeps up to date, against the same worked out afresh.
std::string_view broken_in_caches(const WarView& war) {
  const Progress& now = war.now;
  uint8_t drawn[hex::Board::kMaxSize];
  war.draw_tiles(drawn);
  if (!std::equal(drawn, drawn + war.rules.board.size(), war.tiles)) return "the tiles are stale";
  int units = 0;
  for (Seat seat : each(war.rules.seats())) units += count(war.sides[seat].field);
  for (Cell cell : war.rules.board.cells()) units -= (drawn[cell] & tile::kUnit) != 0;
  if (now.active != kNobody &&
      (now.have_rescued | now.attacks.made | now.pending.riders) & ~war.active().field)
    return "a token is on no unit";
  if (units != 0) return "two units share a hex";
  if (now.locked != (now.phase == Phase::kMovement ? war.held_units(now.active) : 0))
    return "the locked units are stale";
  if (now.attackers != (now.phase == Phase::kCombat ? war.attackers(now.active) : 0))
    return "the attackers are stale";
  return {};
}

}  // namespace

std::string_view broken_invariant(const WarView& war) {
  for (Seat seat : each(war.rules.seats())) {
    if (const std::string_view broken = broken_in_side(war, seat); !broken.empty()) return broken;
  }
  if (const std::string_view broken = broken_in_caches(war); !broken.empty()) return broken;
  Action actions[kMaxActions];
  const bool over = war.now.phase == Phase::kOver;
  if (over != (war.now.to_move == kNobody) || over != (legal_actions(war, actions) == 0)) {
    return "a war has a mover and a move exactly while it lasts";
  }
  return {};
}

}  // namespace tacta::tactica
