// The built-in bots, by name.
#pragma once

#include "game/bots/search.hpp"

namespace tacta {

inline constexpr std::string_view kBotNames[] = {"random", "greedy", "search"};

// Throws OptionError unless it is one of kPolicyNames.
Policy policy_named(std::string_view name);

// How long to search, with so many seconds left for the rest of the game.
double share_of_clock(const Position& position, double left);

struct Bot {
  enum class Kind { kRandom, kGreedy, kSearch };  // In the order of kBotNames.

  Bot(const Reader& name, const Reader& options, uint64_t seed);

  // A bot that does not search draws on a random stream for each `turn`. Throws IllegalMoveError
  // if the game is over.
  Action choose(const Position& position, uint64_t turn, Interrupt& interrupt) const;

  Kind kind;
  Policy policy = Policy::kUniform;
  search::Plan plan;  // Its seed serves every kind.
};

}  // namespace tacta
