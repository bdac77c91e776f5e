#pragma once

#include <tacta.h>

#include "game/bots/bots.hpp"
#include "game/game.hpp"

struct tacta_bot {
  tacta::Bot bot;
  uint64_t choices = 0;
};

namespace tacta::capi {

// Throws OptionError unless the bot searches.
search::Plan plan_of(const tacta_bot* bot);
// `moves` is a JSON list of moves or orders in notation.
search::Plan plan_studying(const tacta_bot* bot, const Game& game, const char* moves);

}  // namespace tacta::capi
