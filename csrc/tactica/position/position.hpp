// A whole state as a tree. docs/tactica-api.md has the format.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// Its version is its card set's.
Value write_position(const WarView& war);
void read_position(War blank, const Reader& position);

}  // namespace tacta::tactica
