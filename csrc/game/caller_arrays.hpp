// A position's numbers in arrays that the caller owns, for the C and Cython interfaces.
#pragma once

#include "game/position.hpp"

namespace tacta {

// Throws OptionError unless there is an array, with room for `needed` items.
void check_room(const void* array, int64_t room, int needed);

// One for each seat; zeros until the game is over.
void write_returns(const Position& position, double* returns);

int observation_size(const Position& position);
// As int16, whatever the game's own type. Throws OptionError unless `seat` is a seat.
void write_wide_observation(const Position& position, Seat seat, int16_t* cells);

}  // namespace tacta
