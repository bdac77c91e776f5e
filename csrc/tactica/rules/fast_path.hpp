// Runs hot code on the fast path if the processor has one. `Handle` is War or const WarView.
#pragma once

#include <type_traits>

#include "core/cpu.hpp"
#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// `work` gets a handle of its own, whose `facts` and `bmi2` the compiler can see are constant.
template <class Handle, class Work>
TACTA_FAST_PATH auto on_fast_path(Handle& shared, Work work) {
  std::remove_const_t<Handle> war = shared;
  if constexpr (std::is_same_v<Handle, War>) war.facts = nullptr;
  war.bmi2 = TACTA_HAS_FAST_PATH;
  return work(war);
}

template <class Handle, class Work>
auto dispatch(Handle& shared, Work work) {
  if (TACTA_HAS_FAST_PATH && shared.rules.path != CodePath::kPortable)
    return on_fast_path(shared, work);
  std::remove_const_t<Handle> war = shared;
  return work(war);
}

template <CodePath Path>
using OnPath = std::integral_constant<CodePath, Path>;

#if TACTA_HAS_WIDE_PATH
template <class Work>
TACTA_WIDE_PATH auto on_wide_path(WarView war, Work work) {
  war.bmi2 = true;
  return work(war, OnPath<CodePath::kAvx512>());
}
#endif

// For work that also gains from AVX-512. It gets the path as a second argument.
template <class Work>
auto dispatch_by_width(const WarView& shared, Work work) {
#if TACTA_HAS_WIDE_PATH
  if (shared.rules.path == CodePath::kAvx512) return on_wide_path(shared, work);
#endif
#if TACTA_HAS_FAST_PATH
  if (shared.rules.path == CodePath::kAvx2) {
    return on_fast_path(shared,
                        [&](const WarView& war) { return work(war, OnPath<CodePath::kAvx2>()); });
  }
#endif
  return work(shared, OnPath<CodePath::kPortable>());
}

}  // namespace tacta::tactica
