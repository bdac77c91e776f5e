// The C interface with bad input. tests/embedding compares it with Python on good input.
#include "c/documents.hpp"
#include "core/values/json.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

using namespace std::string_literals;

bool refused(tacta_status status, tacta_status expected, std::string_view cause) {
  now_trying(std::string(cause));
  return status == expected && std::string(tacta_error_message()).find(cause) != std::string::npos;
}

GameHandle new_game(const char* name) {
  tacta_game* game = nullptr;
  CHECK(tacta_game_new(name, nullptr, nullptr, 1, &game) == TACTA_OK);
  return owned(game);
}

std::string saved(const tacta_game* game) {
  char* text = nullptr;
  CHECK(tacta_game_save(game, &text) == TACTA_OK);
  return take_text(text);
}

std::string cards_json(const std::string& file) {
  tacta_cards* cards = nullptr;
  char* text = nullptr;
  CHECK(tacta_cards_load(file.data(), file.size(), &cards) == TACTA_OK);
  CHECK(tacta_cards_json(cards, &text) == TACTA_OK);
  tacta_cards_free(cards);
  return take_text(text);
}

bool cards_refused(const std::string& file, std::string_view cause) {
  tacta_cards* cards = nullptr;
  return refused(tacta_cards_load(file.data(), file.size(), &cards), TACTA_BAD_FORMAT, cause);
}

