// 128-bit vectors, which every processor of note has. Code that is written with these needs no
// check at run time. plain.hpp says what each operation does.
#pragma once

#if defined(__wasm_simd128__)
#include "core/vectors/wasm.hpp"
#define TACTA_VECTORS wasm
#elif defined(__SSE2__) || defined(_M_X64)
#include "core/vectors/sse2.hpp"
#define TACTA_VECTORS sse2
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#include "core/vectors/neon.hpp"
#define TACTA_VECTORS neon
#else
#include "core/vectors/plain.hpp"
#define TACTA_VECTORS plain
#endif

namespace tacta {
namespace vectors = TACTA_VECTORS;
}
