// The hexes within three steps of a centre, as a bitboard of one word. Work on a window costs the
// same on a board of any size.
#pragma once

#include <cstdint>
#include <cstring>

#include "core/bits.hpp"
#include "hex/board.hpp"

// SSE2 is part of every x86-64 processor, so it needs no choice at run time. Emscripten turns it
// into WebAssembly's vectors.
#if (defined(__SSE2__) || defined(_M_X64)) && !defined(TACTA_NO_SSE2)
#define TACTA_SSE2 1
#include <emmintrin.h>
#else
#define TACTA_SSE2 0
#endif

namespace tacta::hex {

inline constexpr int kWindowRadius = 3;

// Seven rows of eight bits. The eighth column catches what a shift pushes over a row's end.
using Window = uint64_t;

constexpr int window_index(Point way) {
  return (way.r + kWindowRadius) * 8 + way.q + kWindowRadius;
}
constexpr Point window_way(int index) {
  return {(index & 7) - kWindowRadius, (index >> 3) - kWindowRadius};
}
// Empty if `way` leads out of the window.
constexpr Window window_bit(Point way) {
  const auto inside = [](int x) { return x >= -kWindowRadius && x <= kWindowRadius; };
  return inside(way.q) && inside(way.r) ? Window{1} << window_index(way) : 0;
}
inline constexpr Window kCentre = window_bit({0, 0});

// The hexes next to any of `hexes`.
constexpr Window neighbours(Window hexes) {
  return hexes << 1 | hexes >> 1 | hexes << 7 | hexes >> 7 | hexes << 8 | hexes >> 8;
}

// The bytes of a board's array around one cell.
class Surroundings {
 public:
  TACTA_INLINE Surroundings(const uint8_t* centre, int stride) {
    const uint8_t* corner = centre - kWindowRadius * (stride + 1);
#if TACTA_SSE2
    const auto row = [&](int index) {
      return _mm_loadl_epi64(reinterpret_cast<const __m128i*>(corner + index * stride));
    };
    pairs_[0] = _mm_unpacklo_epi64(row(0), row(1));
    pairs_[1] = _mm_unpacklo_epi64(row(2), row(3));
    pairs_[2] = _mm_unpacklo_epi64(row(4), row(5));
    pairs_[3] = row(6);
#else
    static_assert(std::endian::native == std::endian::little);
    for (int index = 0; index < 7; ++index) std::memcpy(&rows_[index], corner + index * stride, 8);
#endif
  }

  // The hexes whose byte, under `mask`, equals `value`.
  TACTA_INLINE Window where(uint8_t mask, uint8_t value) const {
#if TACTA_SSE2
    const __m128i masks = _mm_set1_epi8(static_cast<char>(mask));
    const __m128i values = _mm_set1_epi8(static_cast<char>(value));
    const auto pair = [&](int index) {
      const __m128i equal = _mm_cmpeq_epi8(_mm_and_si128(pairs_[index], masks), values);
      return Window{static_cast<uint32_t>(_mm_movemask_epi8(equal))} << 16 * index;
    };
    return (pair(0) | pair(1) | pair(2) | pair(3)) & ~Window{0} >> 8;
#else
    constexpr uint64_t kOnes = 0x0101010101010101, kLow = 0x7f * kOnes;
    Window found = 0;
    for (int index = 0; index < 7; ++index) {
      const uint64_t differs = (rows_[index] & mask * kOnes) ^ value * kOnes;
      const uint64_t zero_bytes = ~(((differs & kLow) + kLow) | differs | kLow) >> 7;
      found |= (zero_bytes * 0x0102040810204080 >> 56) << 8 * index;  // Gathers a bit a byte.
    }
    return found;
#endif
  }

 private:
#if TACTA_SSE2
  __m128i pairs_[4];
#else
  uint64_t rows_[7];
#endif
};

}  // namespace tacta::hex
