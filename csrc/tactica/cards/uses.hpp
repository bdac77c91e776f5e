// Reads what a tactics card does in a phase, or what a combination does. Every kind of the set must
// have been declared.
#pragma once

#include "tactica/cards/tagged_table.hpp"

namespace tacta::tactica {

// Those that can be used in one of a set of phases.
std::vector<Effect> effects_in(int phases);
Reader::Names effect_names(const std::vector<Effect>& effects);
Reader::Names keys_of(const CardSet& set, Type type);

// Its settings, from a table whose other keys the caller checks.
Use read_effect(const CardSet& set, Effect effect, TaggedTable& tagged);
// A whole table of a phase. `advanced` picks which version is kept; both are checked.
Use read_use(const CardSet& set, TaggedTable& tagged, int phase, bool advanced);

}  // namespace tacta::tactica
