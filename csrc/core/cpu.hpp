// The choice, at run time, between portable code and code for newer x86 processors.
//
// A hot loop is written once and wrapped twice: plainly, and in a function marked TACTA_FAST_PATH.
// The mark inlines everything that the function calls and compiles it with AVX2, BMI and POPCNT.
// Clang needs help with that: see `tacta_inlined` in cmake/folders.cmake.
// No file gets extra compiler flags, so no such instruction can leak into a shared inline function.
#pragma once

#if defined(__x86_64__) && (defined(__GNUC__) || defined(__clang__)) && !defined(_MSC_VER)
#define TACTA_HAS_FAST_PATH 1
#define TACTA_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TACTA_FAST_PATH TACTA_AVX2 __attribute__((flatten))
#elif defined(_M_X64) && !defined(__clang__) && !defined(_M_ARM64EC)
// MSVC takes any intrinsic anywhere, and needs no mark.
#define TACTA_HAS_FAST_PATH 1
#define TACTA_AVX2 __forceinline
#define TACTA_FAST_PATH
#else
#define TACTA_HAS_FAST_PATH 0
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

// Whether TACTA_FAST_PATH functions may run. The environment variable TACTA_PORTABLE=1 says no.
// A game asks once, when it is made.
bool fast_path_available();

}  // namespace tacta
