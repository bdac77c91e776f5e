// What the bindings of the searches share.
#pragma once

#include "game/bots/bots.hpp"
#include "game/game.hpp"
#include "support.hpp"

namespace tacta::bindings {

Bot bot_of(const std::string& name, py::handle options, uint64_t seed);

// `game` is at the position that was searched.
Value report(const Game& game, const search::Analysis& analysis);

}  // namespace tacta::bindings
