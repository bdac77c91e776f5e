// What searches found, as hosts show it. In TACTICA they tell whole orders.
#pragma once

#include "game/game.hpp"
#include "search/plan.hpp"

namespace tacta {

// Adds a legal move or order to what the plan studies, unless it is there. Throws IllegalMoveError,
// or OptionError past kMaxStudiedMoves.
void study(search::Plan& plan, const Game& game, int64_t action);
void study(search::Plan& plan, const Game& game, std::string_view notation);

// `game` is at the position that was searched.
Value analysis_report(const Game& game, const search::Analysis& analysis);

// On the one move or order that the analysis studied.
Value verdict_report(const Game& game, const search::Analysis& analysis);

// The `ply` and `notation` of each move or order of the history that had an alternative.
List choices_made(const Game& game, Interrupt& interrupt);

// A verdict on each of those, by what its seat knew then.
List review(const Game& game, const search::Plan& plan, Interrupt& interrupt);

}  // namespace tacta
