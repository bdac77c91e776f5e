// The self-check of a state.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

// What is wrong with the state, or nothing.
std::string_view broken_invariant(const WarView& war);

}  // namespace tacta::tactica
