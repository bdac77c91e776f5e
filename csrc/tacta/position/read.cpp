#include <bitset>

#include "tacta/position/position.hpp"

namespace tacta::cardgame {

namespace {

using CardPool = std::bitset<kMaxCards>;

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

Laid read_placement(const Reader& field, const Scene& scene, Card card) {
  const Rules& rules = scene.rules;
  const bool flipped = field["flipped"].boolean();
  if (field["target_card"].absent()) {
    constexpr int kBeyondEveryCard = 4 * kFreeRange;
    field.only({"card", "x", "y", "rotation", "flipped"});
    const Pose pose{{field["x"].integer(-kBeyondEveryCard, kBeyondEveryCard) * kUnit,
                     field["y"].integer(-kBeyondEveryCard, kBeyondEveryCard) * kUnit},
                    static_cast<Turn>(field["rotation"].integer(0, 7) + (flipped ? kFlip : 0))};
    if (!rules.on_table(pose) || first_touched(rules, scene.cards, pose) >= 0) {
      field.fail("this is no free spot");
    }
    return {pose.centre, pose.turn, card};
  }
  field.only({"card", "shape", "target_card", "target_shape", "flipped"});
  const int target = field["target_card"].integer(0, static_cast<int>(scene.cards.size()) - 1);
  const int target_shape = read_shape(field["target_shape"], scene.design_of(target));
  const int shape = read_shape(field["shape"], rules.design(card));
  const std::optional<Laid> laid =
      find_connection(rules, scene.cards, card, {target, target_shape, kTop, shape, flipped});
  if (!laid || !(scene.open[target] >> laid->port & 1)) field.fail("this is no legal placement");
  return *laid;
}

}  // namespace

void read_position(const Reader& position, const Rules& rules, Progress& progress,
                   const std::function<Scene()>& scene,
                   const std::function<void(const Laid&)>& lay) {
  position.only({"kept", "round", "to_move", "earlier_scores", "decks", "laid"});
  const int players = rules.options.players;
  for (const Reader& kept : position["kept"].items(0, progress.choosing ? players : 0)) {
    const std::vector<int>& suits = rules.options.suits;
    keep_suit(rules, progress, kept.choice({kSuits[suits[0]], kSuits[suits[1]]}));
  }
  if (progress.choosing) {
    position.only({"kept"});
    return;
  }
  for (int round = position["round"].integer(1, rules.rounds()); round > 1; --round) {
    end_round(rules, progress);
  }
  CardPool gone = read_decks(position, rules, progress);
  read_to_move(position["to_move"], rules, progress);
  const std::vector<Reader> scores = position["earlier_scores"].items(players, players);
  for (Seat seat = 0; seat < players; ++seat) {
    progress.visible[seat] =
        static_cast<int16_t>(scores[seat].integer(0, progress.round > 0 ? 2000 : 0));
  }
  for (const Reader& placement : position["laid"].items(0, kMaxCards)) {
    const Card card = take_from(gone, placement["card"], rules);
    lay(read_placement(placement, scene(), card));
  }
}

}  // namespace tacta::cardgame
