// A state as a tree, whole or as one seat knows it. docs/tactica-api.md has the format.
#pragma once

#include <optional>

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// Its version is its card set's.
Value write_position(const WarView& war, std::optional<Seat> viewer);
void read_position(War blank, const Reader& position);

}  // namespace tacta::tactica
