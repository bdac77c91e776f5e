// What the network has said, so that no position is asked twice.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/bits.hpp"
#include "search/arena.hpp"
#include "search/guide.hpp"

namespace tacta::search {

// Without priors or values, that part is left to the game's guide.
struct alignas(8) Answer {  // For an arena, also where pointers have 32 bits.
  std::span<float> priors;  // Of the legal actions.
  Returns values;           // Clockwise from the mover.
  bool has_priors = false;
  bool has_values = false;
  bool lasts = false;  // If not, it is forgotten before the next batch is asked.
};

// Any number of threads may `find`, while none does anything else.
class Answers {
 public:
  explicit Answers(size_t limit) : lasting_(limit) {}

  const Answer* find(uint64_t key) const {
    const Answer* const found = lasting_.find(key);
    return found || !passing_ ? found : passing_->find(key);
  }
  TACTA_INLINE void prefetch(uint64_t key) const { lasting_.prefetch(key); }
  // An answer to fill in, for a key that is new.
  Answer& add(uint64_t key, size_t moves);
  void forget_passing() { passing_.reset(); }

  size_t bytes() const { return lasting_.bytes(); }

 private:
  // Open addressing, at most half full. Keys are hashes already.
  class Table {
   public:
    explicit Table(size_t limit);

    const Answer* find(uint64_t key) const { return entries_[place_of(key)].answer; }
    TACTA_INLINE void prefetch(uint64_t key) const {
      prefetch_bytes(&entries_[key & (entries_.size() - 1)], 1);
    }
    // Null at the limit.
    Answer* add(uint64_t key, size_t moves);
    size_t bytes() const { return bytes_; }

   private:
    struct Entry {
      uint64_t key;
      Answer* answer;
    };
    using Entries = std::vector<Entry, BlockAllocator<Entry>>;

    size_t place_of(uint64_t key) const {
      const size_t mask = entries_.size() - 1;
      size_t place = key & mask;
      while (entries_[place].answer && entries_[place].key != key) place = (place + 1) & mask;
      return place;
    }
    void grow();

    const size_t limit_;
    size_t bytes_ = 0;
    size_t count_ = 0;
    Entries entries_;
    Arena arena_;
  };

  Table lasting_;
  std::optional<Table> passing_;
};

}  // namespace tacta::search
