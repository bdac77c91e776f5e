#include "c/boundary.hpp"
#include "c/documents.hpp"
#include "core/text.hpp"

namespace tacta::capi {
namespace {

// The build writes these files from assets/cards.
constexpr unsigned char kTactaFile[] = {
#include "tacta_cards.inc"
};
constexpr unsigned char kTacticaV1File[] = {
#include "tactica-v1_cards.inc"
};
constexpr unsigned char kTacticaV2File[] = {
#include "tactica-v2_cards.inc"
};
constexpr unsigned char kTacticaFile[] = {
#include "tactica_cards.inc"
};

constexpr const char* kSource = "card set";

Value parse_cards(const void* data, size_t size) {
  const std::string_view text = decode(data, size, kMaxCardSetBytes, kSource);
  return (trimmed(text).starts_with('{') ? parse_json : parse_toml)(text, kSource);
}

Value read_cards(const void* data, size_t size, const BuiltinCards& builtins) {
  const Value written = parse_cards(data, size);
  return read_card_set(Reader(written, Reader::Source::kDocument, kSource), builtins);
}

Value mistakes_in(const void* data, size_t size) {
  try {
    const std::vector<std::string> found =
        card_set_mistakes(parse_cards(data, size), kSource, all_builtin_cards());
    return List(found.begin(), found.end());
  } catch (const FormatError& error) {
    return List{Value(std::string(error.what()))};
  }
}

template <const auto& File>
const Value* read_once() {
  static const Value cards = read_cards(File, sizeof File, {});
  return &cards;
}

}  // namespace

BuiltinCards all_builtin_cards() {
  return {read_once<kTactaFile>(), read_once<kTacticaV1File>(), read_once<kTacticaV2File>(),
          read_once<kTacticaFile>()};
}

const Value& builtin_cards(const char* name) {
  const Value named = text_argument(name, "name"), newest;
  const Reader game(named, Reader::Source::kArguments, "name");
  return builtin_card_set(all_builtin_cards(), game, game.reading(newest));
}

}  // namespace tacta::capi

using namespace tacta::capi;

tacta_status tacta_cards_builtin(const char* name, tacta_cards** cards) {
  return produce(cards, [=] { return new tacta_cards{builtin_cards(name)}; });
}

tacta_status tacta_cards_load(const void* data, size_t size, tacta_cards** cards) {
  return produce(cards,
                 [=] { return new tacta_cards{read_cards(data, size, all_builtin_cards())}; });
}

tacta_status tacta_cards_mistakes(const void* data, size_t size, char** json) {
  return produce(json, [=] { return json_text(mistakes_in(data, size)); });
}

tacta_status tacta_cards_json(const tacta_cards* cards, char** json) {
  return produce(json, [=] { return json_text(required(cards, "cards").checked); });
}

void tacta_cards_free(tacta_cards* cards) { delete cards; }
