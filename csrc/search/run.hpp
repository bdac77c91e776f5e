// A whole search: budgets, threads, batches for a user's evaluator, and the report.
#pragma once

#include <functional>
#include <memory>

#include "core/threads/interrupt.hpp"
#include "search/plan.hpp"
#include "search/world.hpp"

namespace tacta::search {

// A position that is not over.
struct Problem {
  std::function<std::unique_ptr<World>()> make_world;  // Called from any thread.
  int players;
  int num_actions;
  size_t observation_bytes;
  int features;  // Of an action.
  size_t state_bytes;
};

// Leaves `line_seed` to the caller: the line is legal from the root of the problem's worlds.
Analysis run(const Problem& problem, const Plan& plan, Interrupt& interrupt, Evaluator* evaluator);

}  // namespace tacta::search
