#include "tacta/rules/invariants.hpp"

#include <algorithm>
#include <bitset>

namespace tacta::cardgame {

namespace {

std::string_view broken_in_decks(const Scene& scene) {
  const Progress& progress = scene.progress;
  std::bitset<kMaxCards + 1> seen;
  size_t cards = scene.cards.size();
  for (const Laid& laid : scene.cards) seen[laid.card] = true;
  int unplayed[kMaxSeats] = {};
  const auto count_deck = [&](std::span<const Card> deck) {
    for (Card card : deck) {
      seen[card] = true;
      unplayed[colour_of(card)] += scene.rules.design(card).value;
    }
    cards += deck.size();
  };
  for (Seat seat = 0; seat < scene.players(); ++seat) count_deck(progress.deck(seat));
  if (cards - scene.cards.size() != progress.left_in_round)
    return "the count of cards left is stale";
  count_deck({progress.cards + progress.later, progress.cards + scene.rules.total_cards});
  if (seen.count() != cards) return "a card is in two places";
  if (!std::equal(unplayed, unplayed + kMaxSeats, progress.unplayed))
    return "the unplayed dots are stale";
  if (progress.to_move == kNobody ? progress.left_in_round > 0
                                  : progress.deck_size(progress.to_move) == 0) {
    return "a game has a mover with a card exactly while it lasts";
  }
  return {};
}

// By the exact test alone, against every card.
PortSet open_ports(const Scene& scene, const Laid& laid) {
  const Rules& rules = scene.rules;
  PortSet open = 0;
  for (uint64_t ports = unused_ports(rules, laid); ports;) {
    const int port = pop_lowest(ports);
    const Pose pose = footprint(rules, laid.pose(), port);
    const auto closes = [&](const Laid& other) {
      return &other != &laid && rules.footprint_on_cards.depth(pose, other.pose()) > 0;
    };
    if (rules.on_table(pose) && std::ranges::none_of(scene.cards, closes))
      open |= PortSet{1} << port;
  }
  return open;
}

std::string_view broken_on_table(const Scene& scene) {
  uint32_t covered[kMaxCards + 1] = {};
  int earlier[kMaxSeats + 1];  // By colour: the dots that are not on this table.
  std::copy_n(scene.progress.visible, kMaxSeats + 1, earlier);
  for (int number = static_cast<int>(scene.cards.size()); number-- > 0;) {
    const Laid& laid = scene.cards[number];
    if (scene.open[number] != open_ports(scene, laid)) return "the open footprints are stale";
    if (laid.covered != covered[number]) return "the covered shapes are stale";
    if (laid.target != kUnconnected) {
      covered[laid.target] |= 1u << scene.design_of(laid.target).shape_at_port[laid.port];
    }
    const Design& design = scene.design_of(number);
    for (int shape = 0; shape < design.shape_count; ++shape) {
      if (!(laid.covered >> shape & 1)) earlier[colour_of(laid.card)] -= design.dots[shape];
    }
  }
  for (int dots : earlier) {
    if (dots < 0 || (dots > 0 && scene.progress.round == 0)) return "a score is stale";
  }
  return {};
}

}  // namespace

std::string_view broken_invariant(const Scene& scene) {
  // While suits are chosen, nothing has been dealt.
  const std::string_view broken = scene.progress.choosing ? "" : broken_in_decks(scene);
  return broken.empty() ? broken_on_table(scene) : broken;
}

}  // namespace tacta::cardgame
