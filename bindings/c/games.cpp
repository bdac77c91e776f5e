// Making games, and playing them.
#include "c/boundary.hpp"
#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/values/json.hpp"
#include "game/documents/positions.hpp"

using namespace tacta;
using namespace tacta::capi;

namespace {

using Source = Reader::Source;

template <class Make>
tacta_status produce_game(tacta_game** game, Make make) {
  return produce(game, [&] { return new tacta_game{make()}; });
}

Value read_json(const void* data, size_t size, const std::string& source) {
  return parse_json(decode(data, size, kMaxSaveBytes, source), source);
}

Game read_code(std::string_view text) {
  Game found = Game::from_code(text, all_builtin_cards());
  // A code holds text as bytes, and only UTF-8 may be handed out.
  if (!is_utf8(write_json(found.save()))) throw FormatError("code: its text is not valid UTF-8");
  return found;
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
    return game_from_position(cards ? game_name(cards->checked) : "",
                              read_json(data, size, "position"), cards ? &cards->checked : nullptr,
                              all_builtin_cards(), seed);
  });
}

tacta_status tacta_game_load(const void* data, size_t size, tacta_game** game) {
  return produce_game(game, [=] {
    const std::string_view text = decode(data, size, kMaxSaveBytes, "save");
    return text.find('{') == text.npos ? read_code(text) : Game::load(parse_json(text, "save"));
  });
}

tacta_status tacta_game_from_code(const char* code, tacta_game** game) {
  return produce_game(game, [=] { return read_code(text_argument(code, "code")); });
}

tacta_status tacta_game_at(const tacta_game* game, int32_t ply, tacta_game** earlier) {
  return produce_game(earlier, [=] { return game_of(game).at(ply); });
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

tacta_status tacta_game_play_order(tacta_game* game, const char* notation) {
  return guarded(
      [=] { required(game, "game").game.play_order(text_argument(notation, "notation")); });
}

tacta_status tacta_game_set_tags(tacta_game* game, const char* json) {
  return guarded([=] {
    const Value tags = json_argument(json, "tags");
    required(game, "game").game.set_tags(Reader(tags, Source::kArguments, "tags"));
  });
}
