// A JSON-like tree: how options, card sets, views, events and saves cross every boundary.
// The core parses no text: each host fills one from a JSON or TOML library of its own.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tacta {

// The deepest nesting that a converter accepts, which bounds recursion over any Value.
inline constexpr int kMaxNesting = 32;

class Value;
struct Member;
using List = std::vector<Value>;
using Object = std::vector<Member>;  // In the order written.

class Value {
 public:
  Value();
  Value(std::nullptr_t);
  Value(bool flag);
  Value(int64_t integer);
  template <std::integral Integer>
  Value(Integer integer) : Value(static_cast<int64_t>(integer)) {}
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(List items);
  Value(Object members);
  template <class T>
  Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  // Out of line, because inlining these at every use multiplies build time.
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  bool is_null() const { return data_.index() == 0; }
  // T is bool, int64_t, double, std::string, List or Object. Null if this holds another type.
  template <class T>
  const T* get_if() const {
    return std::get_if<T>(&data_);
  }
  template <class T>
  T* get_if() {
    return std::get_if<T>(&data_);
  }

  // These four are for trees that the core made, whose shape is known. A Reader checks others.
  const Value& at(std::string_view key) const { return *find(key); }
  const List& list() const { return *get_if<List>(); }
  const std::string& text() const { return *get_if<std::string>(); }
  int64_t integer() const { return *get_if<int64_t>(); }

  // The member with exactly this key, or null.
  const Value* find(std::string_view key) const;
  // Adds or replaces a member. A value that is not an object becomes one.
  Value& set(std::string_view key, Value value);

  // Adds the members of the object `rest` whose keys this object lacks.
  Value& extend(Value rest);

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, int64_t, double, std::string, List, Object> data_;
};

struct Member {
  std::string key;
  Value value;

  bool operator==(const Member&) const = default;
};

// Moves from the members.
Value object_of(std::span<Member> members);

// object({{"row", 3}, {"name", "Foot"}}). It takes an array, since an initializer list's trees
// could only be copied.
template <size_t Count>
Value object(Member (&&members)[Count]) {
  return object_of(members);
}

// list(3, "a")
template <class... Items>
Value list(Items&&... items) {
  List result;
  result.reserve(sizeof...(items));
  (result.emplace_back(std::forward<Items>(items)), ...);
  return result;
}

// A list of the first `count` items of an array.
template <class T>
Value list_of(const T* items, int count) {
  return List(items, items + count);
}

}  // namespace tacta
