#include <bitset>

#include "tacta/position/position.hpp"

namespace tacta::cardgame {

namespace {

// Only so many cards at each end are named.
Value card_names(const Rules& rules, std::span<const Card> cards, size_t shown) {
  List names(cards.size(), kUnknown);
  for (size_t index = 0; index < cards.size(); ++index) {
    if (std::min(index, cards.size() - 1 - index) < shown)
      names[index] = rules.full_name(cards[index]);
  }
  return names;
}

// This round's cards that are neither laid nor in a deck.
List discarded_names(const Scene& scene) {
  std::bitset<kMaxCards + 1> present;
  for (const Laid& laid : scene.cards) present[laid.card] = true;
  for (Seat seat = 0; seat < scene.players(); ++seat) {
    for (Card card : scene.progress.deck(seat)) present[card] = true;
  }
  List names;
  for (const std::vector<Card>& deck : scene.rules.deals[scene.progress.round]) {
    for (Card card : deck) {
      if (!present[card]) names.emplace_back(scene.rules.full_name(card));
    }
  }
  return names;
}

Value write_placement(const Rules& rules, const Laid& laid) {
  Value placement = object({{"card", rules.full_name(laid.card)}});
  if (laid.target == kUnconnected) {
    placement.set("x", floor_units(laid.centre.x)).set("y", floor_units(laid.centre.y));
    placement.set("rotation", rotation_of(laid.turn));
  } else {
    placement.set("shape", kPlaces[rules.design(laid.card).place[laid.shape]].name);
    placement.set("target_card", laid.target);
    placement.set("target_shape", kPlaces[rules.cards.joints.place_of(laid.port)].name);
  }
  placement.set("flipped", is_flipped(laid.turn));
  return placement;
}

}  // namespace

Value write_position(const Scene& scene, std::optional<Seat> viewer) {
  const Rules& rules = scene.rules;
  const Progress& progress = scene.progress;
  const int players = scene.players();
  List kept;
  for (Seat seat = 0; seat < players && progress.kept[seat] != kNotChosen; ++seat) {
    const bool shown = !viewer || sees_choice(progress, *viewer, seat);
    kept.emplace_back(shown ? kSuits[rules.options.suits[progress.kept[seat]]] : kUnknown);
  }
  if (progress.choosing) return object({{"kept", kept}});

  List rounds;
  const Card* next = progress.cards + progress.later;
  for (int round = progress.round; round < rules.rounds(); ++round) {
    const size_t shown = !viewer ? kMaxCards : round == progress.round ? 1 : 0;
    List decks;
    for (Seat seat = 0; seat < players; ++seat) {
      const size_t later = round > progress.round ? rules.deals[round][seat].size() : 0;
      decks.push_back(card_names(
          rules, round > progress.round ? std::span(next, later) : progress.deck(seat), shown));
      next += later;
    }
    rounds.emplace_back(std::move(decks));
  }
  List laid;
  std::vector<int> earlier(progress.visible, progress.visible + players);
  for (const Laid& card : scene.cards.subspan(1)) {
    laid.push_back(write_placement(rules, card));
    const Design& design = rules.design(card.card);
    for (int shape = 0; shape < design.shape_count; ++shape) {
      if (!(card.covered >> shape & 1)) earlier[colour_of(card.card)] -= design.dots[shape];
    }
  }
  Value position =
      object({{"kept", kept},
              {"round", progress.round + 1},
              {"to_move", progress.to_move == kNobody ? Value() : Value(progress.to_move)},
              {"earlier_scores", list_of(earlier.data(), players)},
              {"decks", std::move(rounds)},
              {"laid", std::move(laid)}});
  if (List discarded = viewer ? discarded_names(scene) : List(); !discarded.empty()) {
    position.set("discarded", std::move(discarded));
  }
  return position;
}

}  // namespace tacta::cardgame
