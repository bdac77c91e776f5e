// Words and trees for people and frontends: see core/engine.hpp.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// notation.cpp, parse.cpp and refusals.cpp
std::string notation(const WarView& war, Action action);
Value describe(const WarView& war, Action action);
Action parse(const WarView& war, std::string_view text);
[[noreturn]] void refuse(const WarView& war, Action action);

// views.cpp, events.cpp and queries.cpp
Value view(const WarView& war, Seat seat);
void narrate_start(const WarView& war, Seat seat, List& events);
void narrate(War war, Action action, Seat seat, List& events);
// A forecast plays its attack in `scratch`.
Value query(War scratch, std::string_view name, const Reader& arguments);

}  // namespace tacta::tactica
