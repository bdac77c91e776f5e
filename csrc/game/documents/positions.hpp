// Positions as users write them: a state with its options and, unless they are the built-in ones of
// its version, its cards.
#pragma once

#include "game/documents/card_sets.hpp"
#include "game/game.hpp"

namespace tacta {

// If `game` is empty, the position's key "game" says which it is, and without one it is TACTICA.
// `cards`, if there are any, are for that game and override the position's own.
Game game_from_position(std::string_view game, const Value& position, const Value* cards,
                        const BuiltinCards& builtins, uint64_t seed);

// Whole, or as `viewer` knows it, with "?" for each secret. The viewer may be kNobody, a spectator.
// Throws OptionError if it is no seat of this game.
Value written_position(const Position& whole, const BuiltinCards& builtins,
                       std::optional<Seat> viewer = std::nullopt);

}  // namespace tacta
