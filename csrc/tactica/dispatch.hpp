// Runs hot code on the fast path if the processor has one.
#pragma once

#include "core/cpu.hpp"
#include "tactica/war.hpp"

namespace tacta::tactica {

// `work` gets a War of its own, whose `facts` and `bmi2` the compiler can see are constant.
template <class Work>
TACTA_FAST_PATH auto on_fast_path(const War& shared, Work work) {
  War war = shared;
  war.facts = nullptr;
  war.bmi2 = TACTA_HAS_FAST_PATH;
  return work(war);
}

template <class Work>
auto dispatch(const War& shared, Work work) {
  if (TACTA_HAS_FAST_PATH && shared.rules.fast_path) return on_fast_path(shared, work);
  War war = shared;
  return work(war);
}

}  // namespace tacta::tactica
