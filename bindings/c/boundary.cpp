#include "c/boundary.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <new>
#include <random>

#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/printable.hpp"
#include "core/values/json.hpp"

namespace tacta::capi {
namespace {

// Plain arrays, so that recording an error cannot fail, and a thread's end runs none of our code
// after a host has unloaded the library.
thread_local char last_message[1024];
thread_local char last_code[64];

template <size_t Room>
void keep(std::string_view text, char (&kept)[Room]) {
  text = text.substr(0, Room - 1);
  std::ranges::copy(text, kept);
  text = {kept, blot_out_controls(kept, text.size())};
  kept[text.size()] = '\0';
  try {
    if (is_utf8(text)) return;
  } catch (const std::bad_alloc&) {  // ASCII is safe without a check.
  }
  std::replace_if(kept, kept + text.size(), std::not_fn(is_ascii), '?');
}

tacta_status fail(tacta_status status, std::string_view message, std::string_view code = {}) {
  keep(message, last_message);
  keep(code, last_code);
  return status;
}

}  // namespace

tacta_status fail_with_current_exception() noexcept {
  try {
    throw;
  } catch (const IllegalMoveError& error) {
    return fail(TACTA_ILLEGAL_MOVE, error.what(), error.code());
  } catch (const FormatError& error) {
    return fail(TACTA_BAD_FORMAT, error.what());
  } catch (const OptionError& error) {
    return fail(TACTA_BAD_ARGUMENT, error.what());
  } catch (const WrongTypeError& error) {
    return fail(TACTA_BAD_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(TACTA_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return fail(TACTA_FAILED, error.what());
  }
}

void refuse_null(std::string_view name) { throw OptionError(std::string(name) + ": it is NULL"); }

char* own_text(const std::string& text) {
  return std::strcpy(new char[text.size() + 1], text.c_str());
}

char* json_text(const Value& value) { return own_text(write_json(value)); }

std::string_view text_argument(const char* text, std::string_view name) {
  return &required(text, name);
}

Value json_argument(const char* json, const std::string& name) {
  if (!json) return {};
  return parse_json(decode(json, std::strlen(json), kMaxCardSetBytes, name), name);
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
  return Reader(cards ? cards->checked : builtin, Reader::Source::kDocument, "card set");
}

}  // namespace tacta::capi

using namespace tacta::capi;

const char* tacta_version() { return TACTA_VERSION; }
const char* tacta_error_message() { return last_message; }
const char* tacta_error_code() { return last_code; }
void tacta_text_free(char* text) { delete[] text; }

tacta_status tacta_random_seed(uint64_t* seed) {
  return produce(seed, [] {
    std::random_device device;
    return std::uniform_int_distribution<uint64_t>()(device);
  });
}
