// Text as editors really save it.
#include <algorithm>

#include "capi/documents.hpp"
#include "core/errors.hpp"
#include "core/text.hpp"

namespace tacta::capi {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string_view name;
  size_t unit_bytes;
  bool big_endian;
};

Encoding encoding_of(std::string_view bytes) {
  // UTF-32's little-endian mark starts with UTF-16's, so it comes first.
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {"UTF-32", 4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {"UTF-32", 4, true};
  if (bytes.starts_with("\xFF\xFE")) return {"UTF-16", 2, false};
  if (bytes.starts_with("\xFE\xFF")) return {"UTF-16", 2, true};
  if (std::ranges::count(bytes.substr(0, 4), '\0') == 2) return {"UTF-16", 2, bytes[0] == '\0'};
  return {"UTF-8", 1, false};
}

bool is_character(uint32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

int utf8_length(uint32_t code) { return 1 + (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF); }

void append_utf8(uint32_t code, std::string& text) {
  int more = utf8_length(code) - 1;
  text += static_cast<char>(more == 0 ? code : 0xFF80 >> more | code >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
}

// Stops at the first fault, and returns whether there was none.
bool append_wide(std::string_view bytes, const Encoding& encoding, std::string& text) {
  const size_t width = encoding.unit_bytes;
  const auto take_unit = [&] {
    uint32_t unit = 0;
    for (size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<uint8_t>(bytes[encoding.big_endian ? i : width - 1 - i]);
    }
    bytes.remove_prefix(width);
    return unit;
  };
  while (bytes.size() >= width) {
    uint32_t code = take_unit();
    if (width == 2 && (code & 0xFC00) == 0xD800 && bytes.size() >= width) {
      const uint32_t low = take_unit();
      if ((low & 0xFC00) == 0xDC00) code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    }
    if (!is_character(code)) return false;
    append_utf8(code, text);
  }
  return bytes.empty();
}

void unify_line_ends(std::string& text) {
  size_t kept = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') ++i;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

size_t valid_utf8_bytes(std::string_view text) {
  size_t done = 0;
  while (done < text.size()) {
    const auto lead = static_cast<uint8_t>(text[done]);
    const int length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if ((lead & 0xC0) == 0x80 || lead > 0xF4 || done + length > text.size()) break;
    uint32_t code = length == 1 ? lead : lead & 0x7F >> length;
    for (int i = 1; i < length; ++i) {
      if ((text[done + i] & 0xC0) != 0x80) return done;
      code = code << 6 | (text[done + i] & 0x3F);
    }
    if (!is_character(code) || utf8_length(code) != length) break;
    done += length;
  }
  return done;
}

std::string decode(const void* data, size_t size, size_t limit, const std::string& source) {
  if (size > limit) {
    throw FormatError(source + ": larger than the limit of " + std::to_string(limit / 1024) +
                      " KiB");
  }
  if (!data && size > 0) throw OptionError("data: it is NULL");
  const std::string_view bytes(static_cast<const char*>(data), size);
  const Encoding encoding = encoding_of(bytes);
  std::string text;
  if (encoding.unit_bytes == 1) text = bytes.substr(0, valid_utf8_bytes(bytes));
  const bool whole =
      encoding.unit_bytes == 1 ? text.size() == size : append_wide(bytes, encoding, text);
  const auto fail_at = [&](size_t index, const std::string& problem) {
    const auto line = 1 + std::count(text.data(), text.data() + index, '\n');
    throw FormatError(source + ": line " + std::to_string(line) + " " + problem);
  };
  if (!whole) {
    fail_at(text.size(),
            "is not valid " + std::string(encoding.name) + "; save the file as UTF-8 text");
  }
  // The JSON parser would take it for the end.
  if (const size_t zero = text.find('\0'); zero != text.npos) fail_at(zero, "has a zero byte");
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  size_t start = 0;
  while (std::string_view(text).substr(start).starts_with(kMark)) start += kMark.size();
  text.erase(0, start);
  if (trimmed(text).empty()) throw FormatError(source + ": it is empty");
  unify_line_ends(text);
  return text;
}

}  // namespace tacta::capi
