// 64-bit hashing for position keys and for deriving independent random streams.
#pragma once

#include <cstdint>

namespace tacta {

// The SplitMix64 finaliser (Steele, Lea and Flood, 2014): a bijection with full avalanche.
constexpr uint64_t mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

inline constexpr uint64_t kGoldenGamma = 0x9e3779b97f4a7c15;

// Hashes a sequence of integers; their order matters.
class Hasher {
 public:
  template <class... Integers>
  constexpr Hasher& add(Integers... values) {
    ((state_ = mix(state_ + kGoldenGamma + static_cast<uint64_t>(values))), ...);
    return *this;
  }
  constexpr uint64_t value() const { return state_; }

 private:
  uint64_t state_ = 0;
};

// Like Hasher, but no word waits for the one before, which is several times quicker on long input.
class WideHasher {
 public:
  template <class... Integers>
  void add(Integers... values) {
    ((sum_ += mix((salt_ += kGoldenGamma) ^ static_cast<uint64_t>(values) * kSpread)), ...);
  }
  uint64_t value() const { return mix(sum_); }

 private:
  static constexpr uint64_t kSpread = 0xd6e8feb86659fd93;  // Odd, so it loses nothing.
  uint64_t sum_ = 0, salt_ = 0;
};

}  // namespace tacta
