// Where up to 32 pieces stand, kept so that one range test covers sixteen of them.
#pragma once

#include <cstdint>

#include "hex/window.hpp"

namespace tacta::hex {

class Places {
 public:
  static constexpr int kCount = 32;

  Point operator[](int piece) const { return {q_[piece], r_[piece]}; }
  void set(int piece, Point point) {
    q_[piece] = static_cast<int8_t>(point.q);
    r_[piece] = static_cast<int8_t>(point.r);
  }

  // Those of `pieces` (a bit each) at most `range` steps from `centre`. `range` is at most 63.
  TACTA_INLINE uint32_t within(uint32_t pieces, Point centre, int range) const {
#if TACTA_SSE2
    const auto all = [](int byte) { return _mm_set1_epi8(static_cast<char>(byte)); };
    const auto sixteen = [&](int first) {
      const __m128i q = _mm_loadu_si128(reinterpret_cast<const __m128i*>(q_ + first));
      const __m128i r = _mm_loadu_si128(reinterpret_cast<const __m128i*>(r_ + first));
      // |x| <= range exactly when the unsigned byte x + range is at most 2 * range.
      const __m128i across = _mm_add_epi8(q, all(range - centre.q));
      const __m128i down = _mm_add_epi8(r, all(range - centre.r));
      const __m128i slant = _mm_sub_epi8(_mm_add_epi8(across, down), all(range));
      const __m128i most = _mm_max_epu8(_mm_max_epu8(across, down), slant);
      const __m128i close = _mm_cmpeq_epi8(_mm_min_epu8(most, all(2 * range)), most);
      return static_cast<uint32_t>(_mm_movemask_epi8(close)) << first;
    };
    return pieces &
           (sixteen(0) | sixteen(16));  // Whether the second is needed cannot be predicted.
#else
    uint32_t found = 0;
    for (uint64_t rest = pieces; rest;) {
      const int piece = pop_lowest(rest);
      found |= uint32_t{steps_between((*this)[piece], centre) <= range} << piece;
    }
    return found;
#endif
  }

 private:
  int8_t q_[kCount] = {};
  int8_t r_[kCount] = {};
};

}  // namespace tacta::hex
