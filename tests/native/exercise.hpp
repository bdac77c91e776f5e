// What must hold of any game that the library made or accepted.
#pragma once

#include "game/game.hpp"

namespace tacta::test {

// Uses every report, and checks the moves, resampling and the save of the position now.
void examine(const Game& game, Rng& rng);

// Plays on at random for up to `plies`, with undos, and examines about one position in `stride`.
void exercise(Game& game, int plies, int stride, Policy policy, Rng& rng);

}  // namespace tacta::test
