// A position as the save of a resampled game holds it: see docs/saves.md. The table is written as
// its placements in order, and read by laying them again under the rules.
#include <bitset>

#include "tacta/engine.hpp"
#include "tacta/moves.hpp"

namespace tacta::cardgame {
namespace {

using CardPool = std::bitset<kMaxCards>;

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

Card take_from(CardPool& pool, const Reader& field, const Rules& rules) {
  const Card card = read_card(field, rules.cards, 0);
  if (!pool[card]) field.fail(full_name(rules.cards, card) + " cannot be here");
  pool[card] = false;
  return card;
}

// Replaces a dealt deck by some of its cards, adds the others to `gone`, and returns its size.
int read_deck(const Reader& field, const Rules& rules, std::span<Card> dealt, size_t at_least,
              CardPool& gone) {
  CardPool pool;
  for (Card card : dealt) pool[card] = true;
  int size = 0;
  for (const Reader& entry : field.items(at_least, dealt.size())) {
    dealt[size++] = take_from(pool, entry, rules);
  }
  gone |= pool;
  return size;
}

// Returns this round's cards that have left the decks.
CardPool read_decks(const Reader& position, const Rules& rules, Progress& progress) {
  const int players = rules.options.players;
  CardPool gone;
  std::ranges::fill(progress.unplayed, 0);
  const auto count_unplayed = [&](std::span<const Card> deck) {
    for (Card card : deck) progress.unplayed[colour_of(card)] += rules.design(card).value;
  };
  const size_t rounds_left = rules.rounds() - progress.round;
  const std::vector<Reader> rounds = position["decks"].items(rounds_left, rounds_left);
  const std::vector<Reader> now = rounds[0].items(players, players);
  progress.left_in_round = 0;
  for (Seat seat = 0; seat < players; ++seat) {
    const std::span dealt(progress.cards + progress.top[seat], progress.deck_size(seat));
    const int size = read_deck(now[seat], rules, dealt, 0, gone);
    progress.end[seat] = static_cast<uint8_t>(progress.top[seat] + size);
    progress.left_in_round += static_cast<uint8_t>(size);
    count_unplayed(progress.deck(seat));
  }
  Card* next = progress.cards + progress.later;
  for (size_t ahead = 1; ahead < rounds_left; ++ahead) {
    const std::vector<Reader> decks = rounds[ahead].items(players, players);
    for (Seat seat = 0; seat < players; ++seat) {
      const std::span dealt(next, rules.deals[progress.round + ahead][seat].size());
      next += read_deck(decks[seat], rules, dealt, dealt.size(), gone);
      count_unplayed(dealt);
    }
  }
  return gone;
}

void read_to_move(const Reader& field, const Rules& rules, Progress& progress) {
  const bool finished = progress.left_in_round == 0 && progress.round + 1 == rules.rounds();
  if (finished && field.absent()) {
    progress.to_move = kNobody;
    return;
  }
  progress.to_move = static_cast<int8_t>(field.integer(0, rules.options.players - 1));
  if (progress.deck_size(progress.to_move) == 0) field.fail("this seat has no card to play");
}

int read_shape(const Reader& field, const Design& design) {
  Reader::Names names;
  for (int place : std::span(design.place, design.shape_count))
    names.push_back(kPlaces[place].name);
  return field.choice(names);
}

template <class C>
Laid read_placement(const Reader& field, const Rules& rules, const Table<C>& table, Card card) {
  const bool flipped = field["flipped"].boolean();
  if (field["target_card"].absent()) {
    constexpr int kBeyondEveryCard = 4 * kFreeRange;
    field.only({"card", "x", "y", "rotation", "flipped"});
    const Pose pose{{field["x"].integer(-kBeyondEveryCard, kBeyondEveryCard) * kUnit,
                     field["y"].integer(-kBeyondEveryCard, kBeyondEveryCard) * kUnit},
                    static_cast<Turn>(field["rotation"].integer(0, 7) + (flipped ? kFlip : 0))};
    if (!rules.on_table(pose) || first_touched(rules, table.laid(), pose) >= 0) {
      field.fail("this is no free spot");
    }
    return {pose.centre, pose.turn, card};
  }
  field.only({"card", "shape", "target_card", "target_shape", "flipped"});
  const int target = field["target_card"].integer(0, table.count - 1);
  const int target_shape =
      read_shape(field["target_shape"], rules.design(table.cards[target].card));
  const int shape = read_shape(field["shape"], rules.design(card));
  const std::optional<Laid> laid =
      find_connection(rules, table.laid(), card, {target, target_shape, kTop, shape, flipped});
  if (!laid || !table.is_open(rules, target, laid->port)) field.fail("this is no legal placement");
  return *laid;
}

}  // namespace

template <class C>
Value Engine<C>::write_position(const State& state) const {
  List kept;
  for (Seat seat = 0; seat < players() && state.kept[seat] != kNotChosen; ++seat) {
    kept.emplace_back(kSuits[rules_.options.suits[state.kept[seat]]]);
  }
  if (state.choosing) return object({{"kept", kept}});

  List rounds;
  const Card* next = state.cards + state.later;
  for (int round = state.round; round < rules_.rounds(); ++round) {
    List decks;
    for (Seat seat = 0; seat < players(); ++seat) {
      const size_t later = round > state.round ? rules_.deals[round][seat].size() : 0;
      decks.push_back(
          card_names(rules_, round > state.round ? std::span(next, later) : state.deck(seat)));
      next += later;
    }
    rounds.emplace_back(std::move(decks));
  }
  List laid;
  std::vector<int> earlier(state.visible, state.visible + players());
  for (const Laid& card : state.table.laid().subspan(1)) {
    laid.push_back(write_placement(rules_, card));
    const Design& design = rules_.design(card.card);
    for (int shape = 0; shape < design.shape_count; ++shape) {
      if (!(card.covered >> shape & 1)) earlier[colour_of(card.card)] -= design.dots[shape];
    }
  }
  return object({{"kept", kept},
                 {"round", state.round + 1},
                 {"to_move", state.to_move == kNobody ? Value() : Value(state.to_move)},
                 {"earlier_scores", list_of(earlier.data(), players())},
                 {"decks", std::move(rounds)},
                 {"laid", std::move(laid)}});
}

template <class C>
auto Engine<C>::read_position(const Reader& position, uint64_t seed) const -> State {
  position.only({"kept", "round", "to_move", "earlier_scores", "decks", "laid"});
  State state = initial(seed);
  for (const Reader& kept : position["kept"].items(0, state.choosing ? players() : 0)) {
    const std::vector<int>& suits = rules_.options.suits;
    keep_suit(rules_, state, kept.choice({kSuits[suits[0]], kSuits[suits[1]]}));
  }
  state.rng = Rng(seed);
  if (state.choosing) {
    position.only({"kept"});
    return state;
  }
  for (int round = position["round"].integer(1, rules_.rounds()); round > 1; --round) {
    end_round(rules_, state);
  }
  CardPool gone = read_decks(position, rules_, state);
  read_to_move(position["to_move"], rules_, state);
  const std::vector<Reader> scores = position["earlier_scores"].items(players(), players());
  for (Seat seat = 0; seat < players(); ++seat) {
    state.visible[seat] = static_cast<int16_t>(scores[seat].integer(0, state.round > 0 ? 2000 : 0));
  }
  for (const Reader& placement : position["laid"].items(0, kMaxCards)) {
    const Card card = take_from(gone, placement["card"], rules_);
    lay_card<Portable>(rules_, state, read_placement(placement, rules_, state.table, card));
  }
  return state;
}

template Value Engine<Small>::write_position(const State&) const;
template Value Engine<Medium>::write_position(const State&) const;
template Value Engine<Large>::write_position(const State&) const;
template State<Small> Engine<Small>::read_position(const Reader&, uint64_t) const;
template State<Medium> Engine<Medium>::read_position(const Reader&, uint64_t) const;
template State<Large> Engine<Large>::read_position(const Reader&, uint64_t) const;

}  // namespace tacta::cardgame
