// A whole state as a tree. docs/tactica-api.md has the format.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

inline constexpr int kPositionVersion = 1;

Value write_position(const WarView& war);
void read_position(War blank, const Reader& position);

}  // namespace tacta::tactica
