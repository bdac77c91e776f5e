#include "core/values/value.hpp"

#include <iterator>
#include <utility>

namespace tacta {

Value::Value() = default;
Value::Value(std::nullptr_t) {}
Value::Value(bool flag) : data_(flag) {}
Value::Value(int64_t integer) : data_(integer) {}
Value::Value(double number) : data_(number) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Object members) : data_(std::move(members)) {}
// Not the variant's own copy, which in libstdc++ 12 crashes if it runs out of memory.
Value::Value(const Value& other)
    : data_(std::visit([](const auto& held) { return decltype(data_)(held); }, other.data_)) {}
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value& other) { return *this = Value(other); }
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

const Value* Value::find(std::string_view key) const {
  if (const Object* members = get_if<Object>()) {
    for (const Member& member : *members) {
      if (member.key == key) return &member.value;
    }
  }
  return nullptr;
}

Value& Value::set(std::string_view key, Value value) {
  if (!get_if<Object>()) data_ = Object();
  Object& members = std::get<Object>(data_);
  for (Member& member : members) {
    if (member.key == key) {
      member.value = std::move(value);
      return *this;
    }
  }
  members.push_back({std::string(key), std::move(value)});
  return *this;
}

Value& Value::extend(Value rest) {
  for (Member& member : std::get<Object>(rest.data_)) {
    if (!find(member.key)) std::get<Object>(data_).push_back(std::move(member));
  }
  return *this;
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

Value object_of(std::span<Member> members) {
  return Object(std::make_move_iterator(members.begin()), std::make_move_iterator(members.end()));
}

}  // namespace tacta
