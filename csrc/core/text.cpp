#include "core/text.hpp"

#include <algorithm>
#include <charconv>

#include "core/printable.hpp"

namespace tacta {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

char folded(char letter) {
  if (letter == ' ' || letter == '-') return '_';
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool continues_utf8(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  const size_t first = text.find_first_not_of(kSpaces);
  if (first == text.npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) + 1 - first);
}

bool same_name(std::string_view left, std::string_view right) {
  return std::ranges::equal(trimmed(left), trimmed(right), {}, folded, folded);
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (size_t start = text.find_first_not_of(kSpaces); start != text.npos;) {
    const size_t end = text.find_first_of(kSpaces, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kSpaces, end);
  }
  return words;
}

std::optional<int64_t> parse_integer(std::string_view text) {
  int64_t number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc() || end != last) return std::nullopt;
  return number;
}

std::string in_quotes(std::string_view text) {
  size_t shown = std::min<size_t>(text.size(), 60);
  while (shown > 0 && shown < text.size() && continues_utf8(text[shown])) --shown;
  std::string result = "'" + std::string(text.substr(0, shown));
  result.resize(blot_out_controls(result.data(), result.size()));
  return result + (shown < text.size() ? "...'" : "'");
}

std::string alternatives(const std::vector<std::string_view>& names) {
  std::string result;
  for (size_t i = 0; i < names.size(); ++i) {
    if (i > 0) result += i + 1 < names.size() ? ", " : " or ";
    result += names[i];
  }
  return result;
}

}  // namespace tacta
