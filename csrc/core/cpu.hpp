// The choice, at run time, between portable code and code for newer x86 processors.
//
// A hot loop is written once and wrapped: plainly, and in a function marked TACTA_FAST_PATH. The
// mark inlines everything that the function calls and compiles it with AVX2, BMI and POPCNT. A few
// loops gain from a third wrapper, marked TACTA_WIDE_PATH, with AVX-512.
// Clang needs help with that: see `tacta_inlined` in cmake/folders.cmake.
// No file gets extra compiler flags, so no such instruction can leak into a shared inline function.
#pragma once

#include <cstdint>

#if defined(__x86_64__) && (defined(__GNUC__) || defined(__clang__)) && !defined(_MSC_VER)
#define TACTA_HAS_FAST_PATH 1
#define TACTA_HAS_WIDE_PATH 1
#define TACTA_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TACTA_AVX512 \
  __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")))
#define TACTA_FAST_PATH TACTA_AVX2 __attribute__((flatten))
#define TACTA_WIDE_PATH TACTA_AVX512 __attribute__((flatten))
#elif defined(_M_X64) && !defined(__clang__) && !defined(_M_ARM64EC)
// MSVC takes any intrinsic anywhere, and needs no mark.
#define TACTA_HAS_FAST_PATH 1
#define TACTA_HAS_WIDE_PATH 0
#define TACTA_AVX2 __forceinline
#define TACTA_FAST_PATH
#else
#define TACTA_HAS_FAST_PATH 0
#define TACTA_HAS_WIDE_PATH 0
#define TACTA_FAST_PATH
#endif

// For a large function under a fast path. Clang must be told to inline it; g++ must not, or its
// `flatten` leaves out what that function calls.
#ifdef __clang__
#define TACTA_FLATTENED inline __attribute__((always_inline))
#else
#define TACTA_FLATTENED inline
#endif

namespace tacta {

// A processor that runs one of these also runs those before it.
enum class CodePath : uint8_t { kPortable, kAvx2, kAvx512 };

// The last that this processor runs, unless the environment says TACTA_PORTABLE=1 or
// TACTA_NO_AVX512=1. A game asks once, when it is made.
CodePath best_path();

}  // namespace tacta
