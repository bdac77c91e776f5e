// The small types that both games and every tool share.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

namespace tacta {

using Action = int32_t;
using Seat = int;
using SeatSet = uint32_t;  // Bit s stands for seat s.

inline constexpr int kMaxSeats = 6;
// Who moves in a finished game, and who looks on as a spectator.
inline constexpr Seat kNobody = -1;
// The action of a legal move that `legal_actions` does not list.
inline constexpr Action kUnlisted = -1;

struct Move {
  Action action = kUnlisted;
  uint64_t detail = 0;  // The game's own encoding of an unlisted move.

  bool operator==(const Move&) const = default;
};

enum class Policy { kUniform, kEngaged };
inline constexpr std::string_view kPolicyNames[] = {"uniform", "engaged"};

struct Tally {
  uint64_t plies = 0;
  uint64_t decisions = 0;  // Plies with two or more legal moves.

  Tally& operator+=(const Tally& more) {
    plies += more.plies;
    decisions += more.decisions;
    return *this;
  }
};

// A seat's share of a zero-sum result, from -1 to 1. No winners is a draw.
constexpr double seat_return(SeatSet winners, int players, Seat seat) {
  const int won = std::popcount(winners);
  const int share = (winners >> seat & 1) ? players - won : -won;
  return static_cast<double>(share) / std::max(won, players - won);
}

}  // namespace tacta
