#include "tactica/engine.hpp"

#include "core/engine.hpp"

namespace tacta::tactica {

static_assert(tacta::Engine<Engine<Small>> && tacta::Engine<Engine<Large>>);

AnyEngine make_engine(const Reader& options, const Reader& card_set) {
  Rules rules(options, card_set);
  if (Engine<Small>::holds(rules)) return std::make_shared<const Engine<Small>>(std::move(rules));
  return std::make_shared<const Engine<Large>>(std::move(rules));
}

Value check_card_set(const Reader& card_set) { return read_card_set(card_set, false).canonical; }

}  // namespace tacta::tactica
