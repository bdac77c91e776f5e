// The overlap test for 32 rectangles at once, rounded to 16 bits. It gives a sure answer for most,
// and leaves those within a rounding error of touching to the exact test.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/bits.hpp"
#include "core/cpu.hpp"
#include "core/vectors/vectors.hpp"
#include "geometry/overlap.hpp"

#if TACTA_HAS_FAST_PATH
#include <immintrin.h>
#endif

namespace tacta::geometry {

inline constexpr int kBlock = 32;

// Rounded poses count in steps, as fine as they can be with every reach, and every footprint's
// distance from its card, under kSpanSteps. For the built-in cards a step is 0.09 units.
inline constexpr int kSpanSteps = 4096;
// Far coordinates wrap around, which can add hits but never hide one. While every card's centre is
// within this many steps of the origin, no difference can wrap to within a reach.
inline constexpr int kUnwrappedSteps = (65'536 - 2 * kSpanSteps) / 2 - 8;

// Rounding down moves a difference on a diagonal by under 2 steps, and a reach by under 1. So the
// depth in steps is less than 2 above the true depth, and less than 3 below it.
inline constexpr int8_t kMaybeAbove = -3;
inline constexpr int8_t kSureAbove = 1;
inline constexpr int8_t kNeverSure = 127;

struct RoundedPose {
  int16_t x, y;
  int orientation;
};

// An OverlapTest, of one rectangle against many, with its reaches in steps.
class RoundedTest : public OverlapTest {
 public:
  using Steps = int16_t[4][4];  // By axis, then by the other one's orientation.

  // The same for vectors with no byte shuffle. Along x and y, both slanting orientations reach
  // equally far, and along the diagonals both upright ones. The other two differ from that.
  struct alignas(16) Spread {
    int16_t shared[8], first[8], second[8];
  };
  using Spreads = Spread[4];  // By axis.

  RoundedTest(const Sizes& sizes, int own_margin, int other_margin)
      : OverlapTest(sizes, own_margin, other_margin) {
    const Exact span = 2 * (sizes.height + own_margin + other_margin) * kUnit;
    while (span >> shift_ >= kSpanSteps) ++shift_;
    for (int own = 0; own < 4; ++own) {
      for (int index = 0; index < 4; ++index) {
        for (int axis = 0; axis < 4; ++axis) {
          steps_[own][axis][index] = to_steps(reach(own, index)[axis]);
        }
      }
      for (int axis = 0; axis < 4; ++axis) {
        const int16_t* const reach = steps_[own][axis];
        const int first = axis / 2;
        Spread& spread = spreads_[own][axis];
        std::ranges::fill(spread.shared, reach[first ^ 1]);
        std::ranges::fill(spread.first, reach[first] - reach[first ^ 1]);
        std::ranges::fill(spread.second, reach[first + 2] - reach[first ^ 1]);
      }
    }
  }

  int16_t to_steps(Exact length) const { return static_cast<int16_t>(length >> shift_); }
  bool may_wrap(const Pose& card) const {
    return std::max(std::abs(card.centre.x), std::abs(card.centre.y)) >> shift_ > kUnwrappedSteps;
  }
  RoundedPose rounded(const Pose& pose) const {
    return {to_steps(pose.centre.x), to_steps(pose.centre.y), orientation_of(pose.turn)};
  }
  // To the nearest step, so that adding it to a rounded pose is out by half a step more at most.
  RoundedPose rounded_offset(Point offset, Turn turn) const {
    const Exact half = Exact{1} << shift_ >> 1;
    return rounded({offset + Point{half, half}, turn});
  }
  const Steps& steps(RoundedPose own) const { return steps_[own.orientation]; }
  const Spreads& spreads(RoundedPose own) const { return spreads_[own.orientation]; }

 private:
  int shift_ = 0;
  Steps steps_[4];
  Spreads spreads_[4];
};

// An orientation as the indices of two bytes, ready for a byte shuffle.
constexpr int16_t coded_orientation(int orientation) {
  return static_cast<int16_t>(orientation * 0x0202 + 0x0100);
}

template <int Count>
struct RoundedPoses {
  int16_t x[Count];
  int16_t y[Count];
  int16_t orientation[Count];

  void set(size_t index, RoundedPose pose) {
    x[index] = pose.x;
    y[index] = pose.y;
    orientation[index] = coded_orientation(pose.orientation);
  }
  RoundedPose at(size_t index) const { return {x[index], y[index], orientation[index] >> 1 & 3}; }
};

// A bit for each rectangle. `maybe` includes `sure`.
struct Hits {
  uint32_t sure = 0;
  uint32_t maybe = 0;
};

// From `count` before its middle, it caps the depths of all rectangles but the first `count`.
inline constexpr int kMaxRounded = 256;
inline constexpr auto kDepthCaps = [] {
  std::array<int16_t, 2 * kMaxRounded> caps{};
  for (int index = 0; index < 2 * kMaxRounded; ++index)
    caps[index] = index < kMaxRounded ? kNeverSure : -128;
  return caps;
}();

struct Portable {
  static constexpr CodePath kPath = CodePath::kPortable;

  // Only the rectangles in `wanted` are answered for.
  template <int Count>
  TACTA_INLINE static Hits test_block(const RoundedPoses<Count>& poses, int first, uint32_t wanted,
                                      RoundedPose pose, const RoundedTest& test, int8_t sure_above,
                                      int8_t maybe_above = kMaybeAbove) {
    static_assert(Count % kBlock == 0);
    const Shorts x = vectors::spread(pose.x);
    const Shorts y = vectors::spread(pose.y);
    Hits hits;
    for (int half = 0; half < kBlock && wanted >> half; half += 16) {
      const Shorts low = depths(poses, first + half, x, y, test.spreads(pose));
      const Shorts high = depths(poses, first + half + 8, x, y, test.spreads(pose));
      hits.sure |= vectors::bits_above(low, high, sure_above) << half;
      hits.maybe |= vectors::bits_above(low, high, maybe_above) << half;
    }
    return {hits.sure & wanted, hits.maybe & wanted};
  }

  // For the first `count` rectangles together: its bits only say whether there are any.
  template <int Count>
  TACTA_INLINE static Hits test_all(const RoundedPoses<Count>& poses, int count, RoundedPose pose,
                                    const RoundedTest& test, int8_t sure_above) {
    using namespace vectors;
    const Shorts x = spread(pose.x);
    const Shorts y = spread(pose.y);
    const int16_t* const caps = &kDepthCaps[kMaxRounded - count];
    Shorts deepest = spread(-128);
    for (ptrdiff_t first = 0; first < count; first += 8) {
      const Shorts depth = depths(poses, first, x, y, test.spreads(pose));
      deepest = most(deepest, least(depth, load(caps + first)));
    }
    return {bits_above(deepest, deepest, sure_above), bits_above(deepest, deepest, kMaybeAbove)};
  }

  TACTA_INLINE static int nth_bit(uint64_t bits, int rank) { return nth_set_bit(bits, rank); }

 private:
  using Shorts = vectors::Shorts;

  template <int Axis>
  TACTA_INLINE static Shorts along(Shorts distance, const RoundedTest::Spreads& reaches,
                                   Shorts turn) {
    using namespace vectors;
    const RoundedTest::Spread& reach = reaches[Axis];
    const Shorts first = if_equal(turn, spread(coded_orientation(Axis / 2)), load(reach.first));
    const Shorts second =
        if_equal(turn, spread(coded_orientation(Axis / 2 + 2)), load(reach.second));
    return subtract(add(add(first, second), load(reach.shared)), magnitude(distance));
  }

  // A diagonal may wrap, but only where x or y already says that the two are apart.
  template <int Count>
  TACTA_INLINE static Shorts depths(const RoundedPoses<Count>& poses, ptrdiff_t first, Shorts own_x,
                                    Shorts own_y, const RoundedTest::Spreads& reaches) {
    using namespace vectors;
    const Shorts x = subtract(load(poses.x + first), own_x);
    const Shorts y = subtract(load(poses.y + first), own_y);
    const Shorts turn = load(poses.orientation + first);
    return least(
        least(along<0>(x, reaches, turn), along<1>(y, reaches, turn)),
        least(along<2>(add(x, y), reaches, turn), along<3>(subtract(x, y), reaches, turn)));
  }
};

#if TACTA_HAS_FAST_PATH
struct Avx2 {
  static constexpr CodePath kPath = CodePath::kAvx2;

  template <int Count>
  TACTA_AVX2 static Hits test_block(const RoundedPoses<Count>& poses, int first, uint32_t wanted,
                                    RoundedPose pose, const RoundedTest& test, int8_t sure_above,
                                    int8_t maybe_above = kMaybeAbove) {
    const __m256i x = _mm256_set1_epi16(pose.x);
    const __m256i y = _mm256_set1_epi16(pose.y);
    const RoundedTest::Steps& reach = test.steps(pose);
    const __m256i low = depths(poses, first, x, y, reach);
    const __m256i high = wanted >> 16 ? depths(poses, first + 16, x, y, reach) : low;
    const __m256i depth = _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
    return {above(depth, sure_above) & wanted, above(depth, maybe_above) & wanted};
  }

  template <int Count>
  TACTA_AVX2 static Hits test_all(const RoundedPoses<Count>& poses, int count, RoundedPose pose,
                                  const RoundedTest& test, int8_t sure_above) {
    const __m256i x = _mm256_set1_epi16(pose.x);
    const __m256i y = _mm256_set1_epi16(pose.y);
    const int16_t* const caps = &kDepthCaps[kMaxRounded - count];
    __m256i deepest = _mm256_min_epi16(depths(poses, 0, x, y, test.steps(pose)), load(caps));
    for (ptrdiff_t first = 16; first < count; first += 16) {
      const __m256i depth = depths(poses, first, x, y, test.steps(pose));
      deepest = _mm256_max_epi16(deepest, _mm256_min_epi16(depth, load(caps + first)));
    }
    const __m256i bytes = _mm256_packs_epi16(deepest, deepest);
    return {above(bytes, sure_above), above(bytes, kMaybeAbove)};
  }

  TACTA_AVX2 static int nth_bit(uint64_t bits, int rank) {
    return std::countr_zero(static_cast<uint64_t>(_pdep_u64(uint64_t{1} << rank, bits)));
  }

 private:
  TACTA_AVX2 static __m256i load(const int16_t* poses) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(poses));
  }

