// Draws the cards that a position gives only as "?", "?troop" or "?tactic".
#pragma once

#include <span>

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline constexpr int kEitherBack = 2;  // After the two Backs.
inline constexpr std::array<std::string_view, 3> kUnknownCards = {"?troop", "?tactic", "?"};

// A face-down heap as it was written.
struct Heap {
  Cards cards = 0;
  std::array<int, 3> unknown{};  // How many of each of kUnknownCards.
  Cards required = 0;            // What another key says that it holds.

  int unknowns() const { return unknown[kTroops] + unknown[kTactics] + unknown[kEitherBack]; }
};

enum HeapName { kInHand, kInResupply, kInLost, kInPile };
using Heaps = std::array<Heap, 4>;

// Names every unknown card. `pool` has exactly enough cards, and enough of each back. If it finds
// no deal that has the required cards and fits all that is `known`, it gives one that need not.
void draw_unknowns(const Rules& rules, Heaps& heaps, Cards pool, std::span<const Knowledge> known,
                   Rng& rng);

}  // namespace tacta::tactica
