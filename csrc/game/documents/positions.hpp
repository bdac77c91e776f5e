// Positions as users write them: a state with its options and, unless they are the built-in ones,
// its cards. The host brings the built-in card set, since the core reads no files.
#pragma once

#include "game/game.hpp"

namespace tacta {

// `cards`, if there are any, override the position's own.
Game game_from_position(const Value& position, const Value* cards, const Value& builtin_cards,
                        uint64_t seed);

Value written_position(const Position& position, const Value& builtin_cards);

}  // namespace tacta
