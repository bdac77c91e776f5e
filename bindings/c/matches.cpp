// A match, by the requests of `tacta engine`.
#include <cstring>

#include "c/boundary.hpp"
#include "c/documents.hpp"
#include "core/values/json.hpp"
#include "game/match/dispatcher.hpp"

using namespace tacta;
using namespace tacta::capi;

struct tacta_match {
  Dispatcher dispatcher;
};

namespace {

Value parsed(std::string_view text, const std::string& source) {
  return parse_json(decode(text.data(), text.size(), kMaxSaveBytes, source), source);
}

}  // namespace

tacta_status tacta_match_new(uint64_t seed, tacta_match** match) {
  return produce(match, [=] {
    const auto parse_save = [](std::string_view text) { return parsed(text, "save"); };
    return new tacta_match{{{all_builtin_cards(), parse_save}, seed}};
  });
}

tacta_status tacta_match_request(tacta_match* match, const char* request, char** reply) {
  return produce(reply, [=]() -> char* {
    Dispatcher changed = required(match, "match").dispatcher;
    Value message;
    try {
      message = parsed(text_argument(request, "request"), "request");
    } catch (const FormatError& error) {
      const bool is_text = is_utf8(error.what());
      return json_text(Dispatcher::unreadable(is_text ? error.what() : "request: not valid UTF-8"));
    }
    const Value answer = changed.reply(message, uninterrupted);
    const std::string text = write_json(answer);
    // A code holds text as bytes, and only UTF-8 may be handed out.
    if (!is_utf8(text)) throw FormatError("code: its text is not valid UTF-8");
    char* const owned = answer.is_null() ? nullptr : own_text(text);
    match->dispatcher = std::move(changed);
    return owned;
  });
}

void tacta_match_free(tacta_match* match) { delete match; }