  TACTA_AVX2 static uint32_t above(__m256i depth, int8_t bound) {
    return _mm256_movemask_epi8(_mm256_cmpgt_epi8(depth, _mm256_set1_epi8(bound)));
  }

  TACTA_AVX2 static __m256i along(__m256i distance, const int16_t* reach, __m256i orientation) {
    const __m128i four = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(reach));
    return _mm256_sub_epi16(_mm256_shuffle_epi8(_mm256_broadcastq_epi64(four), orientation),
                            _mm256_abs_epi16(distance));
  }

  template <int Count>
  TACTA_AVX2 static __m256i depths(const RoundedPoses<Count>& poses, ptrdiff_t first, __m256i own_x,
                                   __m256i own_y, const RoundedTest::Steps& reach) {
    const __m256i x = _mm256_sub_epi16(load(poses.x + first), own_x);
    const __m256i y = _mm256_sub_epi16(load(poses.y + first), own_y);
    const __m256i turn = load(poses.orientation + first);
    return _mm256_min_epi16(_mm256_min_epi16(along(x, reach[0], turn), along(y, reach[1], turn)),
                            _mm256_min_epi16(along(_mm256_add_epi16(x, y), reach[2], turn),
                                             along(_mm256_sub_epi16(x, y), reach[3], turn)));
  }
};

