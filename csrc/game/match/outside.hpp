// The request "choose", by which a host asks another program for a move: see docs/outside-bots.md.
#pragma once

#include "game/match/match.hpp"

namespace tacta {

// The request's params, as JSON. They hold only what the seat to move knows.
std::string question_about(const Game& game, std::optional<double> seconds,
                           const BuiltinCards& builtins);

// Its result. `seed` draws the cards that the position does not give.
Value answer_to(const Reader& question, const Host& host, uint64_t seed, Interrupt& interrupt);

}  // namespace tacta
