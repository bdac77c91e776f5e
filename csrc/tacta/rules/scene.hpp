// A state whatever its capacity, so that code outside the hot path is compiled once.
#pragma once

#include "tacta/rules/free_spots.hpp"

namespace tacta::cardgame {

struct Scene {
  const Rules& rules;
  const Progress& progress;
  LaidCards cards;
  const FreePlaces& places;
  bool connects;  // Whether the mover has a connection.
  std::array<PortSet, kMaxCards + 1> open;

  int players() const { return rules.options.players; }
  int team(Seat seat) const { return rules.options.team(seat); }
  int own_colour() const { return team(progress.to_move); }
  Card outer(int end) const { return progress.outer(progress.to_move, end); }
  const Design& design_of(int number) const { return rules.design(cards[number].card); }
  bool is_exposed(int number, int shape) const {
    return open[number] & rules.cards.joints.ports_of(design_of(number).place[shape]);
  }
  Play decode(Move move) const { return cardgame::decode(rules, progress, cards, places, move); }
};

// For a Scene in which `card` alone may be laid, as the top card.
inline Progress holding(Card card) {
  Progress progress{};
  progress.end[0] = 1;
  progress.cards[0] = card;
  return progress;
}

}  // namespace tacta::cardgame
