// Everything in a game of TACTA but the table: decks, turns, rounds and scores.
#pragma once

#include <span>

#include "core/hash.hpp"
#include "core/random.hpp"
#include "tacta/rules/rules.hpp"

namespace tacta::cardgame {

inline constexpr int8_t kNotChosen = -1;

struct Progress {
  Rng rng;
  // By colour. The starting card's colour is kMaxSeats, so that it needs no special case.
  int16_t visible[8];  // Earlier rounds included.
  int16_t unplayed[8];
  // This round's deck of a seat is cards[top, end). Later rounds' decks follow from `later`.
  uint8_t top[kMaxSeats];
  uint8_t end[kMaxSeats];
  uint8_t later;
  uint8_t left_in_round;
  uint8_t round;
  int8_t to_move;
  bool choosing;           // Sabotage, before the exchange.
  int8_t kept[kMaxSeats];  // An index into the suits in play, or kNotChosen.
  Card cards[kMaxCards];

  int deck_size(Seat seat) const { return end[seat] - top[seat]; }
  std::span<const Card> deck(Seat seat) const { return {cards + top[seat], cards + end[seat]}; }
  // For a deck that is not empty.
  Card outer(Seat seat, int which) const {
    return cards[top[seat] + ((deck_size(seat) - 1) & -which)];
  }
  // How many different cards the mover may play: a last card counts as the top one.
  int ends() const { return deck_size(to_move) > 1 ? 2 : 1; }
};

// Shuffles and deals every round's decks, and begins the first round or the choice of suits.
void deal(const Rules& rules, Progress& progress);
// Gives each seat its deck for `progress.round`, and applies the first-player rule.
void begin_round(const Rules& rules, Progress& progress);
// Some deck must hold a card.
void choose_first_player(const Rules& rules, Progress& progress);
// The mover's choice in Sabotage. The last one leads to the exchange.
void keep_suit(const Rules& rules, Progress& progress, int choice);
// After a round's last card. Returns whether another round began.
bool end_round(const Rules& rules, Progress& progress);

SeatSet leaders(const Rules& rules, const Progress& progress);
// Whether `viewer` may know the suit that `seat` keeps.
inline bool sees_choice(const Progress& progress, Seat viewer, Seat seat) {
  return !progress.choosing || viewer == seat;
}

void resample_hidden(const Rules& rules, Progress& progress, Seat seat, Rng& rng);
uint64_t whole_key(const Rules& rules, const Progress& progress);
uint64_t known_key(const Rules& rules, Progress progress, Seat seat);

// Takes an outermost card from the mover's deck.
TACTA_INLINE void take_card(const Rules& rules, Progress& progress, int which) {
  const Seat seat = progress.to_move;
  const Card card = progress.outer(seat, which);
  progress.top[seat] += which == kTop;
  progress.end[seat] -= which == kBottom;
  progress.unplayed[colour_of(card)] -= rules.design(card).value;
  --progress.left_in_round;
}

// Clockwise, past empty decks. Some deck must hold a card.
TACTA_INLINE void pass_turn(const Rules& rules, Progress& progress) {
  Seat seat = progress.to_move;
  do {
    seat = seat + 1 == rules.options.players ? 0 : seat + 1;
  } while (progress.deck_size(seat) == 0);
  progress.to_move = static_cast<int8_t>(seat);
}

}  // namespace tacta::cardgame
