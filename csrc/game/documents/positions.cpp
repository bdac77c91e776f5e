#include "game/documents/positions.hpp"

#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta {
namespace {

const Value& builtin_for(const Reader& position, const BuiltinCards& builtins) {
  return builtin_card_set(builtins, position.reading("tactica"), position);
}

// Without "players", the sides are counted.
Value options_of(const Reader& position) {
  const Reader given = position["options"];
  if (!given["players"].absent()) return given.value();
  Value options = object({{"players", position["sides"].items(2, kMaxSeats).size()}});
  for (const Reader& option : given.members(0, 100)) {
    if (!same_name(option.key(), "players")) options.set(option.key(), option.value());
  }
  return options;
}

}  // namespace

Game game_from_position(const Value& written, const Value* cards, const BuiltinCards& builtins,
                        uint64_t seed) {
  constexpr Reader::Source kDocument = Reader::Source::kDocument;
  const Reader position(written, kDocument, "position");
  const Reader own_cards = position["card_set"];
  Value own;
  if (!cards && !own_cards.absent()) {
    own_cards["game"].choice({"tactica"});
    cards = &(own = read_card_set(own_cards, builtins));
  }
  const Value options = options_of(position);
  return Game(Reader(options, kDocument, "position.options"),
              Reader(cards ? *cards : builtin_for(position, builtins), kDocument, "card set"),
              position, seed);
}

Value written_position(const Position& position, const BuiltinCards& builtins) {
  if (position.name() != "tactica") throw OptionError("game: only TACTICA has positions");
  Value written = position.write();
  if (position.card_set() != builtin_for(Reader(written, Reader::Source::kDocument), builtins))
    written.set("card_set", position.card_set());
  return written;
}

}  // namespace tacta
