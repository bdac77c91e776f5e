#include "core/values/json.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstring>

#include "core/hash.hpp"

namespace tacta {
namespace {

void write_text(std::string& out, std::string_view text) {
  const auto needs_escape = [](unsigned char byte) {
    return byte < ' ' || byte == '"' || byte == '\\';
  };
  out += '"';
  for (;;) {
    const size_t plain = std::ranges::find_if(text, needs_escape) - text.begin();
    out += text.substr(0, plain);
    if (plain == text.size()) break;
    char escape[8];
    std::snprintf(escape, sizeof escape, text[plain] < ' ' ? "\\u%04x" : "\\%c", text[plain]);
    out += escape;
    text.remove_prefix(plain + 1);
  }
  out += '"';
}

constexpr size_t kNumberRoom = 32;

// Returns the end of what it wrote.
char* spell(double number, char* out) {
  if (!std::isfinite(number)) return std::copy_n("null", 4, out);
  char* const end = std::to_chars(out, out + kNumberRoom, number).ptr;
  const bool looks_whole = number == std::trunc(number) && std::find(out, end, 'e') == end;
  return looks_whole ? std::copy_n(".0", 2, end) : end;
}

// One view of TACTA has nearly all the coordinates of the one before, and finding a number's
// shortest digits takes several times as long as copying them.
char* spell_again(double number, char* out) {
  struct Spelling {
    uint64_t bits;
    char text[kNumberRoom - 1];
    uint8_t size;  // 0 if it is unused.
  };
  thread_local std::vector<Spelling> known(4096);
  const auto bits = std::bit_cast<uint64_t>(number);
  Spelling& found = known[mix(bits) % 4096];
  if (found.size == 0 || found.bits != bits) {
    found.bits = bits;
    found.size = static_cast<uint8_t>(spell(number, out) - out);
    std::memcpy(found.text, out, found.size);
  }
  std::memcpy(out, found.text, sizeof found.text);
  return out + found.size;
}

}  // namespace

std::string& JsonWriter::begin(Key key) {
  if (closers_.empty()) return text_;
  if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (closers_.back() == ']') return text_;
  write_text(text_, key);
  return text_ += ':';
}

Writer& JsonWriter::put(Key key, std::nullptr_t) { return begin(key) += "null", *this; }
Writer& JsonWriter::put(Key key, bool flag) { return begin(key) += flag ? "true" : "false", *this; }
Writer& JsonWriter::put(Key key, int64_t integer) {
  return begin(key) += std::to_string(integer), *this;
}
Writer& JsonWriter::put(Key key, double number) {
  char digits[kNumberRoom];
  return begin(key).append(digits, spell(number, digits) - digits), *this;
}
Writer& JsonWriter::put(Key key, std::string_view text) {
  return write_text(begin(key), text), *this;
}

Writer& JsonWriter::point(Key key, double x, double y) {
  char pair[2 * kNumberRoom + 3] = "[";
  char* end = spell_again(x, pair + 1);
  *end++ = ',';
  end = spell_again(y, end);
  *end++ = ']';
  begin(key).append(pair, end - pair);
  return *this;
}

void JsonWriter::open(Key key, bool is_table) {
  begin(key) += is_table ? '{' : '[';
  closers_ += is_table ? '}' : ']';
}

Writer& JsonWriter::close(Key) {
  text_ += closers_.back();
  closers_.pop_back();
  return *this;
}

std::string write_json(const Value& value) {
  JsonWriter writer;
  static_cast<Writer&>(writer).put(kItem, value);
  return writer.take();
}

}  // namespace tacta
