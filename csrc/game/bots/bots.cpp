#include "game/bots/bots.hpp"

#include "game/bots/levels.hpp"
#include "game/checks.hpp"
#include "game/limits.hpp"

namespace tacta {
namespace {

Policy read_policy(const Reader& name) {
  return static_cast<Policy>(name.choice_or(0, {std::begin(kPolicyNames), std::end(kPolicyNames)}));
}

void read_level(const Reader& options, search::Plan& plan) {
  plan.level = options["level"].integer(1, kLevels);
  for (const char* budget : {"seconds", "iterations"}) {
    if (!options[budget].absent()) options[budget].fail("a level has a budget of its own");
  }
}

void read_plan(const Reader& options, search::Plan& plan) {
  options.only({"seconds", "iterations", "threads", "memory_mb", "goal", "level"});
  if (const Reader seconds = options["seconds"]; !seconds.absent()) {
    plan.seconds = seconds.number(0, kMaxSeconds);
    if (plan.seconds == 0) seconds.fail("expected more than 0");
  }
  if (const Reader iterations = options["iterations"]; !iterations.absent()) {
    plan.iterations = iterations.long_integer(1, kMaxIterations);
  }
  plan.goal = static_cast<search::Goal>(
      options["goal"].choice_or(0, {std::begin(search::kGoalNames), std::end(search::kGoalNames)}));
  if (!options["level"].absent()) read_level(options, plan);
  plan.threads = options["threads"].integer_or(1, 1, kMaxThreads);
  const size_t megabytes =
      options["memory_mb"].integer_or(search::kDefaultMemoryMb, 1, kMaxMemoryMb);
  plan.memory = std::min(megabytes, SIZE_MAX / search::kMegabyte) * search::kMegabyte;
}

}  // namespace

Policy policy_named(std::string_view name) {
  return read_policy(Reader(name, Reader::Source::kArguments, "policy"));
}

// A seat makes some 18 moves of TACTA, but hundreds or thousands of decisions in a war.
double share_of_clock(const Position& position, double left) {
  constexpr double kLeast = 1e-5;
  return std::clamp(left / (position.name() == "tacta" ? 12 : 300), kLeast, kMaxSeconds);
}

Bot::Bot(const Reader& name, const Reader& options, uint64_t seed)
    : kind(static_cast<Kind>(name.choice({std::begin(kBotNames), std::end(kBotNames)}))),
      plan{.seed = seed} {
  switch (kind) {
    case Kind::kRandom:
      policy = read_policy(options.only({"policy"})["policy"]);
      break;
    case Kind::kGreedy:
      options.only({});
      break;
    case Kind::kSearch:
      read_plan(options, plan);
  }
}

Action Bot::choose(const Position& position, uint64_t turn, Interrupt& interrupt) const {
  require_live(position);
  Rng rng(plan.seed, turn);
  switch (kind) {
    case Kind::kRandom:
      return position.random_action(policy, rng);
    case Kind::kGreedy:
      return position.greedy_action(rng);
    case Kind::kSearch:
      break;
  }
  return best_action(position, plan, interrupt);
}

}  // namespace tacta
