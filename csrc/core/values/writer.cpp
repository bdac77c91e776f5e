#include "core/values/writer.hpp"

namespace tacta {

Writer& Writer::put(Key key, const Value& value) {
  if (auto* number = value.get_if<double>()) return put(key, *number);
  if (auto* integer = value.get_if<int64_t>()) return put(key, *integer);
  if (auto* text = value.get_if<std::string>()) return put(key, *text);
  if (auto* flag = value.get_if<bool>()) return put(key, *flag);
  if (auto* items = value.get_if<List>()) {
    return list(key, [&] {
      for (const Value& item : *items) put(kItem, item);
    });
  }
  if (auto* members = value.get_if<Object>()) {
    return table(key, [&] {
      for (const Member& member : *members) put(member.key, member.value);
    });
  }
  return put(key, nullptr);
}

// With room for most, which spares growing them step by step.
void ValueWriter::open(Key, bool is_table) {
  if (is_table) {
    open_.emplace_back(Object()).get_if<Object>()->reserve(8);
  } else {
    open_.emplace_back(List()).get_if<List>()->reserve(4);
  }
}

Writer& ValueWriter::close(Key key) {
  Value finished = std::move(open_.back());
  open_.pop_back();
  return add(key, std::move(finished));
}

Writer& ValueWriter::add(Key key, Value value) {
  if (open_.empty()) {
    whole_ = std::move(value);
  } else if (List* const items = open_.back().get_if<List>()) {
    items->push_back(std::move(value));
  } else {
    open_.back().get_if<Object>()->push_back({std::string(key), std::move(value)});
  }
  return *this;
}

}  // namespace tacta
