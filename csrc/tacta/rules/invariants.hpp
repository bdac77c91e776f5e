// The self-check of a state.
#pragma once

#include "tacta/rules/scene.hpp"

namespace tacta::cardgame {

// What is wrong with the state, or nothing.
std::string_view broken_invariant(const Scene& scene);

}  // namespace tacta::cardgame
