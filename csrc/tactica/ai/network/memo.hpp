// What one search has already worked out about the units on the field. It meets the same field
// again and again, with other cards in the hands, and the units are most of the network's work.
#pragma once

#include <algorithm>
#include <cassert>
#include <vector>

#include "tactica/ai/network/row.hpp"

namespace tacta::tactica {

// It serves one network and one set of rules. A new entry pushes out the one in its place.
class Memo {
 public:
  // Writes `Count` cells as `work(cells)` does. `key` is a hash of all that they depend on.
  template <int Count, class Work>
  void recall(uint64_t key, int16_t* cells, Work work) {
    static_assert(Count <= kUnitInputs);
    if (misses_ >= entries_.size() && entries_.size() < kMaxEntries) grow();
    Entry& entry = entry_for(key);
    if (entry.key == key) {
      assert((work(cells), std::equal(cells, cells + Count, entry.cells)));
      std::copy_n(entry.cells, Count, cells);
      return;
    }
    work(cells);
    ++misses_;
    entry.key = key;
    std::copy_n(cells, Count, entry.cells);
  }

 private:
  struct Entry {
    uint64_t key;
    int16_t cells[kUnitInputs];
  };

  static constexpr size_t kMinEntries = 16, kMaxEntries = 8192;  // Under a megabyte.

  Entry& entry_for(uint64_t key) { return entries_[key & (entries_.size() - 1)]; }
  // With use, so that a short search does not pay for a long one's table.
  void grow();

  std::vector<Entry> entries_;
  size_t misses_ = 0;
};

}  // namespace tacta::tactica
