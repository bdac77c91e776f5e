// What the weights of TACTA's evaluation multiply, for tools/fit_search.py.
#pragma once

#include <map>
#include <vector>

#include "game/position.hpp"

namespace tacta::training {

struct Terms {
  int stage = 0;
  float spread = 1;
  std::vector<std::vector<float>> teams;       // Of each team's score.
  std::map<Action, std::vector<float>> moves;  // Of the scores of the moves that have weights.
};

// Throws unless the position is a live one of TACTA.
Terms search_terms(const Position& position);

}  // namespace tacta::training
