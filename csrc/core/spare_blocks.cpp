#include "core/spare_blocks.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <utility>

namespace tacta {
namespace {

struct Spare {
  Spare* next;
};

// There are eight sizes from each power of two to the next.
struct BlockSize {
  explicit BlockSize(size_t least) {
    const size_t below = std::max(least, size_t{16}) - 1;
    const int shift = static_cast<int>(std::bit_width(below)) - 4;
    bytes = ((below >> shift) + 1) << shift;
    shelf = 8 * shift + static_cast<int>(below >> shift & 7);
  }

  size_t bytes;
  int shelf;
};

// Nobody waits for the shelves, so a fork cannot leave a child waiting for ever.
std::atomic_flag shelves_in_use;
Spare* shelves[8 * std::bit_width(kMaxSpareBytes)];
size_t spare_bytes = 0;

}  // namespace

void* take_block(size_t bytes) noexcept {
  if (bytes > kMaxSpareBytes) return std::malloc(bytes);
  const BlockSize size(bytes);
  Spare* block = nullptr;
  if (!shelves_in_use.test_and_set(std::memory_order_acquire)) {
    if ((block = shelves[size.shelf])) {
      shelves[size.shelf] = block->next;
      spare_bytes -= size.bytes;
    }
    shelves_in_use.clear(std::memory_order_release);
  }
  return block ? block : std::malloc(size.bytes);
}

void give_back_block(void* block, size_t bytes) noexcept {
  if (bytes <= kMaxSpareBytes && !shelves_in_use.test_and_set(std::memory_order_acquire)) {
    const BlockSize size(bytes);
    // When they are full, they start afresh: else sizes that nobody needs now would fill them.
    if (spare_bytes + size.bytes > kMaxSpareBytes) {
      for (Spare*& shelf : shelves) {
        while (shelf) std::free(std::exchange(shelf, shelf->next));
      }
      spare_bytes = 0;
    }
    shelves[size.shelf] = new (block) Spare{shelves[size.shelf]};
    spare_bytes += size.bytes;
    return shelves_in_use.clear(std::memory_order_release);
  }
  std::free(block);
}

}  // namespace tacta
