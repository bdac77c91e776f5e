// What every seat can see of the units, in numbers. docs/own-search.md is the layout.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

inline constexpr int kPieceColumns = 13;

int count_hostages(const WarView& war, Seat captor);
int write_pieces(const WarView& war, int32_t* rows);

}  // namespace tacta::tactica
