// The bots. With one seed, each chooses what its namesake in Python does.
#include <climits>

#include "capi/boundary.hpp"
#include "core/parallel.hpp"
#include "game/search.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_bot {
  enum Kind { kRandom, kGreedy, kSearch };

  Kind kind;
  uint64_t seed;
  uint64_t choices = 0;
  Policy policy = Policy::kUniform;
  search::Plan plan{};
};

namespace {

search::Plan read_plan(const Reader& options, uint64_t seed) {
  options.only({"seconds", "iterations", "threads", "memory_mb"});
  search::Plan plan{.seed = seed};
  if (!options["seconds"].absent()) plan.seconds = options["seconds"].number(1e-6, 1e6);
  plan.iterations = options["iterations"].integer_or(0, 1, INT_MAX);
  plan.threads = options["threads"].integer_or(1, 1, kMaxThreads);
  if (!options["memory_mb"].absent()) {
    plan.memory = options["memory_mb"].integer(1, 4000) * search::kMegabyte;
  }
  return plan;
}

Action choose(const tacta_bot& bot, const Position& position) {
  Rng rng(bot.seed, bot.choices + 1);
  if (bot.kind == tacta_bot::kRandom) return position.random_action(bot.policy, rng);
  if (bot.kind == tacta_bot::kGreedy) return position.greedy_action(rng);
  Interrupt never;
  return best_action(position, bot.plan, never);
}

}  // namespace

tacta_status tacta_bot_new(const char* name, const char* options, uint64_t seed, tacta_bot** bot) {
  return produce(bot, [=] {
    const int kind = choice_argument(name, "name", {"random", "greedy", "search"});
    const Value given = json_argument(options, "options");
    const Reader chosen(given, Reader::Source::kArguments, "options");
    tacta_bot made{static_cast<tacta_bot::Kind>(kind), seed};
    if (kind == tacta_bot::kRandom) {
      const int policy = chosen.only({"policy"})["policy"].choice_or(0, {"uniform", "engaged"});
      made.policy = static_cast<Policy>(policy);
    } else if (kind == tacta_bot::kGreedy) {
      chosen.only({});
    } else {
      made.plan = read_plan(chosen, seed);
    }
    return new tacta_bot(made);
  });
}

tacta_status tacta_bot_choose(tacta_bot* bot, const tacta_game* game, int32_t* action) {
  return produce(action, [=] {
    game_of(game).require_live();
    const Action chosen = choose(required(bot, "bot"), game_of(game).position());
    ++bot->choices;
    return chosen;
  });
}

void tacta_bot_free(tacta_bot* bot) { delete bot; }
