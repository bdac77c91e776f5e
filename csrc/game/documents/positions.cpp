#include "game/documents/positions.hpp"

#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta {
namespace {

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

Game game_from_position(const Value& written, const Value* cards, const Value& builtin_cards,
                        uint64_t seed) {
  constexpr Reader::Source kDocument = Reader::Source::kDocument;
  const Reader position(written, kDocument, "position");
  const Reader own_cards = position["card_set"];
  const bool uses_own = !cards && !own_cards.absent();
  if (uses_own) own_cards["game"].choice({*builtin_cards.find("game")->get_if<std::string>()});
  const Value options = options_of(position);
  return Game(Reader(options, kDocument, "position.options"),
              uses_own ? own_cards : Reader(cards ? *cards : builtin_cards, kDocument, "card set"),
              position, seed);
}

Value written_position(const Position& position, const Value& builtin_cards) {
  if (position.name() != "tactica") throw OptionError("game: only TACTICA has positions");
  Value written = position.write();
  if (position.card_set() != builtin_cards) written.set("card_set", position.card_set());
  return written;
}

}  // namespace tacta
