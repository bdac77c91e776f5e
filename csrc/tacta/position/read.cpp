#include <bitset>
#include <cmath>

#include "core/text.hpp"
#include "tacta/position/position.hpp"
#include "tacta/text/text.hpp"

namespace tacta::cardgame {

namespace {

using CardPool = std::bitset<kMaxCards>;

Card take_from(CardPool& pool, const Reader& field, const Rules& rules, int own_colour) {
  const Card card = read_card(field, rules.cards, rules.options.colours, own_colour);
  if (!pool[card]) {
    field.fail(rules.full_name(card) +
               " cannot be here: it is listed twice, or is not of this deck, round or game");
  }
  pool[card] = false;
  return card;
}

bool is_unknown(const Reader& field) {
  const std::string* const text = field.value().get_if<std::string>();
  return text && same_name(*text, kUnknown);
}

// A seat's dealt cards, and what the position has in their place.
struct Share {
  Reader field;
  Seat seat;
  std::span<Card> cards;
};

// Replaces dealt decks by some of the cards that they have between them, and adds the others to
// `gone`. An unknown card is none of those `laid`.
void read_shares(std::span<Share> shares, const Rules& rules, bool whole, const CardPool& laid,
                 CardPool& gone, Rng& rng) {
  CardPool pool;
  for (const Share& share : shares) {
    for (Card card : share.cards) pool[card] = true;
  }
  std::vector<Card*> unknown;
  for (auto& [field, seat, cards] : shares) {
    size_t size = 0;
    for (const Reader& entry : field.items(whole ? cards.size() : 0, cards.size())) {
      if (is_unknown(entry)) {
        unknown.push_back(&cards[size++]);
      } else {
        cards[size++] = take_from(pool, entry, rules, rules.options.team(seat));
      }
    }
    cards = cards.first(size);
  }
  std::vector<Card> unseen;
  for (int card = 0; card < kMaxCards; ++card) {
    if (pool[card] && !laid[card]) unseen.push_back(static_cast<Card>(card));
  }
  if (unknown.size() > unseen.size()) {
    shares.back().field.fail("too many '?': there are " + std::to_string(unknown.size()) +
                             ", and " + std::to_string(unseen.size()) +
                             " of this deck's cards are listed nowhere");
  }
  rng.shuffle(unseen.data(), static_cast<int>(unseen.size()));
  for (size_t index = 0; index < unknown.size(); ++index) {
    *unknown[index] = unseen[index];
    pool[unseen[index]] = false;
  }
  gone |= pool;
}

// Takes the laid cards out of a dealt deck, adds them to `gone`, and returns its size.
int without_laid(std::span<Card> dealt, const CardPool& laid, CardPool& gone) {
  int size = 0;
  for (Card card : dealt) {
    gone[card] = laid[card];
    if (!laid[card]) dealt[size++] = card;
  }
  return size;
}

// `decks` is a list by round of lists by seat, or just this round's list by seat.
std::vector<Reader> rounds_of(const Reader& decks, size_t rounds_left) {
  if (decks.absent()) return {};
  const List* const first = decks.items(1, kMaxSeats)[0].value().get_if<List>();
  if (first && !first->empty() && first->front().get_if<List>()) return decks.items(1, rounds_left);
  return {decks};
}

// A round that is not given keeps its deal. Returns this round's cards that have left the decks.
CardPool read_decks(const Reader& decks, const CardPool& laid, const Rules& rules,
                    Progress& progress, Rng& rng) {
  const int players = rules.options.players;
  const size_t rounds_left = rules.rounds() - progress.round;
  const std::vector<Reader> rounds = rounds_of(decks, rounds_left);
  const auto given = [&](size_t ahead, Seat seat) {
    return rounds[ahead].items(players, players)[seat];
  };
  CardPool gone;
  std::ranges::fill(progress.unplayed, 0);
  const auto count_unplayed = [&](std::span<const Card> deck) {
    for (Card card : deck) progress.unplayed[colour_of(card)] += rules.design(card).value;
  };
  const auto dealt_to = [&](Seat seat) {
    return std::span(progress.cards + progress.top[seat], progress.deck_size(seat));
  };
  const auto cut = [&](Seat seat, size_t size) {
    progress.end[seat] = static_cast<uint8_t>(progress.top[seat] + size);
    progress.left_in_round += static_cast<uint8_t>(size);
    count_unplayed(progress.deck(seat));
  };
  progress.left_in_round = 0;
  const int pools = rules.splits_colours() ? rules.options.teams : players;
  for (Seat first = 0; first < pools; ++first) {
    std::vector<Share> shares;
    for (Seat seat = first; seat < players; seat += pools) {
      if (rounds.empty()) {
        cut(seat, without_laid(dealt_to(seat), laid, gone));
      } else {
        shares.push_back({given(0, seat), seat, dealt_to(seat)});
      }
    }
    if (!shares.empty()) read_shares(shares, rules, false, laid, gone, rng);
    for (const Share& share : shares) cut(share.seat, share.cards.size());
  }
  Card* next = progress.cards + progress.later;
  for (size_t ahead = 1; ahead < rounds_left; ++ahead) {
    for (Seat seat = 0; seat < players; ++seat) {
      const std::span dealt(next, rules.deals[progress.round + ahead][seat].size());
      if (ahead < rounds.size()) {
        Share share{given(ahead, seat), seat, dealt};
        read_shares({&share, 1}, rules, true, {}, gone, rng);
      }
      next += dealt.size();
      count_unplayed(dealt);
    }
  }
  return gone;
}

// By default it is the next seat after the colour of the last card, or else the first player. Of
// partners, the one with fewer cards left is taken to have laid it.
void read_to_move(const Reader& field, std::optional<Card> last, const Rules& rules,
                  Progress& progress) {
  if (!field.absent()) {
    progress.to_move = static_cast<int8_t>(field.integer(0, rules.options.players - 1));
    if (progress.deck_size(progress.to_move) == 0) field.fail("this seat has no card to play");
  } else if (progress.left_in_round == 0) {
    if (progress.round + 1 < rules.rounds()) field.fail("no card is left: give the next round");
    progress.to_move = kNobody;
  } else if (last) {
    const Seat first = colour_of(*last), partner = first + rules.options.teams;
    const bool was_partner =
        partner < rules.options.players && progress.deck_size(partner) <= progress.deck_size(first);
    progress.to_move = static_cast<int8_t>(was_partner ? partner : first);
    pass_turn(rules, progress);
  } else {
    choose_first_player(rules, progress);
  }
}

int read_place(const Reader& field) {
  Reader::Names names;
  for (const Place& place : kPlaces) names.push_back(place.name);
  return field.choice(names);
}

LoosePose read_laid_pose(const Reader& field) {
  const Reader pose = field["pose"];
  if (pose.absent()) {
    field.only({"card", "x", "y", "rotation", "flipped", "pose", "target_card"});
    return pose_of(field["x"], field["y"], field["rotation"], field["flipped"]);
  }
  field.only({"card", "pose"});
  if (!pose.value().get_if<List>()) return read_pose(pose);
  std::vector<Reader> parts = pose.items(2, 4);
  parts.resize(4, field["flipped"]);  // Which is absent.
  return pose_of(parts[0], parts[1], parts[2], parts[3]);
}

// `scene` is of someone who holds the card. It may lie on a free spot even if it could connect,
// as a puzzle's author may want.
Laid read_placement(const Reader& field, const Scene& scene) {
  const Rules& rules = scene.rules;
  if (!field["target_card"].absent()) {
    field.only({"card", "shape", "target_card", "target_shape", "flipped"});
    return read_joint(field, scene);
  }
  // A listed spot may lie further out than a move may name.
  constexpr double kBeyondEveryCard = 4 * kFreeRange;
  const auto is_whole = [](double x) {
    return std::abs(x) <= kBeyondEveryCard && x == std::floor(x);
  };
  const LoosePose given = read_laid_pose(field);
  if (is_whole(given.x) && is_whole(given.y)) {
    const Pose pose{{std::llround(given.x) * kUnit, std::llround(given.y) * kUnit}, given.turn};
    if (rules.on_table(pose) && first_touched(rules, scene.cards, pose) < 0) {
      return {pose.centre, pose.turn, scene.outer(kTop)};
    }
  }
  return *scene.decode(placement_by_pose(scene, kTop, given)).laid;
}

}  // namespace

size_t seats_for(const Reader& laid) {
  int last = 1;
  for (const Reader& placement : laid.items(0, kMaxCards)) {
    const std::string card = placement["card"].text(100);
    const size_t colon = card.find(':');
    if (colon == card.npos) continue;
    const auto colour = find_name({kColours.begin(), kColours.end()}, card.substr(0, colon));
    last = std::max(last, colour.value_or(0));
  }
  return last + 1;
}

Laid read_joint(const Reader& joint, const Scene& scene) {
  const int target = joint["target_card"].integer(0, static_cast<int>(scene.cards.size()) - 1);
  const int own = read_place(joint["shape"]), theirs = read_place(joint["target_shape"]);
  const bool flipped = joint["flipped"].boolean_or(false);
  return *scene.decode(connection_by_name(scene, kTop, own, target, theirs, flipped)).laid;
}

void read_position(const Reader& position, const Rules& rules, Progress& progress,
                   const std::function<Scene()>& scene,
                   const std::function<void(const Laid&)>& lay) {
  position.only({"kept", "round", "to_move", "earlier_scores", "decks", "laid", "discarded"});
  const int players = rules.options.players;
  Rng rng(Rng(progress.rng).next(), 0);  // Apart from the game's own chance.
  const std::vector<Reader> all_kept = position["kept"].items(0, progress.choosing ? players : 0);
  for (const Reader& kept : all_kept) {
    if (is_unknown(kept) && std::ssize(all_kept) == players) {
      kept.fail("once every seat has chosen, no suit is unknown");
    }
    const std::vector<int>& suits = rules.options.suits;
    keep_suit(rules, progress,
              is_unknown(kept) ? static_cast<int>(rng.below(2))
                               : kept.choice({kSuits[suits[0]], kSuits[suits[1]]}));
  }
  if (progress.choosing) {
    for (const Reader& key : position.members(0, 7)) {
      if (!same_name(key.key(), "kept")) key.fail("first, kept must have every seat's suit");
    }
    return;
  }
  for (int round = position["round"].integer_or(1, 1, rules.rounds()); round > 1; --round) {
    end_round(rules, progress);
  }
  const std::vector<Reader> placements = position["laid"].items(0, kMaxCards);
  CardPool laid;
  for (const Reader& placement : placements)
    laid.set(read_card(placement["card"], rules.cards, rules.options.colours, 0));
  const std::vector<Reader> discards = position["discarded"].items(0, kMaxCards);
  for (const Reader& card : discards)
    laid.set(read_card(card, rules.cards, rules.options.colours, 0));
  CardPool gone = read_decks(position["decks"], laid, rules, progress, rng);
  for (const Reader& card : discards) take_from(gone, card, rules, 0);
  if (const Reader given = position["earlier_scores"]; !given.absent()) {
    const std::vector<Reader> scores = given.items(players, players);
    for (Seat seat = 0; seat < players; ++seat) {
      progress.visible[seat] =
          static_cast<int16_t>(scores[seat].integer(0, progress.round > 0 ? 2000 : 0));
    }
  }
  std::optional<Card> last;
  for (const Reader& placement : placements) {
    const Progress holder = holding(last.emplace(take_from(gone, placement["card"], rules, 0)));
    const Scene table = scene();
    try {
      lay(read_placement(placement, {rules, holder, table.cards, table.places, false, table.open}));
    } catch (const IllegalMoveError& error) {
      placement.fail(std::string("this is no legal placement: ") + error.what());
    }
  }
  read_to_move(position["to_move"], last, rules, progress);
}

}  // namespace tacta::cardgame
