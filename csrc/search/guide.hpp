// What a search needs to know about a game beyond its rules. Each game's ai/guide.hpp provides it.
#pragma once

#include <array>
#include <concepts>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "core/types.hpp"

namespace tacta {

struct Candidate {
  Action action;
  float score;  // The logarithm of how likely it is to be the best move, plus any constant.
};

using Returns = std::array<float, kMaxSeats>;  // By seat.

// Returns that differ by this much are worth a point of margin.
inline constexpr float kMarginWeight = 0.002f;

struct Outlook {
  Returns returns;
  // Each seat's lead over its best rival, in a game that keeps a score. Else any lesser aim.
  Returns margins{};

  // What a search seeks: the margin decides only among chances that are all but equal.
  double worth(Seat seat) const { return double{returns[seat]} + kMarginWeight * margins[seat]; }
};

// A guide is made from an engine and a Goal. Each call but `judge` takes a live game. One that
// needs to know the way from the root also has `play`, in place of the engine's, and `rewind`.
template <class G, class State>
concept Guides = requires(G guide, const State seen, State state, Candidate* candidates, Rng rng) {
  // Positions that follow from the same moves share a node of the tree if this key is equal.
  // It settles who moves and what is legal, and tells nothing that the mover cannot know.
  { guide.situation(seen) } -> std::same_as<uint64_t>;
  // Writes the legal moves that are worth trying with their scores, and returns their count.
  { guide.candidates(seen, candidates) } -> std::same_as<int>;
  // Whether a beginner might think a legal move better than it is.
  { guide.tempts(seen, Action()) } -> std::same_as<bool>;
  // It is exact in a finished game. It may play on in `state`.
  { guide.judge(state, rng) } -> std::same_as<Outlook>;
  { G::kKeepsScore } -> std::convertible_to<bool>;
};

// Close to e^x for x <= 0. Unlike std::exp, it gives the same bits on every platform.
constexpr float decay(float x) {
  float power = 1 / (1 - x / 32 + x * x / 2048);
  for (int squarings = 0; squarings < 5; ++squarings) power *= power;
  return power;
}

// Turns a guide's scores into weights.
inline void weigh_candidates(std::span<Candidate> moves) {
  // Below 1, so that the search doubts a guide whose scores were fitted to its own choices.
  constexpr float kSharpness = 0.6f;
  const float best = std::ranges::max(moves, {}, &Candidate::score).score;
  for (Candidate& move : moves) move.score = decay(kSharpness * (move.score - best));
}

constexpr Returns returns_of(SeatSet winners, int players) {
  Returns returns{};
  for (Seat seat = 0; seat < players; ++seat) {
    returns[seat] = static_cast<float>(seat_return(winners, players, seat));
  }
  return returns;
}

// For `count` equal teams, of which one wins with a chance in proportion to e^score.
constexpr Returns expected_returns(Returns scores, int count) {
  const float best = *std::max_element(scores.begin(), scores.begin() + count);
  float total = 0;
  for (int team = 0; team < count; ++team) total += scores[team] = decay(scores[team] - best);
  for (int team = 0; team < count; ++team) {
    scores[team] = (scores[team] / total * count - 1) / (count - 1);
  }
  return scores;
}

// A linear score, added up term by term.
struct WeightedSum {
  const float* weights;
  float total = 0;

  void add(int term, auto amount) { total += weights[term] * static_cast<float>(amount); }
};

}  // namespace tacta
