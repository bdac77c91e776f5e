// What the C++ tests and the fuzzer share: checks, files and the set-ups to play.
#pragma once

#include <tacta.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/game.hpp"

// Aborts, which a fuzzer sees too, and which works on any thread.
#define CHECK(...) ((__VA_ARGS__) ? void() : tacta::test::fail(#__VA_ARGS__, __FILE__, __LINE__))

#define TEST(suite, name)                                                       \
  static void name();                                                           \
  static const bool name##_listed = tacta::test::add_test(#suite, #name, name); \
  static void name()

namespace tacta::test {

bool add_test(const char* suite, const char* name, void (*run)());
[[noreturn]] void fail(const char* condition, const char* file, int line);
// Names what this thread is working on, for the message of a failed check.
void now_trying(std::string what);

template <class Error, class Work>
bool throws(Work work) {
  try {
    work();
  } catch (const Error&) {
    return true;
  }
  return false;
}

// `usual`, times the environment variable TACTA_SOAK if it is set.
int repeats(int usual);

std::filesystem::path source_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);
bool is_utf8(std::string_view text);
Value json(std::string_view text);
Reader reader(const Value& value);

struct Setup {
  std::string game;
  std::string options;

  Game start(uint64_t seed) const;
};

// Every variant of both games.
const std::vector<Setup>& setups();

// Plays up to `plies` random moves that fight.
void advance(Game& game, int plies, Rng& rng);

using GameHandle = std::unique_ptr<tacta_game, decltype(&tacta_game_free)>;
inline GameHandle owned(tacta_game* game) { return {game, tacta_game_free}; }
// Frees a result of the C interface.
std::string take_text(char* text);

}  // namespace tacta::test
