// What the network has said, so that no position is asked twice.
#pragma once

#include <unordered_map>
#include <vector>

#include "search/guide.hpp"

namespace tacta::search {

// Without priors or values, that part is left to the game's guide.
struct Answer {
  std::vector<float> priors;  // Of the legal actions.
  Returns values;             // Clockwise from the mover.
  bool has_priors = false;
  bool has_values = false;
  bool lasts = false;  // If not, it is forgotten before the next batch is asked.
};

// Any number of threads may `find`, while none does anything else.
class Answers {
 public:
  explicit Answers(size_t limit) : limit_(limit) {}

  const Answer* find(uint64_t key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? nullptr : &found->second;
  }

  // An answer to fill in, for a key that is new.
  Answer& add(uint64_t key, size_t moves) {
    const size_t size = kEntryBytes + moves * sizeof(float);
    const bool lasts = size <= limit_ - bytes_;
    if (!lasts) passing_.push_back(key);
    Answer& answer =
        by_key_.emplace(key, Answer{std::vector<float>(moves), {}, false, false, lasts})
            .first->second;
    bytes_ += lasts ? size : 0;
    return answer;
  }

  void forget_passing() {
    for (uint64_t key : passing_) by_key_.erase(key);
    passing_.clear();
  }

  size_t bytes() const { return bytes_; }

 private:
  // With its key, its link, its buckets and the allocator's headers.
  static constexpr size_t kEntryBytes = sizeof(Answer) + 72;

  size_t limit_;
  size_t bytes_ = 0;
  std::unordered_map<uint64_t, Answer> by_key_;
  std::vector<uint64_t> passing_;
};

}  // namespace tacta::search
