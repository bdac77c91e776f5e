// Making games, and playing them.
#include "capi/boundary.hpp"
#include "capi/documents.hpp"
#include "core/errors.hpp"
#include "game/documents/positions.hpp"

using namespace tacta;
using namespace tacta::capi;

namespace {

using Source = Reader::Source;

template <class Make>
tacta_status produce_game(tacta_game** game, Make make) {
  return produce(game, [&] { return new tacta_game{make()}; });
}

const std::string& game_name(const Value& cards) {
  return *cards.find("game")->get_if<std::string>();
}

Reader cards_for(const char* name, const tacta_cards* cards) {
  const Value& builtin = builtin_cards(name);
  if (cards && game_name(cards->checked) != game_name(builtin)) {
    throw OptionError("cards: they are for " + game_name(cards->checked) + ", not " +
                      game_name(builtin));
  }
  return Reader(cards ? cards->checked : builtin, Source::kDocument, "card set");
}

Value read_json(const void* data, size_t size, const std::string& source) {
  return parse_json(decode(data, size, kMaxSaveBytes, source), source);
}

}  // namespace

tacta_status tacta_game_new(const char* name, const char* options, const tacta_cards* cards,
                            uint64_t seed, tacta_game** game) {
  return produce_game(game, [=] {
    const Value chosen = json_argument(options, "options");
    return Game(Reader(chosen, Source::kArguments, "options"), cards_for(name, cards), seed);
  });
}

tacta_status tacta_game_from_position(const void* data, size_t size, const tacta_cards* cards,
                                      uint64_t seed, tacta_game** game) {
  return produce_game(game, [=] {
    return game_from_position(read_json(data, size, "position"),
                              cards ? &cards_for("tactica", cards).value() : nullptr,
                              all_builtin_cards(), seed);
  });
}

tacta_status tacta_game_load(const void* data, size_t size, tacta_game** game) {
  return produce_game(game, [=] { return Game::load(read_json(data, size, "save")); });
}

tacta_status tacta_game_copy(const tacta_game* game, tacta_game** copy) {
  return produce_game(copy, [=] { return game_of(game); });
}

tacta_status tacta_game_rematch(const tacta_game* game, uint64_t seed, tacta_game** fresh) {
  return produce_game(fresh, [=] { return game_of(game).rematch(seed); });
}

tacta_status tacta_game_resample(const tacta_game* game, int32_t seat, uint64_t seed,
                                 tacta_game** guess) {
  return produce_game(guess, [=] { return game_of(game).resample(seat, seed); });
}

void tacta_game_free(tacta_game* game) { delete game; }

tacta_status tacta_game_play(tacta_game* game, int32_t action) {
  return guarded([=] { required(game, "game").game.play(int64_t{action}); });
}

tacta_status tacta_game_play_notation(tacta_game* game, const char* notation) {
  return guarded([=] { required(game, "game").game.play(text_argument(notation, "notation")); });
}

tacta_status tacta_game_undo(tacta_game* game) {
  return guarded([=] { required(game, "game").game.undo(); });
}
