// Vectors as arrays: for other processors, and as the definition that the tests hold the rest to.
// Arithmetic wraps around.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace tacta::plain {

using Shorts = std::array<int16_t, 8>;
using Ints = std::array<int32_t, 4>;

template <class Vector, class Lane>
Vector by_lane(Lane lane) {
  Vector result;
  for (int i = 0; i < std::ssize(result); ++i) {
    result[i] = static_cast<typename Vector::value_type>(lane(i));
  }
  return result;
}

inline Shorts load(const void* from) {
  Shorts loaded;
  std::memcpy(&loaded, from, sizeof loaded);
  return loaded;
}
inline Shorts spread(int16_t number) {
  return by_lane<Shorts>([&](int) { return number; });
}
inline Shorts spread_pair(const int16_t* pair) {
  return by_lane<Shorts>([&](int i) { return pair[i % 2]; });
}
inline Shorts add(Shorts a, Shorts b) {
  return by_lane<Shorts>([&](int i) { return a[i] + b[i]; });
}
inline Shorts subtract(Shorts a, Shorts b) {
  return by_lane<Shorts>([&](int i) { return a[i] - b[i]; });
}
inline Shorts least(Shorts a, Shorts b) {
  return by_lane<Shorts>([&](int i) { return std::min(a[i], b[i]); });
}
inline Shorts most(Shorts a, Shorts b) {
  return by_lane<Shorts>([&](int i) { return std::max(a[i], b[i]); });
}
inline Shorts magnitude(Shorts a) {
  return by_lane<Shorts>([&](int i) { return std::abs(a[i]); });
}
// `kept` where the other two are equal, and else 0.
inline Shorts if_equal(Shorts a, Shorts b, Shorts kept) {
  return by_lane<Shorts>([&](int i) { return a[i] == b[i] ? kept[i] : 0; });
}

// A bit for each of 16 lanes that, limited to a byte's range, is above `bound`.
inline uint32_t bits_above(Shorts low, Shorts high, int8_t bound) {
  uint32_t bits = 0;
  for (int i = 0; i < 16; ++i) {
    bits |= uint32_t{std::min<int>((i < 8 ? low : high)[i % 8], 127) > bound} << i;
  }
  return bits;
}

// A bit for each of the four pairs that is not all zero.
inline uint32_t pairs_in_use(Shorts a) {
  uint32_t bits = 0;
  for (int i = 0; i < 4; ++i) bits |= uint32_t{a[2 * i] || a[2 * i + 1]} << i;
  return bits;
}

// Adds two neighbouring products to each sum.
inline Ints add_products(Ints sums, Shorts a, Shorts b) {
  return by_lane<Ints>(
      [&](int i) { return int64_t{sums[i]} + a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]; });
}

}  // namespace tacta::plain
