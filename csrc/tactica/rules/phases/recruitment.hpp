// Recruitment, and the draw of the set-up: every side names its split blind, then all draw.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline int WarView::cards_due(Seat seat) const {
  return std::min(rules.hand - count(sides[seat].hand), count(sides[seat].pile));
}

// How many can be troops, of the cards due less `undrawn`.
inline Range WarView::troop_draws(Seat seat, int undrawn) const {
  const int due = cards_due(seat) - undrawn;
  return {std::max(0, due - count(sides[seat].pile & rules.backs[kTactics])),
          std::min(due, count(sides[seat].pile & rules.backs[kTroops]))};
}

inline Draw WarView::draw_named(Meaning meaning) const {
  if (meaning.block == Block::kNumber)
    return {meaning.index, cards_due(now.active) - meaning.index};
  return {meaning.index / rules.hand, meaning.index % rules.hand};
}

inline Step War::choose_draw(Meaning meaning) {
  const Draw draw = draw_named(meaning);
  active().has_chosen = true;
  active().chosen_troops = static_cast<uint8_t>(draw.troops);
  active().undrawn = static_cast<uint8_t>(cards_due(now.active) - draw.troops - draw.tactics);
  return Step::kDrawing;
}

inline Step War::next_draw() {
  while (activate_next(0)) {
    if (cards_due(now.active)) return ask(Decision::kDraw);
  }
  for (Seat seat : each(now.standing)) {
    Side& side = sides[seat];
    const Cards before = side.hand;
    for (int drawn = 0, due = cards_due(seat) - side.undrawn; drawn < due; ++drawn) {
      const Cards back = rules.backs[drawn < side.chosen_troops ? kTroops : kTactics];
      const int kind = rules.kind_of_card[random_of(side.pile & back, rng)];
      side.pile = rules.without(side.pile, kind);
      side.hand = rules.with(side.hand, kind);
    }
    side.has_chosen = false;
    side.chosen_troops = side.undrawn = 0;
    if (facts) record_cards(Event::kDrew, seat, rules.minus(side.hand, before));
  }
  if (now.phase == Phase::kSetup) return Step::kStartTurn;
  return start_phase(Phase::kMustering, Step::kNextSide);
}

}  // namespace tacta::tactica
