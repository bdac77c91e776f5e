// The operations of plain.hpp on any x86-64.
#pragma once

#include <emmintrin.h>

#include <cstdint>
#include <cstring>

#include "core/bits.hpp"

namespace tacta::sse2 {

using Shorts = __m128i;
using Ints = __m128i;

TACTA_INLINE Shorts load(const void* from) {
  return _mm_loadu_si128(static_cast<const __m128i*>(from));
}
TACTA_INLINE Shorts spread(int16_t number) { return _mm_set1_epi16(number); }
TACTA_INLINE Shorts spread_pair(const int16_t* pair) {
  int32_t both;
  std::memcpy(&both, pair, sizeof both);
  return _mm_set1_epi32(both);
}
TACTA_INLINE Shorts add(Shorts a, Shorts b) { return _mm_add_epi16(a, b); }
TACTA_INLINE Shorts subtract(Shorts a, Shorts b) { return _mm_sub_epi16(a, b); }
TACTA_INLINE Shorts least(Shorts a, Shorts b) { return _mm_min_epi16(a, b); }
TACTA_INLINE Shorts most(Shorts a, Shorts b) { return _mm_max_epi16(a, b); }
TACTA_INLINE Shorts magnitude(Shorts a) { return _mm_max_epi16(a, subtract(spread(0), a)); }
TACTA_INLINE Shorts if_equal(Shorts a, Shorts b, Shorts kept) {
  return _mm_and_si128(_mm_cmpeq_epi16(a, b), kept);
}
TACTA_INLINE uint32_t bits_above(Shorts low, Shorts high, int8_t bound) {
  return _mm_movemask_epi8(_mm_cmpgt_epi8(_mm_packs_epi16(low, high), _mm_set1_epi8(bound)));
}
TACTA_INLINE uint32_t pairs_in_use(Shorts a) {
  return 15 ^ _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(a, spread(0))));
}
TACTA_INLINE Ints add_products(Ints sums, Shorts a, Shorts b) {
  return _mm_add_epi32(sums, _mm_madd_epi16(a, b));
}

}  // namespace tacta::sse2
