// A match's bots, hints and review. Each uses only what its seat knows.
#include <algorithm>
#include <cmath>
#include <thread>

#include "game/bots/bots.hpp"
#include "game/bots/levels.hpp"
#include "game/bots/reports.hpp"
#include "game/match/match.hpp"

namespace tacta {
namespace {

constexpr double kLeastSearchSeconds = 0.001;
// A timed search ends a little early, so that its last iteration never makes it late.
constexpr double kShareForSearch = 0.95;
// Each of TACTICA's decisions gets this share of what is left of the turn's time.
constexpr double kShareOfATurn = 1.0 / 12;
constexpr int kReviewIterations = 300'000, kMostForAVerdict = 2000;

// How long a bot thinks must not tell what it holds. So its time is rounded up to these steps, each
// of which is about twice what it needs on a desktop machine.
constexpr double kQuickStep = 0.001, kTopLevelStep = 0.2;

search::Plan timed_plan(double seconds, uint64_t seed) {
  return {.seconds = std::max(seconds, kLeastSearchSeconds), .seed = seed};
}

Action action_of(const BotSeat& bot, const Position& guess, uint64_t seed, double seconds,
                 bool hides_time, Interrupt& interrupt) {
  Rng rng(seed);
  if (bot.kind == "greedy") return guess.greedy_action(rng);
  if (bot.kind == "random") return guess.random_action(Policy::kEngaged, rng);
  const search::Plan plan = bot.level ? search::Plan{.seed = seed, .level = bot.level}
                                      : timed_plan(kShareForSearch * seconds, seed);
  // Work that is skipped would still show: on a machine too slow for the steps, and to whoever
  // waits for this thread.
  return hides_time ? analyse(guess, plan, interrupt).moves.front().action
                    : best_action(guess, plan, interrupt);
}

void wait(double seconds, Interrupt& interrupt) {
  for (const search::Stopwatch watch; watch.seconds() < seconds; interrupt.poll()) {
    const double left = seconds - watch.seconds();
    std::this_thread::sleep_for(std::chrono::duration<double>(std::min(left, 0.01)));
  }
}

}  // namespace

// It depends on public facts alone.
double Match::pace(const BotSeat& bot) const {
  if (!bot.turn_seconds) return bot.seconds;
  if (!game_.has_orders()) return *bot.turn_seconds;
  const Value now = game_.ask("stage");
  double share = kShareOfATurn;
  for (Game then = game_; then.ply() > 0;) {
    then.undo();
    const Value stage = then.ask("stage");
    if (stage.at("turn") != now.at("turn") || stage.at("battle") != now.at("battle")) break;
    if (then.position().to_move() == to_move()) share *= 1 - kShareOfATurn;
  }
  return *bot.turn_seconds * share;
}

Value Match::think(Interrupt& interrupt) const {
  const search::Stopwatch watch;
  const std::optional<BotSeat> bot = bot_to_move();
  if (!bot) throw MatchError("not_your_turn", "no bot is to move");
  const Seat seat = to_move();
  const uint64_t seed = secret_seed();
  const bool hides_time = game_.has_orders() && people();
  double seconds = pace(*bot);
  Value move;
  if (!bot->is_custom()) {
    const Game guess = game_.resample(seat, seed);
    const Action action = action_of(*bot, guess.position(), seed, seconds, hides_time, interrupt);
    move = guess.position().notation({action});
  }
  const double step = bot->level == kLevels ? kTopLevelStep : kQuickStep, spent = watch.seconds();
  if (hides_time && (bot->level || spent >= seconds || seconds < step))
    seconds = std::max(seconds, step * (std::floor(spent / step) + 1));
  return object({{"seat", seat},
                 {"ply", game_.ply()},
                 {"taken_back", taken_back_},
                 {"seed", std::to_string(seed)},
                 {"move", std::move(move)},
                 {"seconds", std::max(0.0, seconds - spent)}});
}

void Match::play_thought(const Reader& thought) {
  if (!bot_to_move() || thought["ply"].integer(0, INT32_MAX) != game_.ply() ||
      thought["taken_back"].integer(0, INT32_MAX) != taken_back_) {
    throw MatchError("changed", "the match has changed since that thought");
  }
  play(thought);
}

void Match::advance(Interrupt& interrupt) {
  for (auto bot = bot_to_move(); bot && !bot->is_custom(); bot = bot_to_move()) {
    interrupt.poll();
    const Value thought = think(interrupt);
    wait(*thought.at("seconds").get_if<double>(), interrupt);
    game_.play(thought.at("move").text());
  }
}

Value Match::hint(double seconds, Interrupt& interrupt) const {
  const search::Plan plan = timed_plan(seconds, secret_seed());
  const Value report = analysis_report(game_, analyse(game_.position(), plan, interrupt));
  const Value& best = report.at("moves").list().front();
  Value hint = object({{"ply", game_.ply()}, {"move", best.at("move")}});
  if (game_.has_orders()) hint.set("order", best.at("order"));
  return hint;
}

Value Match::review(Interrupt& interrupt) const {
  const int iterations = std::min(kReviewIterations / (game_.ply() + 1) + 1, kMostForAVerdict);
  List verdicts = tacta::review(game_, {.iterations = iterations}, interrupt);
  std::erase_if(verdicts, [](const Value& each) { return each.at("move") == each.at("best"); });
  return object({{"verdicts", std::move(verdicts)}});
}

}  // namespace tacta
