// The search for a good move in a position of either game. It uses only what the mover knows, and
// with an iteration budget the same plan gives the same answer. Both calls check the plan and throw
// OptionError, or IllegalMoveError if the game is over.
#pragma once

#include "core/guide.hpp"
#include "core/interrupt.hpp"
#include "game/position.hpp"
#include "search/plan.hpp"

namespace tacta {

search::Analysis analyse(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                         search::Evaluator* evaluator = nullptr);

// The first of `analyse`'s moves, but at once if there is no choice.
Action best_action(const Position& position, const search::Plan& plan, Interrupt& interrupt,
                   search::Evaluator* evaluator = nullptr);

// For fitting the weights of the built-in evaluation.
Terms search_terms(const Position& position);

// For benchmarks: the move of search/plain_uct.hpp, once both budgets are used up.
Action plain_uct_action(const Position& live, const search::Plan& plan, double exploration,
                        Interrupt& interrupt);

}  // namespace tacta
