// The operations of plain.hpp on 64-bit Arm.
#pragma once

#include <arm_neon.h>

#include <cstdint>
#include <cstring>

#include "core/bits.hpp"

namespace tacta::neon {

using Shorts = int16x8_t;
using Ints = int32x4_t;

TACTA_INLINE Shorts load(const void* from) {
  return vreinterpretq_s16_u8(vld1q_u8(static_cast<const uint8_t*>(from)));
}
TACTA_INLINE Shorts spread(int16_t number) { return vdupq_n_s16(number); }
TACTA_INLINE Shorts spread_pair(const int16_t* pair) {
  int32_t both;
  std::memcpy(&both, pair, sizeof both);
  return vreinterpretq_s16_s32(vdupq_n_s32(both));
}
// As unsigned lanes, since compilers take the signed forms never to overflow.
TACTA_INLINE Shorts add(Shorts a, Shorts b) {
  return vreinterpretq_s16_u16(vaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
TACTA_INLINE Shorts subtract(Shorts a, Shorts b) {
  return vreinterpretq_s16_u16(vsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
TACTA_INLINE Shorts least(Shorts a, Shorts b) { return vminq_s16(a, b); }
TACTA_INLINE Shorts most(Shorts a, Shorts b) { return vmaxq_s16(a, b); }
TACTA_INLINE Shorts magnitude(Shorts a) { return vabsq_s16(a); }
TACTA_INLINE Shorts if_equal(Shorts a, Shorts b, Shorts kept) {
  return vandq_s16(vreinterpretq_s16_u16(vceqq_s16(a, b)), kept);
}
TACTA_INLINE uint32_t bits_above(Shorts low, Shorts high, int8_t bound) {
  const uint8x16_t above = vcgtq_s8(vqmovn_high_s16(vqmovn_s16(low), high), vdupq_n_s8(bound));
  const uint8x16_t bits = vandq_u8(above, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
}
TACTA_INLINE uint32_t pairs_in_use(Shorts a) {
  const uint32x4_t pairs = vreinterpretq_u32_s16(a);
  return vaddvq_u32(vandq_u32(vtstq_u32(pairs, pairs), uint32x4_t{1, 2, 4, 8}));
}
TACTA_INLINE Ints add_products(Ints sums, Shorts a, Shorts b) {
  const Ints low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
  return vaddq_s32(sums, vpaddq_s32(low, vmull_high_s16(a, b)));
}

}  // namespace tacta::neon
