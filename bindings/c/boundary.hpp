// What every call of the C interface shares: its handles, its checks and its way of failing.
#pragma once

#include <tacta.h>

#include <string_view>

#include "game/documents/card_sets.hpp"
#include "game/game.hpp"

struct tacta_cards {
  tacta::Value checked;
};

struct tacta_game {
  tacta::Game game;
};

namespace tacta::capi {

// Records the exception being handled, for tacta_error_message().
tacta_status fail_with_current_exception() noexcept;

[[noreturn]] void refuse_null(std::string_view name);

template <class T>
T& required(T* pointer, std::string_view name) {
  if (!pointer) refuse_null(name);
  return *pointer;
}

inline const Game& game_of(const tacta_game* game) { return required(game, "game").game; }

template <class Work>
tacta_status guarded(Work work) {
  try {
    work();
    return TACTA_OK;
  } catch (const std::exception&) {
    return fail_with_current_exception();
  }
}

// Sets `*result` to `make()`. A pointer is left NULL if that fails.
template <class T, class Make>
tacta_status produce(T* result, Make make) {
  return guarded([&] {
    T& slot = required(result, "the result's address");
    if constexpr (std::is_pointer_v<T>) slot = nullptr;
    slot = make();
  });
}

// For the caller to free with tacta_text_free().
char* own_text(const std::string& text);
char* json_text(const Value& value);

template <class Tell>
tacta_status produce_json(char** json, Tell tell) {
  return produce(json, [&] { return json_text(tell()); });
}

// These check that they are given text. NULL is no JSON argument at all.
std::string_view text_argument(const char* text, std::string_view name);
Value json_argument(const char* json, const std::string& name);

BuiltinCards all_builtin_cards();
// The newest built-in card set of the game with this name.
const Value& builtin_cards(const char* name);
// `cards`, which must be for that game, or for NULL the built-in ones.
Reader cards_for(const char* name, const tacta_cards* cards);
const std::string& game_name(const Value& cards);

}  // namespace tacta::capi
