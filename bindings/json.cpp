// Views and moves straight to JSON text. A late TACTA view has thousands of numbers, and making a
// Python object of each only to write it out would be most of what a server does.
#include <charconv>
#include <cstdio>

#include "game_type.hpp"

namespace tacta::bindings {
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
#ifdef __cpp_lib_to_chars
  char digits[32];
  out.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
#else
  out += utf8_of(py::repr(py::float_(number)));
#endif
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

py::str json_of(const Value& value) {
  std::string out;
  write(out, value);
  return text_of(out);
}

}  // namespace

void bind_json(py::module_& module) {
  module.def("view_json",
             [](py::handle game, Seat seat) { return json_of(game_of(game).view(seat)); });
  module.def("legal_moves_json",
             [](py::handle game) { return json_of(game_of(game).legal_moves()); });
}

}  // namespace tacta::bindings
