// The project's generator. The standard distributions and std::shuffle differ between platforms,
// and saves replay from a seed, so nothing here may ever change its output.
#pragma once

#include <cstdint>
#include <utility>

#include "core/hash.hpp"

namespace tacta {

// SplitMix64: eight bytes of state, which keeps game states small.
class Rng {
 public:
  constexpr Rng() = default;
  constexpr explicit Rng(uint64_t seed) : state_(mix(seed)) {}
  // One of many independent streams of a seed, such as one for each playout.
  constexpr Rng(uint64_t seed, uint64_t stream) : state_(Hasher().add(seed, stream).value()) {}

  constexpr uint64_t next() { return mix(state_ += kGoldenGamma); }

  // A number in [0, bound). The bias is under bound / 2^32, so there is no rejection loop.
  constexpr uint32_t below(uint32_t bound) {
    return static_cast<uint32_t>((next() >> 32) * bound >> 32);
  }

  // A number in [0, 1).
  constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24f; }

  template <class T>
  constexpr void shuffle(T* items, int count) {
    for (int last = count - 1; last > 0; --last) std::swap(items[last], items[below(last + 1)]);
  }

 private:
  uint64_t state_ = 0;
};

}  // namespace tacta
