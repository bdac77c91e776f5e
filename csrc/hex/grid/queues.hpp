// Two priority queues of cells. In both, a pushed key is never below the key last advanced to.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tacta::hexgrid {

// Dial's ring of buckets, one for each key: constant time, for small costs.
class BucketQueue {
 public:
  using Distance = uint32_t;

  // Every later key must be within `spread` of the lowest key in the queue.
  void reset(uint64_t key, uint64_t spread) {
    buckets_.resize(std::bit_ceil(static_cast<size_t>(spread) + 1));
    for (auto& bucket : buckets_) bucket.clear();
    mask_ = buckets_.size() - 1;
    key_ = key;
  }

  void push(uint64_t key, int cell) { buckets_[key & mask_].push_back(cell); }

  // Moves on to the lowest key in the queue. False if it is empty.
  bool advance() {
    for (const uint64_t last = key_ + mask_; key_ <= last; ++key_) {
      if (!lowest().empty()) return true;
    }
    return false;
  }

  uint64_t key() const { return key_; }
  std::vector<int>& lowest() { return buckets_[key_ & mask_]; }

 private:
  std::vector<std::vector<int>> buckets_;
  uint64_t mask_ = 0;
  uint64_t key_ = 0;
};

// A radix heap, for any costs: entries are filed by the highest bit where they differ from key().
class RadixQueue {
 public:
  using Distance = uint64_t;

  void reset(uint64_t key, uint64_t /*spread*/) {
    for (auto& shelf : shelves_) shelf.clear();
    lowest_.clear();
    filled_ = 0;
    key_ = key;
  }

  void push(uint64_t key, int cell) {
    if (key == key_) return lowest_.push_back(cell);
    const int shelf = 63 - std::countl_zero(key ^ key_);
    shelves_[shelf].push_back({key, cell});
    filled_ |= uint64_t{1} << shelf;
  }

  bool advance() {
    if (!lowest_.empty()) return true;
    if (filled_ == 0) return false;
    auto& shelf = shelves_[std::countr_zero(filled_)];
    filled_ &= filled_ - 1;
    key_ = shelf.front().key;
    for (const Entry& entry : shelf) key_ = std::min(key_, entry.key);
    for (const Entry& entry : shelf) push(entry.key, entry.cell);  // Always to a lower shelf.
    shelf.clear();
    return true;
  }

  uint64_t key() const { return key_; }
  std::vector<int>& lowest() { return lowest_; }

 private:
  struct Entry {
    uint64_t key;
    int cell;
  };

  std::vector<Entry> shelves_[64];
  std::vector<int> lowest_;
  uint64_t filled_ = 0;
  uint64_t key_ = 0;
};

}  // namespace tacta::hexgrid
