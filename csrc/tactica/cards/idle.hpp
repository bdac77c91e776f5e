// Cards that can do nothing. A game plays with them, and stored games may have them, so only a
// check of the card set complains.
#pragma once

#include "core/values/reader.hpp"

namespace tacta::tactica {

// One mistake for each, at the card. It throws if the card set cannot be read.
std::vector<Mistake> idle_cards(const Reader& document);

}  // namespace tacta::tactica
