// The Barracks Phase of the advanced game: combinations, spires and sacrifices.
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

Step War::next_in_barracks() {
  now.pending = {};
  while (activate_next(now.first)) {
    const int tactics = count(active().hand & rules.backs[kTactics]);
    if (tactics >= rules.cheapest_combination || sacrifices(now.active)) {
      return ask(Decision::kCombine);
    }
  }
  return start_phase(Phase::kRecruitment, Step::kDrawing);
}

// Whether the active side may build the spire of a combination's creature, or deploy it.
bool WarView::may_bring(int kind) const {
  const Side& side = active();
  const Combination& combination = rules.kinds[kind].combination;
  return (side.spire == kNone || !combination.is_summon()) &&
         !(combination.creatures & (side.field | side.captured)) && any_wall_hex(now.active);
}

// The set of kinds that the active side can spend cards on.
uint32_t WarView::combinations() const {
  uint32_t found = 0;
  for (int kind : each(rules.combinations)) {
    if (rules.kinds[kind].combination.cost & ~active().hand) continue;
    const bool can = rules.kinds[kind].slots ? may_bring(kind)
                                             : !use_of(kind).exists() || has_target(use_of(kind));
    if (can) found |= bit(kind);
  }
  return found;
}

Units WarView::sacrifices(Seat seat) const {
  const Side& side = sides[seat];
  if (side.spire == kNone) return 0;
  return side.places.within(side.field & rules.troops, rules.board.point(side.spire_cell),
                            rules.kinds[side.spire].combination.reach);
}

Step War::combine(int kind) {
  const Combination& combination = rules.kinds[kind].combination;
  for (int card : each(combination.cost)) show_from_hand(now.active, rules.kind_of_card[card]);
  show_into_resupply(now.active, combination.cost);
  record_card(Event::kCombined, now.active, kind);
  if (use_of(kind).exists()) return aim_card(kind);
  if (combination.is_summon()) {
    now.pending.card = static_cast<uint8_t>(kind);
    return ask(Decision::kPlace);
  }
  if (now.weather != kNone && now.weather != kind) {
    record_card(Event::kWeatherEnded, kNobody, now.weather);
  }
  now.weather = static_cast<uint8_t>(kind);
  now.weather_turns = static_cast<uint8_t>(combination.turns);
  return Step::kBarracks;
}

Step War::place_spire(Cell cell) {
  active().spire = now.pending.card;
  active().spire_cell = static_cast<uint16_t>(cell);
  tiles[cell] |= tile::kObstacle;
  if (facts) {
    record(
        {.event = Event::kSpirePlaced, .seat = now.active, .card = active().spire, .cell = cell});
  }
  return Step::kBarracks;
}

void War::remove_spire(Seat seat) {
  Side& side = sides[seat];
  if (std::exchange(side.spire, kNone) == kNone) return;
  tiles[std::exchange(side.spire_cell, uint16_t{hex::kNoCell})] ^= tile::kObstacle;
  side.sacrifices = 0;
}

Step War::sacrifice(int slot) {
  Side& side = active();
  record_unit(Event::kSacrificed, {now.active, slot});
  remove({now.active, slot}, side.training_resupply);
  show_into_lost(now.active, rules.cards_of(bit(slot)));
  if (++side.sacrifices == rules.kinds[side.spire].combination.sacrifices) {
    enlist(side.spire, side.spire_cell, Event::kSummoned);
    remove_spire(now.active);
  }
  return Step::kBarracks;
}

}  // namespace tacta::tactica
