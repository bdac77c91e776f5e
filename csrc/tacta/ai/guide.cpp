#include "tacta/ai/guide.hpp"

#include <cassert>

#include "tacta/ai/appraise.hpp"
#include "tacta/ai/best_connection.hpp"
#include "tacta/ai/evaluate.hpp"
#include "tacta/ai/move_terms.hpp"

namespace tacta::cardgame {
namespace {

// The best-scored moves played before a position is weighed.
constexpr int kRolloutPlies = 2;

Profile profile_of(const Joints& joints, const Design& design) {
  Profile profile;
  for (int family = 0; family < kFamilies; ++family) {
    uint8_t docked = 0;
    for (const Fit& fit : std::span(design.fits[family], design.fit_count[family])) {
      docked = std::max(docked, design.dots[fit.shape]);
      profile.covers |= 1 << family;
      profile.fits |= uint64_t{1} << 8 * family;
    }
    for (int others = 0; others < 1 << family; ++others) {
      profile.dockable[1 << family | others] = std::max(profile.dockable[others], docked);
    }
  }
  for (int shape = 0; shape < design.shape_count; ++shape) {
    const int dots = design.dots[shape];
    if (dots == 0) continue;
    profile.squared_dots += dots * dots;
    const PortSet ports = joints.ports_of(design.place[shape]);
    Families families = 0;
    for (uint64_t left = ports; left;) {
      const int family = joints.at(0, pop_lowest(left)).family;
      families |= 1 << family;
      profile.dots_by_family[family] +=
          static_cast<float>(dots) / static_cast<float>(std::popcount(ports));
    }
    profile.dotted.push_back({shape, dots, ports, families});
  }
  std::ranges::sort(profile.dotted, std::greater(), &Profile::Shape::dots);
  return profile;
}

Returns leads_of(const Returns& dots, int teams) {
  Returns leads{};
  for (int team = 0; team < teams; ++team) {
    leads[team] = std::numeric_limits<float>::infinity();
    for (int rival = 0; rival < teams; ++rival) {
      if (rival != team) leads[team] = std::min(leads[team], dots[team] - dots[rival]);
    }
  }
  return leads;
}

Returns by_seat(const Options& options, Returns by_team) {
  for (Seat seat = options.teams; seat < options.players; ++seat)
    by_team[seat] = by_team[options.team(seat)];
  return by_team;
}

Outlook final_outlook(const Rules& rules, const Progress& progress) {
  const Options& options = rules.options;
  Returns dots{};
  std::copy_n(progress.visible, options.teams, dots.begin());
  return {returns_of(leaders(rules, progress), options.players),
          by_seat(options, leads_of(dots, options.teams))};
}

}  // namespace

Profiles::Profiles(const Rules& rules) {
  for (const Design& design : rules.cards.designs) {
    profiles_.push_back(profile_of(rules.cards.joints, design));
  }
}

// The rivals' outermost cards are left out, so that a seat's replies share one node whichever card
// the last move uncovered. The moves that lead here settle the table.
template <class C>
uint64_t Guide<C>::situation(const State<C>& state) const {
  const uint64_t mover = state.to_move;
  if (state.choosing) return mover;
  return state.outer(state.to_move, kTop) << 16 | state.outer(state.to_move, kBottom) << 8 | mover;
}

// The rare moves that are no connections are ranked by Greedy's measure, in dots.
template <class C>
TACTA_NOINLINE int Guide<C>::other_candidates(const State<C>& state, Candidate* moves) const {
  Action actions[2 * kSpots];
  const int count = list_other_actions(rules_, state, actions);
  for (int index = 0; index < count; ++index) {
    const Standing after = standing_after(rules_, state, actions[index]);
    const int lead = after.lead(state.to_move, rules_.options);
    moves[index] = {actions[index], static_cast<float>(lead) / 10};
  }
  return count;
}

template <class C>
int Guide<C>::candidates(const State<C>& state, Candidate* moves) const {
  if (state.choosing) return other_candidates(state, moves);
  const int count = with_vectors(rules_.path, [&]<class Simd>(Simd) {
    Candidate* next = moves;
    MoveScorer<C, Simd, WeightedSum>(rules_, profiles_, state)
        .for_each_connection({kMoveWeights[stage(rules_, state)]}, [&](const Laid& laid, int end,
                                                                       const WeightedSum& sum) {
          *next++ = {action_of(rules_, state.table.cards, laid, end), sum.total};
        });
    return static_cast<int>(next - moves);
  });
  return count > 0 ? count : other_candidates(state, moves);
}

// The long way, with every move scored in full.
template <class C>
Action Guide<C>::best_of_all(const State<C>& state) const {
  std::vector<Candidate> moves(rules_.actions.count);
  moves.resize(candidates(state, moves.data()));
  return std::ranges::max(moves, {}, &Candidate::score).action;
}

template <class C>
void Guide<C>::play_best(State<C>& state) const {
  const bool connected = with_vectors(rules_.path, [&]<class Simd>(Simd) {
    const BestConnection<C, Simd> best(rules_, profiles_, state,
                                       kMoveWeights[stage(rules_, state)]);
    if (!best.exists()) return false;
    assert(action_of(rules_, state.table.cards, best.laid(), best.end()) == best_of_all(state));
    play_card<Simd>(rules_, state, best.laid(), best.end());
    return true;
  });
  if (connected) return;
  Candidate moves[2 * kSpots];
  const std::span others(moves, other_candidates(state, moves));
  play_move(rules_, state, {std::ranges::max(others, {}, &Candidate::score).action});
}

template <class C>
Outlook Guide<C>::judge(State<C>& state, Rng& rng) const {
  const Options& options = rules_.options;
  if (state.to_move == kNobody) return final_outlook(rules_, state);
  while (state.choosing) keep_suit(rules_, state, static_cast<int>(rng.below(2)));
  for (int ply = 0; ply < kRolloutPlies; ++ply) {
    play_best(state);
    if (state.to_move == kNobody) return final_outlook(rules_, state);
  }
  const float* const weights = kSeatWeights[stage(rules_, state)];
  WeightedSum sums[kMaxSeats];
  std::ranges::fill(sums, WeightedSum{weights});
  with_vectors(rules_.path, [&](auto) { add_seat_terms(rules_, profiles_, state, sums); });
  Returns scores{}, dots{};
  for (int team = 0; team < options.teams; ++team) {
    scores[team] = sums[team].total / spread(rules_, state);
    dots[team] = sums[team].total / weights[seat_term::kDots];  // They were fitted so.
  }
  return {by_seat(options, expected_returns(scores, options.teams)),
          by_seat(options, leads_of(dots, options.teams))};
}

template class Guide<Small>;
template class Guide<Medium>;
template class Guide<Large>;

}  // namespace tacta::cardgame
