// Memory that one search leaves for the next. After `free`, the C library may return it to the
// system, or not, by what else lies on its heap. If it does, the next search pays a fault for each
// page, which in a virtual machine can be a third of its time.
#pragma once

#include <cstddef>
#include <new>

namespace tacta {

// The most that a process keeps. Anything more is freed.
inline constexpr size_t kMaxSpareBytes = size_t{32} << 20;

// Like `malloc` and `free`, from any thread. A block goes back with the size that was asked for.
void* take_block(size_t bytes) noexcept;
void give_back_block(void* block, size_t bytes) noexcept;

template <class T>
struct BlockAllocator {
  using value_type = T;

  BlockAllocator() = default;
  template <class Other>
  explicit BlockAllocator(const BlockAllocator<Other>&) {}

  static T* allocate(size_t count) {
    void* const block = take_block(count * sizeof(T));
    return block ? static_cast<T*>(block) : throw std::bad_alloc();
  }
  static void deallocate(T* items, size_t count) { give_back_block(items, count * sizeof(T)); }
  bool operator==(const BlockAllocator&) const = default;
};

}  // namespace tacta
