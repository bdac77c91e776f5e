// Checked reading of a Value that a user wrote. Every error names the key and what was expected.
// Keys and choices match as `same_name` does, and 3.0 reads as 3.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"
#include "core/values/value.hpp"

namespace tacta {

// A document's mistake, with the member that it is in. `table` is null for the root.
struct Mistake : FormatError {
  Mistake(const std::string& message, const Value* its_table, std::string its_key)
      : FormatError(message), table(its_table), key(std::move(its_key)) {}

  const Value* table;
  std::string key;
};

class Reader {
 public:
  using Names = std::vector<std::string_view>;

  // A document's mistakes are Mistakes. Arguments' are OptionErrors or WrongTypeErrors.
  enum class Source { kDocument, kArguments };

  // `value` must outlive the reader. `path` starts each message, such as "card set".
  Reader(const Value& value, Source source, std::string path = {});

  // Reads another tree, with the same messages.
  Reader reading(const Value& value) const { return Reader(value, source_, path_); }

  const Value& value() const { return *value_; }
  // The key that led here, trimmed; empty for a root. A list's items have the list's.
  const std::string& key() const { return key_; }
  // Missing or null.
  bool absent() const { return value_->is_null(); }

  // A table's member, absent if there is none. An absent reader acts as an empty table.
  Reader operator[](std::string_view key) const;
  // Refuses any other key. Call it first, so that a misspelt key is named as the cause.
  const Reader& only(const Names& keys) const;
  std::vector<Reader> members(size_t at_least, size_t at_most) const;
  std::vector<Reader> items(size_t at_least, size_t at_most) const;

  bool boolean() const;
  int integer(int lowest, int highest) const;
  int64_t long_integer(int64_t lowest, int64_t highest) const;
  double number(double lowest, double highest) const;
  // Trimmed, without control characters, and at most `max_bytes` long.
  std::string text(size_t max_bytes) const;
  // The index of the matching name.
  int choice(const Names& names) const;

  bool boolean_or(bool fallback) const { return absent() ? fallback : boolean(); }
  int integer_or(int fallback, int lowest, int highest) const {
    return absent() ? fallback : integer(lowest, highest);
  }
  int choice_or(int fallback, const Names& names) const {
    return absent() ? fallback : choice(names);
  }

  // Throws "<path>: <problem>".
  [[noreturn]] void fail(const std::string& problem) const;

 private:
  Reader child(const Value& value, std::string_view key) const;
  const Object& table() const;
  [[noreturn]] void fail_for(std::string_view key, const std::string& problem) const;
  std::string located(const std::string& problem) const;
  [[noreturn]] void mismatch(const std::string& expected, bool right_type) const;

  const Value* value_;
  Source source_;
  std::string path_;
  const Value* table_ = nullptr;  // That holds `key_`, or lacks it.
  std::string key_;
};

// The index of the name that matches `text` as `same_name` does.
std::optional<int> find_name(const Reader::Names& names, std::string_view text);

// A card set may tag a value with where it comes from, as in `off.house = 2`.
inline const Reader::Names kOrigins = {"rulebook", "ruling", "house"};
inline bool is_origin(std::string_view key) { return find_name(kOrigins, key).has_value(); }

// Reads the "version" key of a stored format. Call it before `only`, so that a file from a newer
// release is named as such and not by a key that is new.
int check_format_version(const Reader& document, int newest);

}  // namespace tacta
