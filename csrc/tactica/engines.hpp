// The TACTICA engines, one for each capacity.
#pragma once

#include <variant>

#include "tactica/engine.hpp"

namespace tacta::tactica {

using AnyEngine =
    std::variant<std::shared_ptr<const Engine<Small>>, std::shared_ptr<const Engine<Large>>>;

AnyEngine make_engine(const Reader& options, const Reader& card_set);

// Returns it in canonical spelling.
Value check_card_set(const Reader& card_set);

}  // namespace tacta::tactica
