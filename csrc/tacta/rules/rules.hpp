// All that is fixed for a game of TACTA: cards, options, and what follows from them.
#pragma once

#include <cstdlib>

#include "geometry/vector_overlap.hpp"
#include "tacta/rules/options.hpp"

namespace tacta::cardgame {

enum End : int { kTop, kBottom };
inline constexpr std::array<std::string_view, 2> kEnds = {"top", "bottom"};

// The listed spots for a card that cannot connect.
inline constexpr int kSpots = 5;

// A connection's action is, from the high bits down: the covered shape, counted through the cards
// in the order laid; the end of the deck; and a code, the own shape * 2 + flipped.
struct Numbering {
  int shapes_per_card;
  int card_per_shape;  // Its reciprocal in 65,536ths, rounded up: a division is slow.
  int code_bits;
  Action first_spot;  // + end * kSpots + spot
  Action first_discard;
  Action first_keep;
  Action count;

  int target(int card, int shape) const {
    return shape + ((kPlaceCount + (card - 1) * shapes_per_card) & -(card > 0));
  }
  // For any but the starting card.
  int card_of_target(int target) const {
    return 1 + ((target - kPlaceCount) * card_per_shape >> 16);
  }
  Action connection(int target, int end, int code) const {
    return (target * 2 + end) << code_bits | code;
  }
};

class Rules {
 public:
  Rules(CardSet card_set, Options chosen);
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;

  const Design& design(Card card) const { return *designs_[card]; }
  std::string_view colour_name(int colour) const { return options.colours[colour]; }
  std::string full_name(Card card) const {
    return cardgame::full_name(cards, options.colours, card);
  }
  int rounds() const { return static_cast<int>(deals.size()); }
  // Whether the seats begin by choosing a suit to keep.
  bool exchanges() const { return options.variant == Variant::kSabotage && !options.decks; }
  // Whether partners are dealt their colour's cards blind, so that nobody knows who has which.
  bool splits_colours() const { return options.variant == Variant::kTeamUp && !options.decks; }

  // Whether the whole card, border included, is on the table.
  bool on_table(const Pose& pose) const {
    if (!options.table) return true;
    const Point& room = room_[orientation_of(pose.turn)];
    return std::abs(pose.centre.x) <= room.x && std::abs(pose.centre.y) <= room.y;
  }
  // How far from the middle of the table such a card's centre may be.
  const Point& room(int orientation) const { return room_[orientation]; }

  const CardSet cards;
  const Options options;
  const Value written_options;
  const CodePath path;
  const RoundedTest card_on_footprints;
  const RoundedTest footprint_on_cards;
  const OverlapTest borders;
  // Each round's decks, before any shuffle or exchange.
  std::vector<Decks> deals;
  int total_cards = 0;
  int max_laid = 0;        // In one round, with the starting card.
  int max_footprints = 0;  // If none of a round's footprints were ever closed.
  Numbering actions;
  // By a card's rotation: the outlines just clear of its sides, from its centre.
  Pose beside[8][8];

 private:
  std::array<const Design*, kMaxCards + 1> designs_{};
  std::array<Point, 4> room_{};
};

// Each seat's own cards of the suits in play. Partners have half each, the first any odd one.
Decks whole_decks(const CardSet& cards, const Options& options);

}  // namespace tacta::cardgame
