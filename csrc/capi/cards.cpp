#include "capi/boundary.hpp"
#include "capi/documents.hpp"
#include "core/text.hpp"

namespace tacta::capi {
namespace {

// The build writes these two files from src/tacta/cards.
constexpr unsigned char kTactaFile[] = {
#include "tacta_cards.inc"
};
constexpr unsigned char kTacticaFile[] = {
#include "tactica_cards.inc"
};

Value read_cards(const void* data, size_t size) {
  const std::string source = "card set";
  const std::string text = decode(data, size, kMaxCardSetBytes, source);
  const Value written = (trimmed(text).starts_with('{') ? parse_json : parse_toml)(text, source);
  return check_card_set(Reader(written, Reader::Source::kDocument, source));
}

template <const auto& File>
const Value& read_once() {
  static const Value cards = read_cards(File, sizeof File);
  return cards;
}

}  // namespace

const Value& builtin_cards(const char* name) {
  const bool is_tacta = choice_argument(name, "name", {"tacta", "tactica"}) == 0;
  return is_tacta ? read_once<kTactaFile>() : read_once<kTacticaFile>();
}

}  // namespace tacta::capi

using namespace tacta::capi;

tacta_status tacta_cards_builtin(const char* name, tacta_cards** cards) {
  return produce(cards, [=] { return new tacta_cards{builtin_cards(name)}; });
}

tacta_status tacta_cards_load(const void* data, size_t size, tacta_cards** cards) {
  return produce(cards, [=] { return new tacta_cards{read_cards(data, size)}; });
}

tacta_status tacta_cards_json(const tacta_cards* cards, char** json) {
  return produce(json, [=] { return json_text(required(cards, "cards").checked); });
}

void tacta_cards_free(tacta_cards* cards) { delete cards; }
