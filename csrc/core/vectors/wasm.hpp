// The operations of plain.hpp in WebAssembly, built with -msimd128.
#pragma once

#include <wasm_simd128.h>

#include <cstdint>

#include "core/bits.hpp"

namespace tacta::wasm {

using Shorts = v128_t;
using Ints = v128_t;

TACTA_INLINE Shorts load(const void* from) { return wasm_v128_load(from); }
TACTA_INLINE Shorts spread(int16_t number) { return wasm_i16x8_splat(number); }
TACTA_INLINE Shorts spread_pair(const int16_t* pair) { return wasm_v128_load32_splat(pair); }
TACTA_INLINE Shorts add(Shorts a, Shorts b) { return wasm_i16x8_add(a, b); }
TACTA_INLINE Shorts subtract(Shorts a, Shorts b) { return wasm_i16x8_sub(a, b); }
TACTA_INLINE Shorts least(Shorts a, Shorts b) { return wasm_i16x8_min(a, b); }
TACTA_INLINE Shorts most(Shorts a, Shorts b) { return wasm_i16x8_max(a, b); }
TACTA_INLINE Shorts magnitude(Shorts a) { return wasm_i16x8_abs(a); }
TACTA_INLINE Shorts if_equal(Shorts a, Shorts b, Shorts kept) {
  return wasm_v128_and(wasm_i16x8_eq(a, b), kept);
}
TACTA_INLINE uint32_t bits_above(Shorts low, Shorts high, int8_t bound) {
  const v128_t bytes = wasm_i8x16_narrow_i16x8(low, high);
  return wasm_i8x16_bitmask(wasm_i8x16_gt(bytes, wasm_i8x16_splat(bound)));
}
TACTA_INLINE uint32_t pairs_in_use(Shorts a) {
  return wasm_i32x4_bitmask(wasm_i32x4_ne(a, spread(0)));
}
TACTA_INLINE Ints add_products(Ints sums, Shorts a, Shorts b) {
  return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
}

}  // namespace tacta::wasm
