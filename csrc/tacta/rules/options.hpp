// What a game of TACTA was set up with.
#pragma once

#include <optional>
#include <vector>

#include "core/types.hpp"
#include "tacta/cards/card_set.hpp"

namespace tacta::cardgame {

// colour * kMaxDesigns + design. A seat plays the colour of its team, which the options name.
using Card = uint8_t;
inline constexpr int kMaxCards = kMaxSeats * kMaxDesigns;
inline constexpr Card kStartingCard = kMaxCards;

constexpr int colour_of(Card card) { return card / kMaxDesigns; }
constexpr int design_index(Card card) { return card % kMaxDesigns; }
constexpr Card card_of(int colour, int design) {
  return static_cast<Card>(colour * kMaxDesigns + design);
}

using Decks = std::vector<std::vector<Card>>;  // By seat, top first.

// The names of the teams' colours, and then of those that nobody plays.
using Colours = std::array<std::string_view, kColours.size()>;

enum class Variant { kStandard, kQuick, kLimitedSpace, kSabotage, kTeamUp };
inline constexpr std::array<std::string_view, 5> kVariants = {"standard", "quick", "limited_space",
                                                              "sabotage", "team_up"};

struct Options {
  Options(const Reader& given, const CardSet& cards);
  Value written(const CardSet& cards) const;

  // Partners sit opposite each other.
  int team(Seat seat) const { return seat < teams ? seat : seat - teams; }

  int players;
  int teams;  // Each seat is a team of its own, except in Team Up.
  Variant variant;
  std::vector<int> suits;  // Those in play, ascending.
  std::optional<std::array<int, 2>> table;
  std::optional<Decks> decks;
  std::optional<Seat> first;
  Colours colours = kColours;
};

// A width and a height.
std::array<int, 2> read_table(const Reader& field, const Sizes& sizes);

// "blue:C3"
std::string full_name(const CardSet& cards, const Colours& colours, Card card);
// Reads "blue:C3", or "C3" for a card of `own_colour`.
std::optional<Card> find_card(const CardSet& cards, const Colours& colours, std::string_view text,
                              int own_colour);
Card read_card(const Reader& field, const CardSet& cards, const Colours& colours, int own_colour);

}  // namespace tacta::cardgame