template <class Work>
TACTA_FAST_PATH auto run_with_avx2(Work& work) {
  return work(Avx2{});
}
#endif

#if TACTA_HAS_WIDE_PATH
// A whole block is one vector.
struct Avx512 {
  static constexpr CodePath kPath = CodePath::kAvx512;

  template <int Count>
  TACTA_AVX512 static Hits test_block(const RoundedPoses<Count>& poses, int first, uint32_t wanted,
                                      RoundedPose pose, const RoundedTest& test, int8_t sure_above,
                                      int8_t maybe_above = kMaybeAbove) {
    const __m512i depth = depths(poses, first, pose, test.steps(pose));
    return {above(wanted, depth, sure_above), above(wanted, depth, maybe_above)};
  }

  template <int Count>
  TACTA_AVX512 static Hits test_all(const RoundedPoses<Count>& poses, int count, RoundedPose pose,
                                    const RoundedTest& test, int8_t sure_above) {
    Hits all = test_block(poses, 0, _bzhi_u32(~0u, count), pose, test, sure_above);
    for (int first = kBlock; first < count; first += kBlock) [[unlikely]] {
      const Hits hits =
          test_block(poses, first, _bzhi_u32(~0u, count - first), pose, test, sure_above);
      all = {all.sure | hits.sure, all.maybe | hits.maybe};
    }
    return all;
  }

