// TACTA's engines, and how to get the one that fits.
#pragma once

#include <variant>

#include "tacta/engine.hpp"

namespace tacta::cardgame {

using AnyEngine =
    std::variant<std::shared_ptr<const Engine<Small>>, std::shared_ptr<const Engine<Medium>>,
                 std::shared_ptr<const Engine<Large>>>;

AnyEngine make_engine(const Reader& options, const Reader& card_set);
Value check_card_set(const Reader& card_set);

}  // namespace tacta::cardgame
