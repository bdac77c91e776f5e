#include "game/documents/positions.hpp"

#include "core/errors.hpp"
#include "core/text.hpp"
#include "game/checks.hpp"
#include "tacta/position/position.hpp"

namespace tacta {
namespace {

constexpr Reader::Source kDocument = Reader::Source::kDocument;

const Value& builtin_for(std::string_view game, const Reader& position,
                         const BuiltinCards& builtins) {
  return builtin_card_set(builtins, position.reading(game), position);
}

bool teams_up(const Reader& position) {
  const std::string* const name = position["options"]["variant"].value().get_if<std::string>();
  return name && same_name(*name, "team_up");
}

// TACTICA's sides, or TACTA's colours or first round's decks. Partners share a colour.
// Absent if the position has none.
Reader seats_of(std::string_view game, const Reader& position) {
  if (game == "tactica") return position["sides"];
  if (!position["options"]["colours"].absent() && !teams_up(position))
    return position["options"]["colours"];
  const Reader decks = position["decks"];
  if (decks.absent()) return decks;
  const Reader first = decks.items(1, kMaxSeats)[0];
  const List* const items = first.value().get_if<List>();
  return items && !items->empty() && items->front().get_if<List>() ? first : decks;
}

// Without "players", the seats are counted.
Value options_of(std::string_view game, const Reader& position) {
  const Reader given = position["options"];
  if (!given["players"].absent()) return given.value();
  const Reader seats = seats_of(game, position);
  const size_t players = game == "tacta" && seats.absent()
                             ? cardgame::seats_for(position["laid"]) * (teams_up(position) ? 2 : 1)
                             : seats.items(2, kMaxSeats).size();
  Value options = object({{"players", players}});
  for (const Reader& option : given.members(0, 100)) {
    if (!same_name(option.key(), "players")) options.set(option.key(), option.value());
  }
  return options;
}

// What the engine reads. TACTICA's also knows the keys about the game, and checks them.
Value state_of(std::string_view game, const Reader& position) {
  Value state = Object();
  for (const Reader& member : position.members(0, 100)) {
    const bool is_read_here =
        same_name(member.key(), "game") ||
        (game == "tacta" && find_name({"version", "options", "card_set"}, member.key()));
    if (!is_read_here) state.set(member.key(), member.value());
  }
  return state;
}

}  // namespace

Game game_from_position(std::string_view game, const Value& written, const Value* cards,
                        const BuiltinCards& builtins, uint64_t seed) {
  const Reader position(written, kDocument, "position");
  if (game.empty()) game = position["game"].absent() ? "tactica" : game_named(position["game"]);
  position["game"].choice_or(0, {game});
  const Value& builtin = builtin_for(game, position, builtins);
  const Reader own_cards = position["card_set"];
  Value own;
  if (!cards && !own_cards.absent()) {
    own_cards["game"].choice({game});
    cards = &(own = read_card_set(own_cards, builtins));
  }
  const Value options = options_of(game, position), state = state_of(game, position);
  return Game(Reader(options, kDocument, "position.options"),
              Reader(cards ? *cards : builtin, kDocument, "card set"), position.reading(state),
              seed);
}

Value written_position(const Position& whole, const BuiltinCards& builtins,
                       std::optional<Seat> viewer) {
  // A guess has no secret to give away, not even in its options.
  std::unique_ptr<Position> guess;
  if (viewer) {
    check_viewer(whole, *viewer);
    guess = whole.clone();
    guess->resample(*viewer, 0);
  }
  const Position& position = guess ? *guess : whole;
  Value written = position.write(viewer);
  if (position.name() == "tacta") {
    written = object({{"game", position.name()},
                      {"version", *position.card_set().find("version")},
                      {"options", position.options()}})
                  .extend(std::move(written));
  }
  if (position.card_set() != builtin_for(position.name(), Reader(written, kDocument), builtins))
    written.set("card_set", position.card_set());
  return written;
}

}  // namespace tacta
