// Bit tricks and compiler hints, in forms that every supported compiler takes.
#pragma once

#include <bit>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#define TACTA_INLINE __forceinline
#define TACTA_NOINLINE __declspec(noinline)
#define TACTA_UNROLL
#else
#define TACTA_INLINE inline __attribute__((always_inline))
#define TACTA_NOINLINE __attribute__((noinline))
#define TACTA_UNROLL _Pragma("GCC unroll 16")
#endif

namespace tacta {

// Asks for memory that will soon be needed. A function that does nothing else must be inlined too,
// or g++ drops its calls as having no effect.
TACTA_INLINE void prefetch_bytes([[maybe_unused]] const void* first, [[maybe_unused]] int count) {
#ifdef __GNUC__
  for (int byte = 0; byte < count; byte += 64)
    __builtin_prefetch(static_cast<const char*>(first) + byte);
#endif
}

// Clears the lowest set bit and returns its index.
TACTA_INLINE int pop_lowest(uint64_t& bits) {
  const int index = std::countr_zero(bits);
  bits &= bits - 1;
  return index;
}

// The index of the set bit that has `rank` set bits below it.
TACTA_INLINE int nth_set_bit(uint64_t bits, int rank) {
  for (; rank > 0; --rank) bits &= bits - 1;
  return std::countr_zero(bits);
}

}  // namespace tacta
