#include "core/values/json.hpp"

#include <charconv>
#include <cmath>
#include <cstdio>

namespace tacta {
namespace {

void write(std::string& out, const Value& value);

void write_text(std::string& out, const std::string& text) {
  out += '"';
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) < ' ') {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", byte);
      out += escape;
      continue;
    }
    if (byte == '"' || byte == '\\') out += '\\';
    out += byte;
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
