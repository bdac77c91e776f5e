#include "game/bots/bots.hpp"

#include "capi/boundary.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_bot {
  Bot bot;
  uint64_t choices = 0;
};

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

void tacta_bot_free(tacta_bot* bot) { delete bot; }
