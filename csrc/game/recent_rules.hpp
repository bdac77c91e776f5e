// The rules of the last few kinds of game that were started. Working out their tables takes a
// hundred times as long as dealing a game.
#pragma once

#include "game/position.hpp"

namespace tacta {

// Some position with these options, as they were written, and these cards; or null.
std::unique_ptr<Position> recent_position(const Value& options, const Value& card_set);
void remember_rules(const Value& options, const Position& position);

}  // namespace tacta
