// Where every search starts, and what makes it fair.
#pragma once

#include "game/position.hpp"
#include "search/run.hpp"

namespace tacta {

// A guess at the true position, which nothing after the constructor can reach.
class Root {
 public:
  // Throws IllegalMoveError if the game is over.
  Root(std::unique_ptr<Position> position, uint64_t seed);

  const Position& guess() const { return *guess_; }
  // It made the guess, and is the search's own. It differs by position, so that a bot needs no
  // state between moves.
  uint64_t seed() const { return seed_; }
  // It must not outlive the plan, nor it and its worlds the root.
  search::Problem problem(const search::Plan& plan) const;

 private:
  std::unique_ptr<Position> guess_;
  uint64_t seed_;
};

}  // namespace tacta
