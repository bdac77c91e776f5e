// Wars to learn TACTICA's network from. Each call throws OptionError unless the position is a live
// one of TACTICA and the weights fit the network.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "game/position.hpp"
#include "search/plan.hpp"

namespace tacta::training {

using Weights = std::vector<int16_t>;

// The inputs and outputs of each layer, in the order of the weights.
std::vector<std::array<int, 2>> layer_sizes();
Weights built_in_weights();

// A script takes some decisions from the network, and the values do not learn from those. Only
// Greedy is a teacher: it takes them all, and both its moves and their results are learnt.
enum class Script {
  kNone,
  kGreedy,
  kPass,
  kPassFirst,
  kPassSecond,
  kForfeit,
  kTurtle,
  kMuster,
  kRush
};
inline constexpr std::string_view kScriptNames[] = {
    "none", "greedy", "pass", "pass_first", "pass_second", "forfeit", "turtle", "muster", "rush"};

struct Player {
  Weights weights;
  Script script = Script::kNone;
};

struct Lesson {
  Weights learner;
  std::vector<Player> teams;  // Empty weights are the learner's.
  search::Goal goal;
  int64_t iterations;
  float detours;    // The share of moves that are random.
  float searched;   // The share of the others that are searched. The rest follow the priors.
  float hindsight;  // The share of a value's target that is the result of the war.
  float doubt;      // Below 1, it flattens the priors that a search starts from.
  uint64_t seed;
};

// The inputs of the network, in rows, at some of a war's decisions.
struct Samples {
  std::vector<int16_t> wars, sides, units, moves;
  std::vector<int32_t> unit_counts;  // For each side.
  std::vector<int32_t> move_counts;  // 0 if there is nothing to learn of its moves.
  std::vector<int32_t> movers;
  std::vector<float> policy;      // For each move.
  std::vector<float> estimates;   // The returns that the learner gives itself, for each side,
  std::vector<float> returns;     // and those to learn.
  std::vector<float> idle_turns;  // Those to learn.
  std::vector<float> logits;      // The learner's, for each move.
  std::vector<Action> actions;    // All that were played.
};

Samples play_war(const Position& start, const Lesson& lesson);

// What Search would play with these weights.
Action trial_action(const Position& position, const Weights& weights, search::Plan plan);

}  // namespace tacta::training
