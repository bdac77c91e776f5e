// The search for a good move in a position of either game. It uses only what the mover knows, and
// with an iteration budget the same plan gives the same answer. The plan is one that a Bot has
// read. Each call throws IllegalMoveError if the game is over.
#pragma once

#include "core/threads/interrupt.hpp"
#include "game/position.hpp"
#include "search/guide.hpp"
#include "search/run.hpp"

namespace tacta {

search::Analysis analyse(const Position& position, search::Plan plan, Interrupt& interrupt,
                         search::Evaluator* evaluator = nullptr,
                         search::Monitor* monitor = nullptr);

// The same search, which goes on only when it is called. It needs nothing else to stay alive.
search::Slices analyse_in_slices(const Position& position, search::Plan plan);

// The first of `analyse`'s moves, but at once if there is no choice.
Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator = nullptr);

}  // namespace tacta