bool save_refused(const std::string& file, std::string_view cause) {
  tacta_game* game = nullptr;
  return refused(tacta_game_load(file.data(), file.size(), &game), TACTA_BAD_FORMAT, cause);
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (size_t at = 0; (at = text.find(old, at)) != text.npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string repeated(std::string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace

TEST(capi, card_sets_read_alike_however_they_were_saved) {
  const std::string file = read_file(source_path("tests/fixtures/tacta-cards-v1.toml"));
  const std::string rest = replaced(replaced(file, "\r", ""), "\nname =", "\n# name =");
  const std::string clean = "name = '\u00e9\u20ac\U0001F3B2'\n" + rest;
  const std::string expected = cards_json(clean);
  CHECK(expected.find("\u00e9\u20ac\U0001F3B2") != expected.npos);
  for (const std::string& variant :
       {"\uFEFF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
        replaced(clean, "width = 100", " Width = 100.0 "), "\uFEFF\uFEFF" + clean, "\n " + expected,
        "\uFEFF" + expected}) {
    CHECK(cards_json(variant) == expected);
  }
}

TEST(capi, toml_keeps_the_order_of_its_keys) {
  const Value read = capi::parse_toml("z = {y = 1, b = 2}\n[m.x]\n[a]\n[m.c]", "TOML");
  CHECK(write_json(read) == R"({"z":{"y":1,"b":2},"m":{"x":{},"c":{}},"a":{}})");
}

TEST(capi, toml_keeps_any_letter) {
  const std::string letters = "\u00e9\u00a0\u0416\u3042\ufb2a\U0001F3B2\U0010FFFD";
  const Value read =
      capi::parse_toml(replaced("'@' = \"\"\"\\\n  @\\u00e9\"\"\" # @", "@", letters), "TOML");
  CHECK(write_json(read) == replaced("{\"@\":\"@\u00e9\"}", "@", letters));
}

TEST(capi, a_bad_file_is_refused_with_its_cause) {
  CHECK(cards_refused("", "it is empty"));
  CHECK(cards_refused("a = 1\nb = '\xE9'", "not valid UTF-8"));
  for (const char* bytes : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
    CHECK(cards_refused("# "s + bytes, "not valid UTF-8"));
  }
  CHECK(cards_refused("\xFF\xFE#\0"s, "save the file as UTF-8"));
  CHECK(save_refused("{\0}\0"s, "save the file as UTF-8"));
  CHECK(save_refused("{\"\xE9\": 1}", "save the file as UTF-8"));
  CHECK(cards_refused("a = '\u00e9'\r\ngame = \u201Ctacta\u201D",
                      "2, column 8: found U+201C (left double"));
  CHECK(cards_refused("{\n\u2018game\u2019: 1}", "2, column 1: found U+2018 (left single"));
  CHECK(cards_refused("game\u00A0= 'tacta'", "no-break space"));
  CHECK(cards_refused("```toml\ngame = 'tacta'\n```", "remove the lines of ```"));
  CHECK(cards_refused("'\u00e9' = 1\n'\u00e9' = 2", "line 2"));
  CHECK(is_utf8(tacta_error_message()));
  CHECK(cards_refused(R"(a = "\U0010FFFF")", "an escape past"));
  CHECK(cards_refused("game = 2026-01-01", "line 1 has a date"));
  CHECK(cards_refused("game = 'chess'", "got 'chess'"));
  for (const char* toml : {"\u00e9 = 1", "a = \u3042", "[=]", "[[ ", "a = [}", "a = 1979-05-27T"}) {
    CHECK(cards_refused(toml, "not valid TOML: line 1"));
  }
  CHECK(save_refused(R"({"a": 1, "a": 2})", "'a' is given twice"));
  CHECK(save_refused("{\n\"a\": }", "line 2"));
  CHECK(save_refused("See tacta-1-AAAAAAAA.", "its checksum is wrong"));
  CHECK(save_refused(R"({"format": "a\u009b\u202eb"})", "'a??b'"));
  CHECK(save_refused("{}   \0{"s, "zero byte"));
  CHECK(save_refused("{}   \0"s, "zero byte"));
  const std::string save = saved(new_game("tacta").get());
  CHECK(save_refused(replaced(save, "\"version\":3", "\"version\":99"), "newer release"));
}

TEST(capi, what_is_past_a_limit_is_refused) {
  CHECK(cards_refused(std::string(capi::kMaxCardSetBytes + 1, ' '), "256 KiB"));
  CHECK(cards_refused("a = " + repeated("[", 100'000), "nested"));
  CHECK(cards_refused(repeated("a.", 100'000) + "a = 1", "over 100 dots"));
  CHECK(cards_refused(repeated("a.", 90) + "a = 1", "nested more than 32"));
  CHECK(save_refused(R"({"a":)" + repeated("[", 100'000), "nested more than 32"));
  CHECK(save_refused(repeated("\n", 1'100'000) + "{", "1 MiB"));
  CHECK(save_refused("[{}," + repeated(repeated("0,", 100'000) + "\"\",", 21), "2000000 values"));
  const Game guess = setups().front().start(0).resample(0, 0);
  std::string keys = R"("index":0)";
  for (int key = 0; key < 100; ++key) keys += ",\"" + std::to_string(key) + "\":0";
  CHECK(save_refused(replaced(write_json(guess.save()), R"("index":0)", keys), "64 keys"));
}

TEST(capi, a_refused_call_changes_nothing) {
  for (const char* name : {"tacta", "tactica"}) {
    const GameHandle handle = new_game(name);
    tacta_game* const game = handle.get();
    const std::string before = saved(game);
    CHECK(refused(tacta_game_play(game, -1), TACTA_ILLEGAL_MOVE, "an action is a number"));
    CHECK(tacta_error_code() == "out_of_range"s);
    CHECK(tacta_game_play_notation(game, "\xFF\xFE") == TACTA_ILLEGAL_MOVE);
    CHECK(tacta_error_code() == "bad_notation"s);
    CHECK(is_utf8(tacta_error_message()));
    CHECK(refused(tacta_game_undo(game), TACTA_ILLEGAL_MOVE, "no move to take back"));
    CHECK(refused(tacta_game_play_notation(game, nullptr), TACTA_BAD_ARGUMENT, "notation: it is"));
    CHECK(tacta_error_code() == ""s);
    char letter = 0;
    char* text = &letter;
    CHECK(refused(tacta_game_view(game, 2, &text), TACTA_BAD_ARGUMENT, "seat: expected 0 to 1"));
    CHECK(text == nullptr);
    CHECK(refused(tacta_game_position_for(game, 2, &text), TACTA_BAD_ARGUMENT, "seat: expected 0"));
    CHECK(refused(tacta_game_view(nullptr, 0, &text), TACTA_BAD_ARGUMENT, "game: it is NULL"));
    CHECK(refused(tacta_game_view(game, 0, nullptr), TACTA_BAD_ARGUMENT, "address: it is NULL"));
    CHECK(refused(tacta_game_events(game, 0, -1, &text), TACTA_BAD_ARGUMENT, "since"));
    CHECK(refused(tacta_game_query(game, "why", nullptr, &text), TACTA_BAD_ARGUMENT, "'why'"));
    double share = 7;
    int32_t count = 0;
    CHECK(refused(tacta_game_returns(game, &share, 1, &count), TACTA_BAD_ARGUMENT, "at least 2"));
    CHECK(share == 7 && count == 0);
    CHECK(tacta_game_returns(game, nullptr, 0, &count) == TACTA_OK && count == 2);
    CHECK(saved(game) == before);
  }
}

TEST(capi, bad_options_are_named) {
  tacta_game* game = nullptr;
  tacta_bot* bot = nullptr;
  tacta_cards* cards = nullptr;
  CHECK(refused(tacta_game_new("tacta", R"({"players": 9})", nullptr, 0, &game), TACTA_BAD_ARGUMENT,
                "options.players"));
  CHECK(refused(tacta_game_new("tacta", "{", nullptr, 0, &game), TACTA_BAD_FORMAT, "options"));
  CHECK(tacta_cards_builtin(" TACTICA", &cards) == TACTA_OK);
  CHECK(refused(tacta_game_new("tacta", nullptr, cards, 0, &game), TACTA_BAD_ARGUMENT,
                "for tactica, not tacta"));
  tacta_cards_free(cards);
  CHECK(refused(tacta_bot_new("search", R"({"seconds": 0})", 0, &bot), TACTA_BAD_ARGUMENT,
                "options.seconds"));
  CHECK(refused(tacta_bot_new("search", R"({"memory_mb": 1048577})", 0, &bot), TACTA_BAD_ARGUMENT,
                "1 to 1048576"));
  CHECK(
      tacta_bot_new("search",
                    R"({"seconds": 1e9, "iterations": 4611686018427387904, "memory_mb": 1048576})",
                    0, &bot) == TACTA_OK);
  tacta_bot_free(bot);
  CHECK(refused(tacta_bot_new("greedy", R"({"depth": 2})", 0, &bot), TACTA_BAD_ARGUMENT, "depth"));
  CHECK(
      refused(tacta_bot_new("search", R"({"level": 11})", 0, &bot), TACTA_BAD_ARGUMENT, "1 to 10"));
}

TEST(capi, only_a_search_analyses_and_only_legal_moves) {
  const GameHandle game = new_game("tactica");
  tacta_bot *greedy = nullptr, *search = nullptr;
  tacta_thinking* thinking = nullptr;
  char* text = nullptr;
  const int32_t illegal = -1;
  CHECK(tacta_bot_new("greedy", nullptr, 0, &greedy) == TACTA_OK);
  CHECK(tacta_bot_new("search", nullptr, 0, &search) == TACTA_OK);
  CHECK(refused(tacta_bot_review(greedy, game.get(), &text), TACTA_BAD_ARGUMENT, "bot: only"));
  CHECK(refused(tacta_bot_start(greedy, game.get(), &thinking), TACTA_BAD_ARGUMENT, "bot: only"));
  CHECK(refused(tacta_bot_analyse(search, game.get(), nullptr, 1, &text), TACTA_BAD_ARGUMENT,
                "actions"));
  CHECK(refused(tacta_bot_analyse(search, game.get(), &illegal, -1, &text), TACTA_BAD_ARGUMENT,
                "count"));
  CHECK(tacta_bot_analyse(search, game.get(), &illegal, 1, &text) == TACTA_ILLEGAL_MOVE);
  CHECK(refused(tacta_thinking_result(nullptr, &text), TACTA_BAD_ARGUMENT, "thinking"));
  tacta_thinking_free(nullptr);
  tacta_bot_free(greedy);
  tacta_bot_free(search);
}

}  // namespace tacta::test
