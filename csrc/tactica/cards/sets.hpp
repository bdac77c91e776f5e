// Sets of units, seats, walls and cards, each held in the bits of one integer.
#pragma once

#include <bit>
#include <cstdint>

#include "core/bits.hpp"
#include "core/cpu.hpp"
#include "core/random.hpp"

#if TACTA_HAS_FAST_PATH && defined(_MSC_VER)
#include <immintrin.h>
#endif

namespace tacta::tactica {

// A side's units, a bit for each slot.
using Units = uint32_t;
// A side's walls, a bit for each place in its line.
using Walls = uint32_t;
// A heap of one side's cards. Each kind owns a run of bits, one a copy, and n cards of it are the
// run's lowest n bits. So equal heaps are equal numbers, and `&` and `|` take the smaller and the
// larger count of every kind.
using Cards = uint64_t;

// An absent card, slot, seat or team in a byte of the state.
inline constexpr uint8_t kNone = 255;

constexpr uint32_t bit(int index) { return uint32_t{1} << index; }
constexpr bool has(uint64_t set, int index) { return set >> index & 1; }
constexpr int count(uint64_t set) { return std::popcount(set); }
constexpr int lowest(uint64_t set) { return std::countr_zero(set); }
constexpr bool several(uint64_t set) { return set & (set - 1); }

// The first member at or after `start`, wrapping round. The set is not empty.
constexpr int first_from(uint32_t set, int start) {
  const uint32_t later = set >> start << start;
  return lowest(later ? later : set);
}

// for (int slot : each(units))
class Members {
 public:
  constexpr explicit Members(uint64_t set) : rest_(set) {}
  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return Members(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  uint64_t rest_;
};
constexpr Members each(uint64_t set) { return Members(set); }

// A random member of a set that is not empty. `bmi2` changes the speed, never the result.
TACTA_INLINE int random_member(uint64_t set, Rng& rng, [[maybe_unused]] bool bmi2) {
  const int rank = static_cast<int>(rng.below(count(set)));
#if defined(__x86_64__) && defined(__GNUC__)
  // Assembly, because the intrinsic would need every caller marked for BMI2.
  if (bmi2) {
    uint64_t member;
    __asm__ volatile("pdep %2, %1, %0" : "=r"(member) : "r"(uint64_t{1} << rank), "r"(set));
    return lowest(member);
  }
#elif TACTA_HAS_FAST_PATH
  if (bmi2) return lowest(_pdep_u64(uint64_t{1} << rank, set));
#endif
  return nth_set_bit(set, rank);
}

}  // namespace tacta::tactica
