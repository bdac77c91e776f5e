#include "tacta/rules/rules.hpp"

#include <algorithm>
#include <bit>

namespace tacta::cardgame {
namespace {

std::vector<Decks> split_into_rounds(const CardSet& cards, Variant variant, const Decks& decks) {
  if (variant != Variant::kLimitedSpace) return {decks};
  std::vector<Decks> rounds;
  for (int suit = 0; suit < kSuitCount; ++suit) {
    Decks round = decks;
    for (std::vector<Card>& deck : round) {
      std::erase_if(deck,
                    [&](Card card) { return cards.designs[design_index(card)].suit != suit; });
    }
    if (round != Decks(decks.size())) rounds.push_back(std::move(round));
  }
  return rounds;
}

Numbering number_actions(const CardSet& cards, int max_laid) {
  Numbering actions{};
  for (const Design& design : cards.designs) {
    actions.shapes_per_card = std::max<int>(actions.shapes_per_card, design.shape_count);
  }
  actions.card_per_shape = 65'535 / actions.shapes_per_card + 1;
  actions.code_bits = actions.shapes_per_card <= 4 ? 3 : 4;
  actions.first_spot = actions.connection(actions.target(max_laid, 0), 0, 0);
  actions.first_discard = actions.first_spot + 2 * kSpots;
  actions.first_keep = actions.first_discard + 2;
  actions.count = actions.first_keep + 2;
  return actions;
}

Pose clear_of_side(const Sizes& sizes, int rotation, int side, int across) {
  const int gap = 2 * sizes.border + 2;  // Rounding the centre takes less than 1 of it.
  const int theirs = side % 4 == 0 ? sizes.width : sizes.height;
  const int ours = across == 0 ? sizes.width : sizes.height;
  const auto facing = static_cast<Turn>((rotation + side) & 7);
  return {turned({{theirs + ours + 2 * gap}, {}}, facing),
          static_cast<Turn>((facing + across) & 3)};
}

}  // namespace

Decks whole_decks(const CardSet& cards, const Options& options) {
  Decks decks(options.players);
  for (Seat seat = 0; seat < options.teams; ++seat) {
    for (int design = 0; design < std::ssize(cards.designs); ++design) {
      if (std::ranges::count(options.suits, cards.designs[design].suit) > 0) {
        decks[seat].push_back(card_of(seat, design));
      }
    }
  }
  for (Seat partner = options.teams; partner < options.players; ++partner) {
    std::vector<Card>& whole = decks[options.team(partner)];
    const auto half = whole.end() - std::ssize(whole) / 2;
    decks[partner].assign(half, whole.end());
    whole.erase(half, whole.end());
  }
  return decks;
}

Rules::Rules(CardSet card_set, Options chosen)
    : cards(std::move(card_set)),
      options(std::move(chosen)),
      written_options(options.written(cards)),
      path(best_path()),
      card_on_footprints(cards.sizes, 0, cards.sizes.clearance),
      footprint_on_cards(cards.sizes, cards.sizes.clearance, 0),
      borders(cards.sizes, cards.sizes.border, cards.sizes.border),
      deals(split_into_rounds(cards, options.variant,
                              options.decks.value_or(whole_decks(cards, options)))) {
  for (int colour = 0; colour < kMaxSeats; ++colour) {
    for (int design = 0; design < std::ssize(cards.designs); ++design) {
      designs_[card_of(colour, design)] = &cards.designs[design];
    }
  }
  designs_[kStartingCard] = &cards.starting_card;

  for (const Decks& round : deals) {
    int laid = 1;
    int footprints = kPortCount;
    for (const std::vector<Card>& deck : round) {
      laid += static_cast<int>(deck.size());
      for (Card card : deck) footprints += std::popcount(design(card).ports);
    }
    total_cards += laid - 1;
    max_laid = std::max(max_laid, laid);
    max_footprints = std::max(max_footprints, footprints);
  }
  actions = number_actions(cards, max_laid);

  for (int rotation = 0; rotation < 8; ++rotation) {
    for (int index = 0; index < 8; ++index) {
      beside[rotation][index] = clear_of_side(cards.sizes, rotation, index & 6, index % 2 * 2);
    }
  }
  for (int orientation = 0; options.table && orientation < 4; ++orientation) {
    const Extents extents = extents_of(cards.sizes, cards.sizes.border, orientation);
    room_[orientation] = {(*options.table)[0] * kUnit / 2 - extents[0],
                          (*options.table)[1] * kUnit / 2 - extents[1]};
  }
}

}  // namespace tacta::cardgame
