// JSON and TOML as Value trees. Each reader throws FormatError, with a message that starts with
// `source`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/values/value.hpp"

namespace tacta::capi {

inline constexpr size_t kMaxCardSetBytes = 256 * 1024;
inline constexpr size_t kMaxSaveBytes = 32 * 1024 * 1024;

// A file's text, without its byte order mark. The parsers check that it is UTF-8.
std::string_view decode(const void* data, size_t size, size_t limit, const std::string& source);

inline bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool is_utf8(std::string_view text);

// Why a parser stopped at the byte `place`.
std::string syntax_problem(std::string_view text, size_t place, std::string_view parsers_words);

// These take what `decode` gives, and keep the order of keys.
Value parse_json(std::string_view text, const std::string& source);
Value parse_toml(std::string_view text, const std::string& source);

}  // namespace tacta::capi
