// One row of the network's inputs, in fixed point.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace tacta::tactica {

// Inputs and activations count in 256ths, and stay within ±8.
inline constexpr int kSignalBits = 8;
inline constexpr int kMaxSignal = 2047;

// The sizes are even, and what a row does not use is 0.
inline constexpr int kUnitInputs = 56, kSideInputs = 100, kWarInputs = 58;
inline constexpr int kMoveInputs = kUnitInputs + 66;

template <int Size>
class Row {
 public:
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((numbers_[size_++] = static_cast<float>(numbers)), ...);
  }
  // An index outside the `count` sets none.
  void add_one_of(int count, int index) {
    if (index >= 0 && index < count) numbers_[size_ + index] = 1;
    size_ += count;
  }

  void write(int16_t* cells) const {
    assert(size_ <= Size);
    for (int index = 0; index < Size; ++index) {
      const auto fixed = static_cast<int32_t>(numbers_[index] * (1 << kSignalBits));
      cells[index] = static_cast<int16_t>(std::clamp(fixed, -kMaxSignal, kMaxSignal));
    }
  }

 private:
  float numbers_[Size]{};
  int size_ = 0;
};

// At most `limit`.
inline float ratio(auto part, auto whole, float limit = 8) {
  return std::min(limit, static_cast<float>(part) / std::max(1.0f, static_cast<float>(whole)));
}

}  // namespace tacta::tactica
