// A position: see docs/tacta.md. The table is written as its placements in order, and read by
// laying them again under the rules.
#pragma once

#include <functional>

#include "tacta/rules/scene.hpp"

namespace tacta::cardgame {

inline constexpr std::string_view kUnknown = "?";

Value write_position(const Scene& scene, std::optional<Seat> viewer);

// The fewest seats that play every colour in a position's `laid`.
size_t seats_for(const Reader& laid);

// Where a joint puts the top card of the seat to move. It throws IllegalMoveError if it may not.
Laid read_joint(const Reader& joint, const Scene& scene);

// `progress` is that of a state which has just been dealt. `scene()` shows that state, and `lay`
// puts a card on its table.
void read_position(const Reader& position, const Rules& rules, Progress& progress,
                   const std::function<Scene()>& scene,
                   const std::function<void(const Laid&)>& lay);

}  // namespace tacta::cardgame
