#include "core/values/json.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace tacta {
namespace {

void write(std::string& out, const Value& value);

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

void write_number(std::string& out, double number) {
  char digits[32];
  const std::string_view text(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
  if (!std::isfinite(number)) {
    out += "null";
  } else {
    (out += text) += text.find_first_of(".e") == text.npos ? ".0" : "";
  }
}

template <class Items, class WriteItem>
void write_all(std::string& out, const char* brackets, const Items& items, WriteItem write_item) {
  out += brackets[0];
  for (const auto& item : items) {
    if (&item != items.data()) out += ',';
    write_item(item);
  }
  out += brackets[1];
}

void write(std::string& out, const Value& value) {
  if (auto* number = value.get_if<double>()) return write_number(out, *number);
  if (auto* text = value.get_if<std::string>()) return write_text(out, *text);
  if (auto* items = value.get_if<List>()) {
    return write_all(out, "[]", *items, [&](const Value& item) { write(out, item); });
  }
  if (auto* members = value.get_if<Object>()) {
    return write_all(out, "{}", *members, [&](const Member& member) {
      write_text(out, member.key);
      write(out += ':', member.value);
    });
  }
  if (auto* integer = value.get_if<int64_t>()) {
    out += std::to_string(*integer);
  } else if (auto* flag = value.get_if<bool>()) {
    out += *flag ? "true" : "false";
  } else {
    out += "null";
  }
}

}  // namespace

std::string write_json(const Value& value) {
  std::string out;
  write(out, value);
  return out;
}

}  // namespace tacta
