// Small text helpers for reading what people type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacta {

std::string_view trimmed(std::string_view text);

// Equal but for outer spaces, ASCII letter case, and which of space, '-' and '_' joins the words.
bool same_name(std::string_view left, std::string_view right);

// The runs of text between white space.
std::vector<std::string_view> split_words(std::string_view text);

// The whole of `text` as a decimal integer.
std::optional<int64_t> parse_integer(std::string_view text);

// A user's text in quotes for an error message: shortened, with control characters replaced.
std::string in_quotes(std::string_view text);

// "a, b or c"
std::string alternatives(const std::vector<std::string_view>& names);

}  // namespace tacta
