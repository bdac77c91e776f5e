#include "core/cpu.hpp"

#include <cstdlib>
#include <string_view>

#if TACTA_HAS_FAST_PATH && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace tacta {
namespace {

bool processor_is_new_enough() {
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

}  // namespace

bool fast_path_available() {
  static const bool is_new_enough = processor_is_new_enough();
  const char* portable = std::getenv("TACTA_PORTABLE");
  return is_new_enough && !(portable && std::string_view(portable) == "1");
}

}  // namespace tacta
