#include "c/bots.hpp"

#include <future>

#include "c/boundary.hpp"
#include "core/errors.hpp"
#include "game/bots/reports.hpp"
#include "game/checks.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_thinking {
  tacta_thinking(const Game& its_game, const search::Plan& plan)
      : game(its_game), ended(std::async(std::launch::async, [this, plan] {
          analyse(game.position(), plan, uninterrupted, &monitor);
        })) {}
  ~tacta_thinking() { monitor.stop(); }  // Then `ended` waits for the thread.

  bool has_ended(int milliseconds) const {
    return ended.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
  }
  bool is_done() const { return (monitor.is_stopped() && monitor.latest()) || has_ended(0); }

  // It throws what ended the search, if anything did.
  Value report() const {
    while (!monitor.latest() && !has_ended(1)) continue;
    if (has_ended(0)) ended.get();
    return analysis_report(game, *monitor.latest());
  }

  const Game game;
  search::Monitor monitor;
  const std::shared_future<void> ended;
};

search::Plan tacta::capi::plan_of(const tacta_bot* bot) {
  if (required(bot, "bot").bot.kind != Bot::Kind::kSearch)
    throw OptionError("bot: only \"search\" can analyse");
  return bot->bot.plan;
}

search::Plan tacta::capi::plan_studying(const tacta_bot* bot, const Game& game, const char* moves) {
  search::Plan plan = plan_of(bot);
  const Value given = json_argument(moves, "moves");
  for (const Reader& move : Reader(given, Reader::Source::kArguments, "moves").items(0, SIZE_MAX))
    study(plan, game, move.text(1000));
  return plan;
}

tacta_status tacta_bot_new(const char* name, const char* options, uint64_t seed, tacta_bot** bot) {
  return produce(bot, [=] {
    const Value named = text_argument(name, "name"), given = json_argument(options, "options");
    return new tacta_bot{Bot(Reader(named, Reader::Source::kArguments, "name"),
                             Reader(given, Reader::Source::kArguments, "options"), seed)};
  });
}

tacta_status tacta_bot_choose(tacta_bot* bot, const tacta_game* game, int32_t* action) {
  return produce(action, [=] {
    tacta_bot& held = required(bot, "bot");
    Interrupt never;
    const Action chosen = held.bot.choose(game_of(game).position(), held.choices + 1, never);
    ++held.choices;
    return chosen;
  });
}

tacta_status tacta_bot_analyse(const tacta_bot* bot, const tacta_game* game, const int32_t* actions,
                               int32_t count, char** json) {
  return produce_json(json, [=] {
    search::Plan plan = plan_of(bot);
    if (count < 0) throw OptionError("count: expected at least 0");
    if (count > 0) required(actions, "actions");
    for (int32_t action : std::span(actions, count)) study(plan, game_of(game), action);
    return analysis_report(game_of(game), analyse(game_of(game).position(), plan, uninterrupted));
  });
}

tacta_status tacta_bot_analyse_notation(const tacta_bot* bot, const tacta_game* game,
                                        const char* moves, char** json) {
  return produce_json(json, [=] {
    const search::Plan plan = plan_studying(bot, game_of(game), moves);
    return analysis_report(game_of(game), analyse(game_of(game).position(), plan, uninterrupted));
  });
}

tacta_status tacta_bot_review(const tacta_bot* bot, const tacta_game* game, char** json) {
  return produce_json(json,
                      [=] { return Value(review(game_of(game), plan_of(bot), uninterrupted)); });
}

void tacta_bot_free(tacta_bot* bot) { delete bot; }

tacta_status tacta_bot_start(const tacta_bot* bot, const tacta_game* game,
                             tacta_thinking** thinking) {
  return produce(thinking, [=] {
    require_live(game_of(game).position());
    return new tacta_thinking(game_of(game), plan_of(bot));
  });
}

tacta_status tacta_thinking_analysis(const tacta_thinking* thinking, char** json) {
  return produce_json(json, [=] { return required(thinking, "thinking").report(); });
}

tacta_status tacta_thinking_is_done(const tacta_thinking* thinking, int32_t* done) {
  return produce(done, [=] { return required(thinking, "thinking").is_done(); });
}

tacta_status tacta_thinking_stop(tacta_thinking* thinking) {
  return guarded([=] { required(thinking, "thinking").monitor.stop(); });
}

tacta_status tacta_thinking_result(const tacta_thinking* thinking, char** json) {
  return produce_json(json, [=] {
    while (!required(thinking, "thinking").is_done()) thinking->has_ended(1);
    return thinking->report();
  });
}

void tacta_thinking_free(tacta_thinking* thinking) { delete thinking; }
