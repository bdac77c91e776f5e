// The refusals that every interface to a Position shares.
#pragma once

#include "game/position.hpp"

namespace tacta {

// Throws IllegalMoveError if the game is over.
void require_live(const Position& position);

// Throws the IllegalMoveError that says why `is_legal` is false.
[[noreturn]] void refuse_action(const Position& position, int64_t action);

[[noreturn]] void refuse_seat(const Position& position, int64_t seat);
// Throw OptionError unless `seat` is a seat of this game. A viewer may also be kNobody.
void check_seat(const Position& position, Seat seat);
void check_viewer(const Position& position, Seat seat);

// Throws OptionError, calling it `name`, unless `start` is live and has the rules of `model`.
void check_start(const Position& model, const Position& start, const std::string& name);

}  // namespace tacta
