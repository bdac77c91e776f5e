#pragma once

#include <cstddef>
#include <string_view>

namespace tacta {

// The bytes of the character that starts this UTF-8 if a terminal would obey it, and otherwise 0.
// These are the controls, the line separators, and those that override the direction of text.
constexpr size_t control_length(std::string_view text) {
  const auto starts_within = [&](std::string_view first, std::string_view last) {
    const std::string_view start = text.substr(0, first.size());
    return first <= start && start <= last;
  };
  if (starts_within({"\0", 1}, "\x1f") || text.starts_with('\x7f')) return 1;
  if (starts_within("\xc2\x80", "\xc2\x9f")) return 2;
  const bool directs = starts_within("\xe2\x80\xa8", "\xe2\x80\xae") ||  // U+2028 to U+202E
                       starts_within("\xe2\x81\xa6", "\xe2\x81\xa9");    // U+2066 to U+2069
  return directs ? 3 : 0;
}

// Puts one '?' in place of each such character, and returns the new size. It needs no memory.
constexpr size_t blot_out_controls(char* text, size_t size) {
  size_t kept = 0;
  for (size_t at = 0; at < size; ++kept) {
    const size_t length = control_length({text + at, size - at});
    text[kept] = length ? '?' : text[at];
    at += length ? length : 1;
  }
  return kept;
}

}  // namespace tacta
