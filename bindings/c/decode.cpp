// A file's bytes as text, and what is said when a parser stops in it.
#include <algorithm>
#include <utility>

#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta::capi {
namespace {

// What word processors and chats leave behind, and the eye misses.
constexpr std::pair<std::string_view, const char*> kPasted[] = {
    {"\u201C", "U+201C (left double quotation mark); use straight quotes"},
    {"\u201D", "U+201D (right double quotation mark); use straight quotes"},
    {"\u201E", "U+201E (double low-9 quotation mark); use straight quotes"},
    {"\u2018", "U+2018 (left single quotation mark); use straight quotes"},
    {"\u2019", "U+2019 (right single quotation mark); use straight quotes"},
    {"\u00A0", "U+00A0 (no-break space)"},
    {"\u200B", "U+200B (zero width space)"},
    {"\u2013", "U+2013 (en dash)"},
    {"\u2212", "U+2212 (minus sign)"},
};

}  // namespace

std::string_view decode(const void* data, size_t size, size_t limit, const std::string& source) {
  if (size > limit) {
    throw FormatError(source + ": larger than the limit of " + std::to_string(limit / 1024) +
                      " KiB");
  }
  if (!data && size > 0) throw OptionError("data: it is NULL");
  std::string_view text(static_cast<const char*>(data), size);
  // The JSON parser would take it for the end, and overlook the rest.
  if (text.find('\0') != text.npos) {
    throw FormatError(source + ": it has a zero byte, as UTF-16 does; save the file as UTF-8 text");
  }
  constexpr std::string_view kMark = "\uFEFF";
  while (text.starts_with(kMark)) text.remove_prefix(kMark.size());
  if (trimmed(text).empty()) throw FormatError(source + ": it is empty");
  return text;
}

std::string syntax_problem(std::string_view text, size_t place, std::string_view parsers_words) {
  if (trimmed(text).starts_with("```")) return "remove the lines of ``` around it";
  const std::string_view before = text.substr(0, place), rest = text.substr(before.size());
  const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
  const auto line = 1 + std::ranges::count(before, '\n');
  const auto column =
      1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_a_letter);
  const std::string where =
      "line " + std::to_string(line) + ", column " + std::to_string(column) + ": ";
  for (const auto& [character, name] : kPasted) {
    if (rest.starts_with(character)) return where + "found " + name;
  }
  if (!rest.empty() && !is_ascii(rest[0])) return where + "found a character that is not ASCII";
  return where + std::string(parsers_words.substr(0, 300));
}

}  // namespace tacta::capi
