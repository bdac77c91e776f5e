// Card sets as users write them, which may hold only what differs from a built-in one.
#pragma once

#include "core/values/reader.hpp"

namespace tacta {

// Every version of every game's own card set, checked and oldest first. The host brings them, since
// the core reads no files.
using BuiltinCards = std::vector<const Value*>;

// The one for the game that `game` names, of the "version" of `document`, or else the newest.
const Value& builtin_card_set(const BuiltinCards& builtins, const Reader& game,
                              const Reader& document);

// Whole, checked and in canonical spelling.
Value read_card_set(const Reader& card_set, const BuiltinCards& builtins);

// The message of every mistake that `read_card_set` would find, one after another, and then of
// each card that does nothing. A message offers only values that fit the rest of the card set.
std::vector<std::string> card_set_mistakes(Value card_set, const std::string& name,
                                           const BuiltinCards& builtins);

}  // namespace tacta
