// Recruitment, and the draw of the set-up: every side names its split blind, then all draw.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline int WarView::cards_due(Seat seat) const {
  return std::min(rules.hand - count(sides[seat].hand), count(sides[seat].pile));
}

// How many of the cards due can be troops.
inline Range WarView::troop_draws(Seat seat) const {
  const int due = cards_due(seat);
  return {std::max(0, due - count(sides[seat].pile & rules.backs[kTactics])),
          std::min(due, count(sides[seat].pile & rules.backs[kTroops]))};
}

inline Step War::next_draw() {
  while (activate_next(0)) {
    if (cards_due(now.active)) return ask(Decision::kDraw);
  }
  for (Seat seat : each(now.standing)) {
    Side& side = sides[seat];
    const Cards before = side.hand;
    for (int drawn = 0, due = cards_due(seat); drawn < due; ++drawn) {
      const Cards back = rules.backs[drawn < side.chosen_troops ? kTroops : kTactics];
      const int kind = rules.kind_of_card[random_of(side.pile & back, rng)];
      side.pile = rules.without(side.pile, kind);
      side.hand = rules.with(side.hand, kind);
    }
    side.has_chosen = false;
    side.chosen_troops = 0;
    if (facts) record_cards(Event::kDrew, seat, rules.minus(side.hand, before));
  }
  if (now.phase == Phase::kSetup) return Step::kStartTurn;
  return start_phase(Phase::kMustering, Step::kNextSide);
}

}  // namespace tacta::tactica
