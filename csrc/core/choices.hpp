// The legal moves of many positions, end to end.
#pragma once

#include <algorithm>
#include <span>

#include "core/types.hpp"

namespace tacta {

// The caller's arrays. Position i has the moves from offsets[i] up to offsets[i + 1].
struct ChoiceArrays {
  Action* actions;
  float* features;   // A row for each move.
  int64_t* offsets;  // One for each position, and then the count of all moves.
  int64_t* rows;     // The position of each move.

  // Writes all of one position but its features.
  void write(size_t row, int64_t offset, std::span<const Action> legal) const {
    std::ranges::copy(legal, actions + offset);
    std::fill_n(rows + offset, legal.size(), static_cast<int64_t>(row));
    if (row == 0) offsets[0] = 0;
    offsets[row + 1] = offset + std::ssize(legal);
  }
};

// One position's legal actions, so that they are listed once. The rare list that is too long for
// it is not kept.
class KeptActions {
 public:
  void keep(std::span<const Action> legal) {
    count_ = static_cast<int>(legal.size());
    if (is_whole()) std::ranges::copy(legal, actions_);
  }

  int count() const { return count_; }
  bool is_whole() const { return count_ <= kRoom; }
  std::span<const Action> whole() const { return {actions_, static_cast<size_t>(count_)}; }

 private:
  static constexpr int kRoom = 127;

  int count_ = 0;
  Action actions_[kRoom];
};

}  // namespace tacta
