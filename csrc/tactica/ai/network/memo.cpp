#include "tactica/ai/network/memo.hpp"

#include "core/bits.hpp"

namespace tacta::tactica {

TACTA_NOINLINE void Memo::grow() {
  std::vector<Entry> old(std::max(kMinEntries, 2 * entries_.size()));
  old.swap(entries_);
  for (const Entry& entry : old) entry_for(entry.key) = entry;
}

}  // namespace tacta::tactica
