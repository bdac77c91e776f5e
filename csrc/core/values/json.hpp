// The one JSON writer.
#pragma once

#include "core/values/writer.hpp"

namespace tacta {

// Compact, in the order written. A double stays one when it is read back.
std::string write_json(const Value& value);

// The same text, with no Value made on the way.
class JsonWriter final : public Writer {
 public:
  std::string take() { return std::move(text_); }

 private:
  Writer& put(Key key, std::nullptr_t) override;
  Writer& put(Key key, bool flag) override;
  Writer& put(Key key, int64_t integer) override;
  Writer& put(Key key, double number) override;
  Writer& put(Key key, std::string_view text) override;
  Writer& point(Key key, double x, double y) override;
  void open(Key key, bool is_table) override;
  Writer& close(Key key) override;
  std::string& begin(Key key);

  std::string text_;
  std::string closers_;  // Of what is open.
};

}  // namespace tacta
