// What searches found, as hosts show it.
#pragma once

#include "game/game.hpp"
#include "search/plan.hpp"

namespace tacta {

// `game` is at the position that was searched.
Value analysis_report(const Game& game, const search::Analysis& analysis);

// On the one move that the analysis studied.
Value verdict_report(const Game& game, const search::Analysis& analysis);

// A verdict on each move of the history that had an alternative, by what its seat knew then.
List review(Game game, search::Plan plan, Interrupt& interrupt);

}  // namespace tacta
