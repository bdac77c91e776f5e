// What the bindings of the searches share.
#pragma once

#include "game/bots/bots.hpp"
#include "game/bots/reports.hpp"
#include "support.hpp"

namespace tacta::bindings {

// The bot's plan, which studies the Move objects, actions or notations of `moves` in `game`.
search::Plan plan_of(const Bot& bot, py::handle game, const py::tuple& moves);

}  // namespace tacta::bindings
