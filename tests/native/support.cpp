#include "support.hpp"

// As in the library, whose copies of these templates the linker may share with this file.
#define JSON_ASSERT(condition) static_cast<void>(0)
#define JSON_NO_IO
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>

#include "c/boundary.hpp"
#include "c/documents.hpp"

namespace tacta::test {
namespace {

thread_local std::string trying;

}  // namespace

void fail(const char* condition, const char* file, int line) {
  std::fprintf(stderr, "%s:%d: failed: %s\nwhile trying: %s\nlast error: %s\n", file, line,
               condition, trying.c_str(), tacta_error_message());
  std::abort();
}

void now_trying(std::string what) { trying = std::move(what); }

int repeats(int usual) {
  const char* factor = std::getenv("TACTA_SOAK");
  return factor ? usual * std::max(1, std::atoi(factor)) : usual;
}

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(TACTA_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  now_trying(path.string());
  std::ifstream stream(path, std::ios::binary);
  CHECK(stream.is_open());
  return {std::istreambuf_iterator<char>(stream), {}};
}

// By nlohmann's writer, which shares no code with the reader that the library asks.
bool is_utf8(std::string_view text) {
  using Handler = nlohmann::json::error_handler_t;
  const nlohmann::json value = text;
  return value.dump(-1, ' ', false, Handler::ignore) ==
         value.dump(-1, ' ', false, Handler::replace);
}

Value json(std::string_view text) { return capi::parse_json(text, "JSON"); }

Reader reader(const Value& value) { return Reader(value, Reader::Source::kDocument); }

Game Setup::start(uint64_t seed) const {
  now_trying(game + " " + options + ", seed " + std::to_string(seed));
  return Game(reader(json(options)), reader(capi::builtin_cards(game.c_str())), seed);
}

const std::vector<Setup>& setups() {
  static const std::vector<Setup> all = {
      {"tacta", "{}"},
      {"tacta", R"({"players": 6})"},
      {"tacta", R"({"variant": "quick", "players": 4, "suits": ["square", "triangle"]})"},
      {"tacta", R"({"variant": "limited_space", "players": 3})"},
      {"tacta", R"({"variant": "sabotage", "players": 5})"},
      {"tacta", R"({"variant": "team_up", "players": 4})"},
      {"tacta", R"({"table": [620, 480], "first": 1})"},
      {"tacta", R"({"table": [110, 170]})"},
      {"tacta", R"({"decks": [["C4", "T5", "S6"], ["T5", "C4", "C1", "T2"]]})"},
      {"tactica", "{}"},
      {"tactica", R"({"advanced": true, "forfeit": false})"},
      {"tactica", R"({"battles": 1, "victory_points": 4, "points_only": true})"},
      {"tactica", R"({"players": 3, "battles": 1, "victory_points": 7, "thinning": false})"},
      {"tactica", R"({"players": 4, "advanced": true, "first": 2})"},
      {"tactica", R"({"players": 6, "advanced": true, "battles": 1})"},
  };
  return all;
}

void advance(Game& game, int plies, Rng& rng) {
  for (; plies > 0 && !game.position().is_over(); --plies) {
    game.play(game.position().random_action(Policy::kEngaged, rng));
  }
}

std::string take_text(char* text) {
  CHECK(text != nullptr);
  const std::string copy = text;
  tacta_text_free(text);
  return copy;
}

}  // namespace tacta::test
