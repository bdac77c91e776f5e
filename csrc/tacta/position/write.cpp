#include "tacta/position/position.hpp"

namespace tacta::cardgame {

namespace {

Value card_names(const Rules& rules, std::span<const Card> cards) {
  List names;
  for (Card card : cards) names.emplace_back(full_name(rules.cards, card));
  return names;
}

Value write_placement(const Rules& rules, const Laid& laid) {
  Value placement = object({{"card", full_name(rules.cards, laid.card)}});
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

Value write_position(const Scene& scene) {
  const Rules& rules = scene.rules;
  const Progress& progress = scene.progress;
  const int players = scene.players();
  List kept;
  for (Seat seat = 0; seat < players && progress.kept[seat] != kNotChosen; ++seat) {
    kept.emplace_back(kSuits[rules.options.suits[progress.kept[seat]]]);
  }
  if (progress.choosing) return object({{"kept", kept}});

  List rounds;
  const Card* next = progress.cards + progress.later;
  for (int round = progress.round; round < rules.rounds(); ++round) {
    List decks;
    for (Seat seat = 0; seat < players; ++seat) {
      const size_t later = round > progress.round ? rules.deals[round][seat].size() : 0;
      decks.push_back(
          card_names(rules, round > progress.round ? std::span(next, later) : progress.deck(seat)));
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
  return object({{"kept", kept},
                 {"round", progress.round + 1},
                 {"to_move", progress.to_move == kNobody ? Value() : Value(progress.to_move)},
                 {"earlier_scores", list_of(earlier.data(), players)},
                 {"decks", std::move(rounds)},
                 {"laid", std::move(laid)}});
}

}  // namespace tacta::cardgame
