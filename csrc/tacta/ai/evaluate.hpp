// The terms of each team's score, as weights.hpp names them. `Sum` is like a WeightedSum. Partners
// are judged as one player with both their decks.
#pragma once

#include <cmath>

#include "tacta/ai/survey.hpp"
#include "tacta/ai/weights.hpp"

namespace tacta::cardgame {

// Which row of weights applies.
inline int stage(const Rules& rules, const Progress& progress) {
  const Options& options = rules.options;
  const int decks = options.teams < options.players ? 2 : 1;
  return stage_of(decks * progress.deck_size(progress.to_move), options.teams);
}

// How far scores may yet move.
inline float spread(const Rules& rules, const Progress& progress) {
  const int cards_left = progress.left_in_round + rules.total_cards - progress.later;
  return std::sqrt(static_cast<float>(cards_left) / static_cast<float>(rules.options.teams));
}

// From 0 to 1, for a number of cards that fit.
TACTA_INLINE float plenty(uint64_t fits, int family) {
  const auto cards = static_cast<float>(fits >> 8 * family & 0xff);
  return cards / (cards + 2);
}

template <class C, class Sum>
TACTA_INLINE void add_exposure(const Survey<C>& survey, Sum* sums) {
  using namespace seat_term;
  for (const Prize& prize : std::span(survey.prizes, survey.prize_count)) {
    Sum& sum = sums[prize.colour];
    const float dots = prize.dots;
    const float threatened = prize.families & survey.threat[prize.colour] ? dots : 0;
    const float at_risk = prize.families & survey.risk[prize.colour] ? dots - threatened : 0;
    sum.add(kThreatened, threatened);
    sum.add(kThreatenedSquared, threatened * dots);
    sum.add(kExtraPorts, threatened * (prize.footprints - 1));
    sum.add(kAtRisk, at_risk);
    sum.add(kAtRiskSquared, at_risk * dots);
    const int family = std::countr_zero(prize.families);
    sum.add(kRivalSupply, dots * plenty(survey.rival_inner_fits[prize.colour], family));
  }
}

// Two turns for each team, with no regard for what the cards laid would shield or expose.
template <class C, class Sum>
TACTA_INLINE void add_exchange(const Profiles& profiles, const Survey<C>& survey,
                               const Progress& progress, const Options& options, Sum* sums) {
  using namespace seat_term;
  const int players = options.players, teams = options.teams;
  Families hands[kMaxSeats][2]{};
  for (Seat seat = 0; seat < players; ++seat) {
    for (int end = 0; end < std::min(progress.deck_size(seat), 2); ++end) {
      hands[seat][end] = profiles[progress.outer(seat, end)].covers;
    }
  }
  Prizes left = survey.prize_count ? ~Prizes{0} >> (64 - survey.prize_count) : 0;
  for (int turn = 0; turn < 2 * teams; ++turn) {
    const Seat seat = (progress.to_move + turn) % players;
    Families(&hand)[2] = hands[seat];
    int best = 0;  // The dots, then the prize.
    for (Prizes rest = left; rest;) {
      const int index = pop_lowest(rest);
      const Prize& prize = survey.prizes[index];
      const bool takes =
          (prize.colour != options.team(seat)) & ((prize.families & (hand[0] | hand[1])) != 0);
      best = std::max(best, takes * (prize.dots * 64 + index));
    }
    if (best == 0) continue;
    const Prize& prize = survey.prizes[best % 64];
    left &= ~(Prizes{1} << best % 64);
    hand[prize.families & hand[0] ? 0 : 1] = 0;
    const int term = kLostToMover + (turn != 0 && turn != teams) + 2 * (turn >= teams);
    sums[prize.colour].add(term, prize.dots);
  }
}

template <class C, class Sum>
TACTA_INLINE void add_deck(const Rules& rules, const Profiles& profiles, const Survey<C>& survey,
                           const Progress& progress, Seat seat, Sum& sum) {
  using namespace seat_term;
  const std::span<const Card> deck = progress.deck(seat);
  if (deck.empty()) return;
  const int colour = rules.options.team(seat);
  int dots = 0, squared = 0, docked = 0;
  std::array<float, 8> by_family{};
  for (Card card : deck) {
    if (colour_of(card) != colour) continue;  // Whoever holds a rival's card lays it badly.
    const Profile& profile = profiles[card];
    dots += rules.design(card).value;
    squared += profile.squared_dots;
    docked += profile.dockable[survey.open];
    for (int family = 0; family < 8; ++family) by_family[family] += profile.dots_by_family[family];
  }
  const uint64_t rival_fits = survey.rival_inner_fits[colour] + survey.rival_outer_fits[colour];
  float coverable = 0;
  for (int family = 0; family < kFamilies; ++family) {
    coverable += by_family[family] * plenty(rival_fits, family);
  }
  sum.add(kInDeck, dots);
  sum.add(kInDeckSquared, squared);
  sum.add(kInDeckCoverable, coverable);
  sum.add(kInDeckDockable, docked);
  // Of partners, only the one that moves sooner has its outermost cards counted.
  const int wait = seat - progress.to_move + (seat < progress.to_move ? rules.options.players : 0);
  if (wait >= rules.options.teams) return sum.add(kCardsLeft, deck.size());

  int left_open[2]{};
  for (int end : {kTop, kBottom}) {
    const Card card = progress.outer(seat, end);
    if (colour_of(card) != colour) continue;
    const int safe = profiles[card].dockable[survey.open];
    sum.add(kOuterDockable, safe);
    left_open[end] = rules.design(card).value - safe;
  }
  sum.add(kOuterLeast, std::min(left_open[0], left_open[1]));
  sum.add(kOuterMost, std::max(left_open[0], left_open[1]));
  sum.add(kCardsLeft, deck.size());
}

// Adds to a sum for each team.
template <class C, class Sum>
TACTA_INLINE void add_seat_terms(const Rules& rules, const Profiles& profiles,
                                 const State<C>& state, Sum* sums) {
  const Options& options = rules.options;
  const Survey survey(rules, profiles, state);
  add_exposure(survey, sums);
  add_exchange(profiles, survey, state, options, sums);
  for (Seat seat = 0; seat < options.players; ++seat) {
    add_deck(rules, profiles, survey, state, seat, sums[options.team(seat)]);
    if (seat < options.teams)
      sums[seat].add(seat_term::kDots, state.visible[seat] + state.unplayed[seat]);
  }
  sums[options.team(state.to_move)].add(seat_term::kToMove, 1);
}

}  // namespace tacta::cardgame
