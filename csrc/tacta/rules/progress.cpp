#include "tacta/rules/progress.hpp"

#include <algorithm>
#include <limits>

namespace tacta::cardgame {
namespace {

// The lowest outermost value, then the lowest sum of the two, then the lowest seat.
Seat first_player(const Rules& rules, const Progress& progress) {
  Seat first = kNobody;
  std::pair best{std::numeric_limits<int>::max(), 0};
  for (Seat seat = 0; seat < rules.options.players; ++seat) {
    if (progress.deck_size(seat) == 0) continue;
    const int top = rules.design(progress.outer(seat, kTop)).value;
    const int bottom = rules.design(progress.outer(seat, kBottom)).value;
    if (const std::pair rank{std::min(top, bottom), top + bottom}; rank < best) {
      best = rank;
      first = seat;
    }
  }
  return first;
}

// Each seat shuffles the suit that it kept with the one that the seat before it did not.
void exchange(const Rules& rules, Progress& progress) {
  const int players = rules.options.players;
  uint8_t next = 0;
  for (Seat seat = 0; seat < players; ++seat) {
    progress.top[seat] = next;
    for (Seat giver : {seat, (seat + players - 1) % players}) {
      const int kept = rules.options.suits[progress.kept[giver]];
      for (Card card : rules.deals[0][giver]) {
        if ((rules.design(card).suit == kept) == (giver == seat)) progress.cards[next++] = card;
      }
    }
    progress.end[seat] = next;
    progress.rng.shuffle(progress.cards + progress.top[seat], progress.deck_size(seat));
  }
  progress.later = progress.left_in_round = next;
  progress.choosing = false;
  choose_first_player(rules, progress);
}

// Calls `visit(cards, count)` for each run of cards whose order nobody knows.
template <class Visit>
void for_hidden_runs(const Rules& rules, Progress& progress, Visit visit) {
  if (progress.choosing) return;
  for (Seat seat = 0; seat < rules.options.players; ++seat) {
    const int inner = progress.deck_size(seat) - 2;
    if (inner > 1) visit(progress.cards + progress.top[seat] + 1, inner);
  }
  Card* next = progress.cards + progress.later;
  for (int round = progress.round + 1; round < rules.rounds(); ++round) {
    for (const std::vector<Card>& deck : rules.deals[round]) {
      visit(next, static_cast<int>(deck.size()));
      next += deck.size();
    }
  }
}

// In linear time, since a search resamples on every iteration. No card occurs twice.
void sort_cards(Card* cards, int count) {
  uint64_t present[(kMaxCards + 63) / 64]{};
  for (int i = 0; i < count; ++i) present[cards[i] / 64] |= uint64_t{1} << cards[i] % 64;
  for (int word = 0; word < std::ssize(present); ++word) {
    while (present[word]) *cards++ = static_cast<Card>(word * 64 + pop_lowest(present[word]));
  }
}

// Deals the cards of each two partners anew, but for so many at each end of their decks.
void shuffle_between_partners(const Rules& rules, Progress& progress, int kept, Rng& rng) {
  for (Seat first = 0; first < rules.options.teams; ++first) {
    Card pool[kMaxDesigns];
    const auto for_places = [&](auto visit) {
      int count = 0;
      for (Seat seat : {first, first + rules.options.teams}) {
        for (int at = progress.top[seat] + kept; at < progress.end[seat] - kept; ++at)
          visit(progress.cards[at], pool[count++]);
      }
      return count;
    };
    const int count = for_places([](Card dealt, Card& pooled) { pooled = dealt; });
    sort_cards(pool, count);
    rng.shuffle(pool, count);
    for_places([](Card& dealt, Card pooled) { dealt = pooled; });
  }
}

}  // namespace

void choose_first_player(const Rules& rules, Progress& progress) {
  progress.to_move =
      static_cast<int8_t>(rules.options.first.value_or(first_player(rules, progress)));
  if (progress.deck_size(progress.to_move) == 0) pass_turn(rules, progress);
}

void deal(const Rules& rules, Progress& progress) {
  std::ranges::fill(progress.kept, kNotChosen);
  progress.choosing = rules.exchanges();
  Card* next = progress.cards;
  for (const Decks& round : rules.deals) {
    for (const std::vector<Card>& deck : round) {
      for (Card card : deck) progress.unplayed[colour_of(card)] += rules.design(card).value;
      if (progress.choosing) continue;
      std::ranges::copy(deck, next);
      if (!rules.options.decks) progress.rng.shuffle(next, static_cast<int>(deck.size()));
      next += deck.size();
    }
  }
  if (!progress.choosing) begin_round(rules, progress);
  if (!rules.splits_colours()) return;
  shuffle_between_partners(rules, progress, 0, progress.rng);
  choose_first_player(rules, progress);
}

void begin_round(const Rules& rules, Progress& progress) {
  const uint8_t start = progress.later;
  for (Seat seat = 0; seat < rules.options.players; ++seat) {
    progress.top[seat] = progress.later;
    progress.later += static_cast<uint8_t>(rules.deals[progress.round][seat].size());
    progress.end[seat] = progress.later;
  }
  progress.left_in_round = progress.later - start;
  choose_first_player(rules, progress);
}

void keep_suit(const Rules& rules, Progress& progress, int choice) {
  progress.kept[progress.to_move] = static_cast<int8_t>(choice);
  if (++progress.to_move == rules.options.players) exchange(rules, progress);
}

bool end_round(const Rules& rules, Progress& progress) {
  if (progress.round + 1 == rules.rounds()) {
    progress.to_move = kNobody;
    return false;
  }
  ++progress.round;
  begin_round(rules, progress);
  return true;
}

SeatSet leaders(const Rules& rules, const Progress& progress) {
  const Options& options = rules.options;
  const int best = *std::max_element(progress.visible, progress.visible + options.teams);
  SeatSet seats = 0;
  for (Seat seat = 0; seat < options.players; ++seat) {
    seats |= SeatSet{progress.visible[options.team(seat)] == best} << seat;
  }
  return seats;
}

void resample_hidden(const Rules& rules, Progress& progress, Seat seat, Rng& rng) {
  if (rules.splits_colours()) return shuffle_between_partners(rules, progress, 1, rng);
  for (Seat chooser = 0; chooser < progress.to_move; ++chooser) {
    if (!sees_choice(progress, seat, chooser)) {
      progress.kept[chooser] = static_cast<int8_t>(rng.below(2));
    }
  }
  for_hidden_runs(rules, progress, [&](Card* cards, int count) {
    sort_cards(cards, count);
    rng.shuffle(cards, count);
  });
}

uint64_t whole_key(const Rules& rules, const Progress& progress) {
  Hasher hasher;
  hasher.add(progress.round, progress.to_move, progress.choosing);
  for (Seat seat = 0; seat < rules.options.players; ++seat) {
    hasher.add(progress.visible[seat], progress.kept[seat], progress.deck_size(seat));
    for (Card card : progress.deck(seat)) hasher.add(card);
  }
  for (int i = progress.later; i < rules.total_cards; ++i) hasher.add(progress.cards[i]);
  return hasher.value();
}

uint64_t known_key(const Rules& rules, Progress progress, Seat seat) {
  Rng same_every_time;
  resample_hidden(rules, progress, seat, same_every_time);
  return Hasher().add(whole_key(rules, progress), seat).value();
}

}  // namespace tacta::cardgame
