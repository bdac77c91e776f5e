// A set of actions.
#pragma once

#include "tactica/rules.hpp"

namespace tacta::tactica {

class Menu {
 public:
  explicit Menu(const Rules& rules) : used_((rules.num_actions() + 63) / 64) {
    std::fill_n(words_, used_ + 1, uint64_t{0});
  }

  void add(Action action) { words_[action >> 6] |= uint64_t{1} << (action & 63); }
  // Adds `start + i` for each member i of `set`.
  void add(Action start, uint32_t set) {
    words_[start >> 6] |= uint64_t{set} << (start & 63);
    words_[(start >> 6) + 1] |= uint64_t{set} >> 1 >> (63 - (start & 63));
  }
  bool contains(Action action) const { return has(words_[action >> 6], action & 63); }

  int size() const {
    int total = 0;
    for (int word = 0; word < used_; ++word) total += count(words_[word]);
    return total;
  }
  // In ascending order; `rank` is below `size()`.
  Action operator[](int rank) const {
    int word = 0;
    for (; rank >= count(words_[word]); ++word) rank -= count(words_[word]);
    return 64 * word + nth_set_bit(words_[word], rank);
  }
  int write(Action* actions) const {
    int total = 0;
    for (int word = 0; word < used_; ++word) {
      for (int index : each(words_[word])) actions[total++] = 64 * word + index;
    }
    return total;
  }

 private:
  uint64_t words_[kMaxActions / 64 + 2];  // A set added to the last used word spills into one more.
  int used_;
};

}  // namespace tacta::tactica
