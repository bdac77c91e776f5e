#include "tacta/rules/options.hpp"

#include <algorithm>
#include <bitset>

#include "core/text.hpp"

namespace tacta::cardgame {
namespace {

constexpr int kMaxTable = 1'000'000;

std::vector<int> read_suits(const Reader& field, Variant variant) {
  if (variant != Variant::kQuick && variant != Variant::kSabotage) {
    if (!field.absent()) field.fail("only the variants quick and sabotage choose suits");
    return {0, 1, 2};
  }
  const size_t fewest = variant == Variant::kQuick ? 1 : 2;
  if (field.absent()) return fewest == 1 ? std::vector{0} : std::vector{0, 1};
  const bool alone = field.value().get_if<std::string>() != nullptr;
  std::vector<int> suits;
  for (const Reader& suit : alone ? std::vector{field} : field.items(fewest, 2)) {
    suits.push_back(read_suit(suit));
  }
  if (suits.size() < fewest) field.fail("sabotage is played with a list of two suits");
  if (suits.size() == 2 && suits[0] == suits[1]) field.fail("the two suits must differ");
  std::ranges::sort(suits);
  return suits;
}

Colours read_colours(const Reader& field, const Options& options) {
  const std::vector<Reader> given = field.items(0, kMaxSeats);
  if (std::ssize(given) != options.teams) {
    field.fail("expected a colour for each of the " + std::to_string(options.teams) +
               (options.teams < options.players ? " teams" : " players") + ", got " +
               std::to_string(given.size()));
  }
  Colours colours = kColours;
  for (Seat seat = 0; seat < options.teams; ++seat) {
    const std::string_view name = kColours[given[seat].choice({kColours.begin(), kColours.end()})];
    const int at = static_cast<int>(std::ranges::find(colours, name) - colours.begin());
    if (at < seat) given[seat].fail("two seats cannot both play " + std::string(name));
    std::rotate(colours.begin() + seat, colours.begin() + at, colours.begin() + at + 1);
  }
  return colours;
}

Decks read_decks(const Reader& field, const CardSet& cards, const Options& options) {
  Decks decks;
  std::bitset<kMaxCards> dealt;
  for (const Reader& deck : field.items(options.players, options.players)) {
    const Seat seat = static_cast<Seat>(decks.size());
    decks.emplace_back();
    for (const Reader& entry : deck.items(0, kMaxCards)) {
      const Card card = read_card(entry, cards, options.colours, options.team(seat));
      const std::string name = full_name(cards, options.colours, card);
      if (colour_of(card) >= options.teams) entry.fail("no seat plays the colour of " + name);
      if (dealt[card]) entry.fail(name + " is dealt twice");
      if (std::ranges::count(options.suits, cards.designs[design_index(card)].suit) == 0) {
        entry.fail(name + " is not of the suits in play");
      }
      dealt[card] = true;
      decks.back().push_back(card);
    }
  }
  if (dealt.none()) field.fail("there must be at least one card");
  return decks;
}

}  // namespace

std::array<int, 2> read_table(const Reader& field, const Sizes& sizes) {
  const std::vector<Reader> sides = field.items(2, 2);
  return {sides[0].integer(sizes.width + 2 * sizes.border, kMaxTable),
          sides[1].integer(sizes.height + 2 * sizes.border, kMaxTable)};
}

Options::Options(const Reader& given, const CardSet& cards) {
  given.only({"players", "variant", "suits", "table", "decks", "first", "colours"});
  variant =
      static_cast<Variant>(given["variant"].choice_or(0, {kVariants.begin(), kVariants.end()}));
  const bool pairs = variant == Variant::kTeamUp;
  players = given["players"].integer_or(2, 2, kMaxSeats);
  if (pairs && players != 4 && players != 6)
    given["players"].fail("team_up is for 4 or 6 players, got " + std::to_string(players));
  teams = pairs ? players / 2 : players;
  suits = read_suits(given["suits"], variant);
  for (int suit : suits) {
    if (suits.size() < kSuitCount && std::ranges::count(cards.designs, suit, &Design::suit) == 0) {
      given["suits"].fail("the card set has no card of the suit " + std::string(kSuits[suit]));
    }
  }
  if (!given["table"].absent()) table = read_table(given["table"], cards.sizes);
  if (!given["colours"].absent()) colours = read_colours(given["colours"], *this);
  if (!given["decks"].absent()) decks = read_decks(given["decks"], cards, *this);
  if (!given["first"].absent()) first = given["first"].integer(0, players - 1);
}

Value Options::written(const CardSet& cards) const {
  List suit_names;
  for (int suit : suits) suit_names.emplace_back(kSuits[suit]);
  List named_decks;
  for (const std::vector<Card>& deck : decks.value_or(Decks{})) {
    List names;
    for (Card card : deck) {
      const bool own = colour_of(card) == team(static_cast<Seat>(named_decks.size()));
      names.emplace_back(own ? cards.designs[design_index(card)].name
                             : full_name(cards, colours, card));
    }
    named_decks.emplace_back(std::move(names));
  }
  Value result = object({{"players", players},
                         {"variant", kVariants[static_cast<int>(variant)]},
                         {"suits", suits.size() < kSuitCount ? Value(suit_names) : Value()},
                         {"table", table ? list((*table)[0], (*table)[1]) : Value()},
                         {"decks", decks ? Value(named_decks) : Value()},
                         {"first", first}});
  // Only then, so that what was stored without this option stays equal.
  if (colours != kColours) result.set("colours", list_of(colours.data(), teams));
  return result;
}

std::string full_name(const CardSet& cards, const Colours& colours, Card card) {
  return std::string(colours[colour_of(card)]) + ":" + cards.designs[design_index(card)].name;
}

std::optional<Card> find_card(const CardSet& cards, const Colours& colours, std::string_view text,
                              int own_colour) {
  std::optional<int> colour = own_colour;
  if (const size_t colon = text.find(':'); colon != text.npos) {
    colour = find_name({colours.begin(), colours.end()}, text.substr(0, colon));
    text.remove_prefix(colon + 1);
  }
  for (int design = 0; colour && design < std::ssize(cards.designs); ++design) {
    if (same_name(cards.designs[design].name, text)) return card_of(*colour, design);
  }
  return std::nullopt;
}

Card read_card(const Reader& field, const CardSet& cards, const Colours& colours, int own_colour) {
  const std::string text = field.text(100);
  const std::optional<Card> card = find_card(cards, colours, text, own_colour);
  if (card) return *card;
  field.fail("expected a card such as " + in_quotes(cards.designs[0].name) + " or " +
             in_quotes(full_name(cards, colours, 0)) + ", got " + in_quotes(text));
}

}  // namespace tacta::cardgame
