// Numbers and Value trees as few bits, six to a character that is safe in a URL. Stored codes are
// made of these, so nothing here may change: docs/saves.md has the format.
#pragma once

#include "core/values/value.hpp"

namespace tacta {

inline constexpr std::string_view kPackedCharacters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

class Packer {
 public:
  void bits(uint64_t value, int count);
  void number(uint64_t value);
  void tree(const Value& value);
  // With zeros to fill the last character.
  std::string finished() const;

 private:
  void text(const std::string& bytes);

  std::vector<uint8_t> sixes_;
  size_t written_ = 0;
};

// Each call throws FormatError, with a message that starts with "code", if the bits make no sense.
class Unpacker {
 public:
  // `characters` are of kPackedCharacters, and must outlive it.
  explicit Unpacker(std::string_view characters) : characters_(characters) {}

  uint64_t bits(int count);
  uint64_t number();
  Value tree(int depth = 0);
  bool is_at_end() const { return left() < 6; }

 private:
  size_t left() const { return 6 * characters_.size() - read_; }
  std::string text();

  std::string_view characters_;
  size_t read_ = 0;
};

}  // namespace tacta
