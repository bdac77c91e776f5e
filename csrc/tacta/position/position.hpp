// A position: see docs/tacta.md. The table is written as its placements in order, and read by
// laying them again under the rules.
#pragma once

#include <functional>

#include "tacta/rules/scene.hpp"

namespace tacta::cardgame {

Value write_position(const Scene& scene);

// `progress` is that of a state which has just been dealt. `scene()` shows that state, and `lay`
// puts a card on its table.
void read_position(const Reader& position, const Rules& rules, Progress& progress,
                   const std::function<Scene()>& scene,
                   const std::function<void(const Laid&)>& lay);

}  // namespace tacta::cardgame
