// TACTA's edge matching alone, for every host.
#pragma once

#include "tacta/open_table.hpp"

namespace tacta {

using Table = cardgame::OpenTable;

}  // namespace tacta
