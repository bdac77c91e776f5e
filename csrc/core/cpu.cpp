#include "core/cpu.hpp"

#include <cstdlib>
#include <string_view>

namespace tacta {

bool fast_path_available() {
#if TACTA_HAS_FAST_PATH
  const char* portable = std::getenv("TACTA_PORTABLE");
  if (portable && std::string_view(portable) == "1") return false;
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

}  // namespace tacta
