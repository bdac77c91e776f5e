// Cards that could have no effect, which no search plays.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

// Whether a legal action plays or aims a card that could change nothing. It reads only what the
// mover knows.
bool is_futile(const WarView& war, Action action);

}  // namespace tacta::tactica
