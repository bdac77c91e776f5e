#pragma once

#include <tacta.h>

#include "game/bots/bots.hpp"

struct tacta_bot {
  tacta::Bot bot;
  uint64_t choices = 0;
};

namespace tacta::capi {

// Throws OptionError unless the bot searches.
search::Plan plan_of(const tacta_bot* bot);

}  // namespace tacta::capi
