// JSON and TOML to and from Value trees, within the same limits as in Python. Each reader throws
// FormatError, with a message that starts with `source`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/values/value.hpp"

namespace tacta::capi {

inline constexpr size_t kMaxCardSetBytes = 256 * 1024;
inline constexpr size_t kMaxSaveBytes = 32 * 1024 * 1024;

// A file in UTF-8, UTF-16 or UTF-32, as UTF-8 without a byte order mark and with "\n" line ends.
std::string decode(const void* data, size_t size, size_t limit, const std::string& source);

// These take what `decode` gives, and keep the order of keys.
Value parse_json(std::string_view text, const std::string& source);
Value parse_toml(std::string_view text, const std::string& source);

}  // namespace tacta::capi