  TACTA_AVX512 static int nth_bit(uint64_t bits, int rank) { return Avx2::nth_bit(bits, rank); }

 private:
  // The other kinds compare bytes, which saturate at kNeverSure.
  TACTA_AVX512 static uint32_t above(uint32_t wanted, __m512i depth, int8_t bound) {
    return _mm512_mask_cmpgt_epi16_mask(
        wanted, depth, _mm512_set1_epi16(bound == kNeverSure ? int16_t{INT16_MAX} : bound));
  }

  TACTA_AVX512 static __m512i along(__m512i distance, const int16_t* reach, __m512i orientation) {
    int64_t four;
    std::memcpy(&four, reach, sizeof four);
    return _mm512_sub_epi16(_mm512_shuffle_epi8(_mm512_set1_epi64(four), orientation),
                            _mm512_abs_epi16(distance));
  }

  template <int Count>
  TACTA_AVX512 static __m512i depths(const RoundedPoses<Count>& poses, ptrdiff_t first,
                                     RoundedPose own, const RoundedTest::Steps& reach) {
    const __m512i x =
        _mm512_sub_epi16(_mm512_loadu_si512(poses.x + first), _mm512_set1_epi16(own.x));
    const __m512i y =
        _mm512_sub_epi16(_mm512_loadu_si512(poses.y + first), _mm512_set1_epi16(own.y));
    const __m512i turn = _mm512_loadu_si512(poses.orientation + first);
    return _mm512_min_epi16(_mm512_min_epi16(along(x, reach[0], turn), along(y, reach[1], turn)),
                            _mm512_min_epi16(along(_mm512_add_epi16(x, y), reach[2], turn),
                                             along(_mm512_sub_epi16(x, y), reach[3], turn)));
  }
};

template <class Work>
TACTA_WIDE_PATH auto run_with_avx512(Work& work) {
  return work(Avx512{});
}
#endif

// Returns `work(Avx2{})`, compiled for it, or else `work(Portable{})`.
template <class Work>
TACTA_INLINE auto with_vectors([[maybe_unused]] CodePath path, Work work) {
#if TACTA_HAS_FAST_PATH
  if (path != CodePath::kPortable) return run_with_avx2(work);
#endif
  return work(Portable{});
}

// The same, or `work(Avx512{})`. Only work that is mostly overlap tests repays a third copy.
template <class Work>
TACTA_INLINE auto with_wide_vectors(CodePath path, Work work) {
#if TACTA_HAS_WIDE_PATH
  if (path == CodePath::kAvx512) return run_with_avx512(work);
#endif
  return with_vectors(path, work);
}

}  // namespace tacta::geometry
