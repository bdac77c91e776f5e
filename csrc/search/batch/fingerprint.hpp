// A 64-bit hash of a few kilobytes, in a loop that compilers turn into vector code.
#pragma once

#include <vector>

#include "core/cpu.hpp"
#include "core/hash.hpp"
#include "core/random.hpp"

namespace tacta::search {

// It is NH (Black, Halevi, Krawczyk, Krovetz and Rogaway, 1999) under two keys. Two inputs collide
// under each with a chance of 2^-32 at most.
class Fingerprint {
 public:
  // An input is a whole number of these.
  static constexpr size_t kBlockBytes = 128;

  explicit Fingerprint(size_t bytes)
      : words_((bytes + kBlockBytes - 1) / kBlockBytes * kBlockBytes / sizeof(uint32_t)),
        keys_(2 * words_) {
    Rng rng(0);
    for (uint32_t& key : keys_) key = static_cast<uint32_t>(rng.next());
  }

  size_t words() const { return words_; }
  Hasher of(const uint32_t* input) const { return fast_ ? quickly(input) : plainly(input); }

 private:
  TACTA_FAST_PATH Hasher quickly(const uint32_t* input) const { return plainly(input); }

  Hasher plainly(const uint32_t* input) const {
    const size_t half = words_ / 2;
    const auto product = [&](size_t at, const uint32_t* keys) {
      return uint64_t{input[at] + keys[at]} * (input[half + at] + keys[half + at]);
    };
    uint64_t first = 0, second = 0;
    for (size_t at = 0; at < half; ++at) {
      first += product(at, keys_.data());
      second += product(at, keys_.data() + words_);
    }
    return Hasher().add(first, second);
  }

  const bool fast_ = best_path() != CodePath::kPortable;
  size_t words_;
  std::vector<uint32_t> keys_;
};

}  // namespace tacta::search
