#include "core/values/packing.hpp"

#include <bit>

#include "core/errors.hpp"

namespace tacta {
namespace {

enum Packed { kNull, kFalse, kTrue, kInteger, kReal, kText, kList, kObject };
constexpr int kTypeBits = 3;

}  // namespace

void Packer::bits(uint64_t value, int count) {
  for (int bit = 0; bit < count; ++bit, ++written_) {
    if (written_ % 6 == 0) sixes_.push_back(0);
    sixes_.back() |= static_cast<uint8_t>((value >> bit & 1) << written_ % 6);
  }
}

void Packer::number(uint64_t value) {
  do {
    bits(value, 4);
    value >>= 4;
    bits(value != 0, 1);
  } while (value != 0);
}

void Packer::text(const std::string& bytes) {
  number(bytes.size());
  for (const char byte : bytes) bits(static_cast<uint8_t>(byte), 8);
}

void Packer::tree(const Value& value) {
  if (auto* flag = value.get_if<bool>()) {
    bits(*flag ? kTrue : kFalse, kTypeBits);
  } else if (auto* integer = value.get_if<int64_t>()) {
    bits(kInteger, kTypeBits);
    number(static_cast<uint64_t>(*integer) << 1 ^ static_cast<uint64_t>(*integer >> 63));
  } else if (auto* real = value.get_if<double>()) {
    bits(kReal, kTypeBits);
    bits(std::bit_cast<uint64_t>(*real), 64);
  } else if (auto* bytes = value.get_if<std::string>()) {
    bits(kText, kTypeBits);
    text(*bytes);
  } else if (auto* items = value.get_if<List>()) {
    bits(kList, kTypeBits);
    number(items->size());
    for (const Value& item : *items) tree(item);
  } else if (auto* members = value.get_if<Object>()) {
    bits(kObject, kTypeBits);
    number(members->size());
    for (const Member& member : *members) {
      text(member.key);
      tree(member.value);
    }
  } else {
    bits(kNull, kTypeBits);
  }
}

std::string Packer::finished() const {
  std::string characters;
  for (const uint8_t six : sixes_) characters += kPackedCharacters[six];
  return characters;
}

uint64_t Unpacker::bits(int count) {
  if (left() < static_cast<size_t>(count)) throw FormatError("code: it ends too soon");
  uint64_t value = 0;
  for (int bit = 0; bit < count; ++bit, ++read_) {
    value |= uint64_t{kPackedCharacters.find(characters_[read_ / 6]) >> read_ % 6 & 1} << bit;
  }
  return value;
}

uint64_t Unpacker::number() {
  uint64_t value = 0;
  for (int shift = 0; shift < 64; shift += 4) {
    value |= bits(4) << shift;
    if (!bits(1)) return value;
  }
  throw FormatError("code: a number has over 64 bits");
}

std::string Unpacker::text() {
  std::string bytes;
  for (uint64_t count = number(); count > 0; --count) bytes += static_cast<char>(bits(8));
  return bytes;
}

Value Unpacker::tree(int depth) {
  if (depth > kMaxNesting) {
    throw FormatError("code: nested more than " + std::to_string(kMaxNesting) + " deep");
  }
  switch (const uint64_t type = bits(kTypeBits)) {
    case kFalse:
    case kTrue:
      return type == kTrue;
    case kInteger: {
      const uint64_t folded = number();
      return static_cast<int64_t>(folded >> 1 ^ (0 - (folded & 1)));
    }
    case kReal:
      return std::bit_cast<double>(bits(64));
    case kText:
      return text();
    case kList: {
      List items;
      for (uint64_t count = number(); count > 0; --count) items.push_back(tree(depth + 1));
      return items;
    }
    case kObject: {
      Object members;
      for (uint64_t count = number(); count > 0; --count)
        members.push_back({text(), tree(depth + 1)});
      return members;
    }
    default:
      return {};
  }
}

}  // namespace tacta
