#include "core/cpu.hpp"

#include <cstdlib>
#include <string_view>

#if TACTA_HAS_FAST_PATH && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace tacta {
namespace {

bool has_avx2() {
#if !TACTA_HAS_FAST_PATH
  return false;
#elif defined(_MSC_VER)
  constexpr int kPopcntXsaveAvx = 1 << 23 | 1 << 27 | 1 << 28,
                kBmiAvx2Bmi2 = 1 << 3 | 1 << 5 | 1 << 8;
  int highest[4], basic[4], extended[4];
  __cpuid(highest, 0);
  __cpuid(basic, 1);
  __cpuidex(extended, 7, 0);
  // The last says that the system saves the wide registers.
  return highest[0] >= 7 && (basic[2] & kPopcntXsaveAvx) == kPopcntXsaveAvx &&
         (extended[1] & kBmiAvx2Bmi2) == kBmiAvx2Bmi2 && (_xgetbv(0) & 6) == 6;
#else
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
}

// VBMI2 is not used. The processors from before it slow their clock down for wide vectors.
bool has_avx512() {
#if TACTA_HAS_WIDE_PATH
  return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2");
#else
  return false;
#endif
}

bool is_set(const char* variable) {
  const char* const value = std::getenv(variable);
  return value && std::string_view(value) == "1";
}

}  // namespace

CodePath best_path() {
  static const bool avx2 = has_avx2(), avx512 = has_avx512();
  if (!avx2 || is_set("TACTA_PORTABLE")) return CodePath::kPortable;
  return avx512 && !is_set("TACTA_NO_AVX512") ? CodePath::kAvx512 : CodePath::kAvx2;
}

}  // namespace tacta
