#define TOML_ENABLE_FORMATTERS 0
#define TOML_ENABLE_WINDOWS_COMPAT 0
#define TOML_MAX_NESTED_VALUES 32
// Invalid TOML breaks some of what toml++ asserts on its way to reporting it. With NDEBUG it would
// ignore this setting, and let the compiler assume those things.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

#include <algorithm>

#include "c/documents.hpp"
#include "core/errors.hpp"

namespace tacta::capi {
namespace {

// toml++ does not count the tables of a dotted key as nesting, yet recurses through them.
constexpr int kMaxDotsInALine = 100;

// Its test for white space has undefined behaviour for letters such as U+00E9. So it is shown each
// byte that is not ASCII as one of the last 128 code points, which start with these bytes.
constexpr std::string_view kDisguise = "\xF4\x8F";

// The text in a form that cannot crash toml++.
std::string made_safe(std::string_view text, const std::string& source) {
  std::string safe;
  int dots = 0;
  for (const char byte : text) {
    dots = byte == '\n' ? 0 : dots + (byte == '.');
    if (dots > kMaxDotsInALine) {
      throw FormatError(source + ": line " + std::to_string(1 + std::ranges::count(safe, '\n')) +
                        " has over " + std::to_string(kMaxDotsInALine) + " dots");
    }
    if (!is_ascii(byte)) (safe += kDisguise) += byte & 0x40 ? '\xBF' : '\xBE';
    safe += is_ascii(byte) ? byte : static_cast<char>(byte & ~0x40);
  }
  return safe;
}

std::string restored(std::string_view safe) {
  std::string text;
  while (!safe.empty()) {
    const bool disguised =
        safe.size() >= 4 && safe.starts_with(kDisguise) && (safe[2] | 1) == '\xBF';
    text += disguised ? static_cast<char>(safe[3] | (safe[2] & 1) << 6) : safe[0];
    safe.remove_prefix(disguised ? 4 : 1);
  }
  return text;
}

std::string text_of(std::string_view safe, const std::string& source) {
  const std::string text = restored(safe);
  if (!is_utf8(text)) throw FormatError(source + ": it has an escape past \\U0010FF7F");
  return text;
}

// A column is a byte, since each has become a character.
size_t place_of(toml::source_position position, std::string_view text) {
  size_t start = 0;
  for (size_t line = 1; line < position.line; ++line) start = text.find('\n', start) + 1;
  return start + position.column - 1;
}

Value value_of(const toml::node& node, int depth, const std::string& source) {
  if (auto* flag = node.as_boolean()) return flag->get();
  if (auto* integer = node.as_integer()) return integer->get();
  if (auto* number = node.as_floating_point()) return number->get();
  if (auto* text = node.as_string()) return text_of(text->get(), source);
  if (depth >= kMaxNesting) {
    throw FormatError(source + ": nested more than " + std::to_string(kMaxNesting) + " deep");
  }
  if (auto* array = node.as_array()) {
    List items;
    for (const toml::node& item : *array) items.push_back(value_of(item, depth + 1, source));
    return items;
  }
  if (auto* table = node.as_table()) {
    // toml++ sorts keys, but Python keeps their order, which a card set may depend on.
    std::vector<const toml::key*> keys;
    for (const auto& [key, ignored] : *table) keys.push_back(&key);
    std::ranges::sort(keys, [](const toml::key* left, const toml::key* right) {
      return left->source().begin < right->source().begin;
    });
    Object members;
    for (const toml::key* key : keys) {
      members.push_back(
          {text_of(key->str(), source), value_of(*table->get(*key), depth + 1, source)});
    }
    return members;
  }
  throw FormatError(source + ": line " + std::to_string(node.source().begin.line) +
                    " has a date or a time; put it in quotation marks");
}

}  // namespace

Value parse_toml(std::string_view written, const std::string& source) {
  std::string text(written);
  if (text.find('\n') == text.npos) std::ranges::replace(text, '\r', '\n');  // Old Macs' line ends.
  if (!is_utf8(text)) throw FormatError(source + ": not valid UTF-8; save the file as UTF-8 text");
  try {
    return value_of(toml::parse(made_safe(text, source)), 0, source);
  } catch (const toml::parse_error& error) {
    const size_t place = place_of(error.source().begin, text);
    const std::string words = restored(error.description());
    throw FormatError(source + ": not valid TOML: " + syntax_problem(text, place, words));
  }
}

}  // namespace tacta::capi
