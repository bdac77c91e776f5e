// Memory for a tree: taken piece by piece up to a limit, and freed all at once.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "core/spare_blocks.hpp"

namespace tacta::search {

// It never throws, so the threads of a pool may use it.
class Arena {
 public:
  Arena(size_t limit, size_t block_bytes) : limit_(limit), block_bytes_(block_bytes) {}
  ~Arena() {
    while (last_) {
      Block* const block = std::exchange(last_, last_->previous);
      give_back_block(block, block->bytes);
    }
  }
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  // Null at the limit, or when the system has no more.
  template <class T>
  T* allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && sizeof(T) % alignof(Block) == 0);
    const size_t size = count * sizeof(T);
    if (size > spare_.size() && !grow(size)) return nullptr;
    T* const items = reinterpret_cast<T*>(spare_.data());
    spare_ = spare_.subspan(size);
    std::uninitialized_value_construct_n(items, count);
    return items;
  }

  size_t bytes() const { return bytes_; }
  // Whether the system has refused a block.
  bool is_starved() const { return starved_; }

 private:
  struct alignas(8) Block {
    Block* previous;
    size_t bytes;
  };

  bool grow(size_t least) {
    const size_t size = std::max(least, std::min(block_bytes_ - sizeof(Block), limit_ - bytes_));
    if (size > limit_ - bytes_) return false;
    void* const memory = take_block(sizeof(Block) + size);
    starved_ |= !memory;
    if (!memory) return false;
    last_ = new (memory) Block{last_, sizeof(Block) + size};
    spare_ = {reinterpret_cast<std::byte*>(last_ + 1), size};
    bytes_ += size;
    return true;
  }

  size_t limit_;
  size_t block_bytes_;
  size_t bytes_ = 0;
  bool starved_ = false;
  Block* last_ = nullptr;
  std::span<std::byte> spare_;
};

}  // namespace tacta::search
