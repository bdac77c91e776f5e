// A whole search: budgets, threads and the report.
#pragma once

#include <functional>
#include <memory>

#include "core/threads/interrupt.hpp"
#include "search/monitor.hpp"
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

// The line is legal from the root of the problem's worlds, which the plan's seed made. A monitor
// gets a report every few milliseconds, and the last one is the result.
Analysis run(const Problem& problem, const Plan& plan, Interrupt& interrupt,
             Monitor* monitor = nullptr);

// Each call searches for a few milliseconds more and reports. Once the budget is spent, it gives
// nothing. So a host with no threads can do other work in between.
using Slices = std::function<std::optional<Analysis>()>;

// The arguments must outlive the result.
Slices in_slices(const Problem& problem, const Plan& plan, Interrupt& interrupt,
                 const Monitor* monitor = nullptr);

}  // namespace tacta::search
