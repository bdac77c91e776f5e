// Takes a tree piece by piece. A host builds its own objects from a view this way, several times
// faster than from a Value that is made only to be converted.
#pragma once

#include "core/values/value.hpp"

namespace tacta {

class Writer {
 public:
  // A member's name. Outside a table it is ignored: give kItem.
  using Key = std::string_view;

  virtual ~Writer() = default;

  Writer& put(Key key, const Value& value);
  Writer& put(Key key, const std::string& text) { return put(key, std::string_view(text)); }
  Writer& put(Key key, const char* text) { return put(key, std::string_view(text)); }
  template <std::integral Integer>
  Writer& put(Key key, Integer integer) {
    return put(key, static_cast<int64_t>(integer));
  }
  virtual Writer& put(Key key, std::nullptr_t) = 0;
  virtual Writer& put(Key key, bool flag) = 0;
  virtual Writer& put(Key key, int64_t integer) = 0;
  virtual Writer& put(Key key, double number) = 0;
  virtual Writer& put(Key key, std::string_view text) = 0;
  // A list of two numbers.
  virtual Writer& point(Key key, double x, double y) = 0;

  // `fill()` puts the members or the items.
  template <class Fill>
  Writer& table(Key key, Fill fill) {
    open(key, true);
    fill();
    return close(key);
  }
  template <class Fill>
  Writer& list(Key key, Fill fill) {
    open(key, false);
    fill();
    return close(key);
  }

 private:
  virtual void open(Key key, bool is_table) = 0;
  virtual Writer& close(Key key) = 0;
};

inline constexpr Writer::Key kItem{};

class ValueWriter final : public Writer {
 public:
  Value take() { return std::move(whole_); }

 private:
  Writer& put(Key key, std::nullptr_t) override { return add(key, {}); }
  Writer& put(Key key, bool flag) override { return add(key, flag); }
  Writer& put(Key key, int64_t integer) override { return add(key, integer); }
  Writer& put(Key key, double number) override { return add(key, number); }
  Writer& put(Key key, std::string_view text) override { return add(key, text); }
  Writer& point(Key key, double x, double y) override { return add(key, tacta::list(x, y)); }
  void open(Key key, bool is_table) override;
  Writer& close(Key key) override;
  Writer& add(Key key, Value value);

  List open_;
  Value whole_;
};

// The one item that `write(writer)` puts.
template <class Write>
Value value_from(Write write) {
  ValueWriter writer;
  write(static_cast<Writer&>(writer));
  return writer.take();
}

}  // namespace tacta
