// Words and trees for people and frontends: see core/engine.hpp.
#pragma once

#include <functional>

#include "core/values/writer.hpp"
#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// notation.cpp, parse.cpp and refusals.cpp
std::string notation(const WarView& war, Action action);
Value describe(const WarView& war, Action action);
Action parse(const WarView& war, std::string_view text);
// "f3-f5" with the verb that the phase gives it. Other text is left as it is.
std::string with_verb(const WarView& war, std::string_view text);
// Throws the part of its errors that does not depend on the decision.
void check_wording(const WarView& war, std::string_view text);
[[noreturn]] void refuse(const WarView& war, Action action);

// views.cpp, events.cpp and queries.cpp
void write_view(const WarView& war, Seat seat, Writer& out);
void narrate_start(const WarView& war, Seat seat, List& events);
void narrate(War war, Action action, Seat seat, List& events);

// A copy of a state, in which a question may try moves.
struct Scratch {
  War war;
  std::function<void()> reset;
};
Value query(Scratch& scratch, std::string_view name, const Reader& arguments);

// forecasts.cpp
Value casualties_value(const WarView& war);
// These play their attacks in `war`.
Value forecast(War& war, const Reader& arguments);
Value joint_forecast(War& war, const Reader& arguments);
// In a counter window: each unit and wall, and each attack still to come, whose fate depends on it.
List counter_forecast(Scratch& scratch);
// In Combat: each attack that is open, and where none would do alone, a joint one.
List assaults(Scratch& scratch);

// orders.cpp: an order is a whole action, mostly of one move or two.
List legal_orders(Scratch& scratch);
// Throws IllegalMoveError.
Value parse_order(Scratch& scratch, std::string_view text);

}  // namespace tacta::tactica
