// The network's layers, in integers, so that every platform gives the same bits.
#pragma once

#include <cstddef>
#include <cstring>

#include "core/bits.hpp"
#include "core/cpu.hpp"
#include "core/vectors/vectors.hpp"
#include "tactica/ai/network/row.hpp"

#if TACTA_HAS_FAST_PATH
#include <immintrin.h>
#endif

namespace tacta::tactica {

// Weights count in 2,048ths and stay within ±2, so no sum of 250 products can overflow.
inline constexpr int kWeightBits = 11;
inline constexpr int kMaxWeight = 4096;

// Its weights are a bias for each output, and then for each pair of inputs a pair for each output.
struct Layer {
  int inputs, outputs, offset;

  constexpr int end() const { return offset + (1 + inputs) * outputs; }
  constexpr Layer next(int its_inputs, int its_outputs) const {
    return {its_inputs, its_outputs, end()};
  }
};

inline constexpr int kUnitSize = 48, kSideSize = 64, kTeamSize = 64, kMoveSize = 48;

inline constexpr Layer kUnitLayer{kUnitInputs, kUnitSize, 0};
inline constexpr Layer kSideLayer = kUnitLayer.next(kSideInputs + kUnitSize, kSideSize);
inline constexpr Layer kTeamLayer = kSideLayer.next(2 * kSideSize + kWarInputs, kTeamSize);
inline constexpr Layer kOutlookLayer = kTeamLayer.next(kTeamSize, 32);
inline constexpr Layer kContextLayer = kOutlookLayer.next(kTeamSize + kSideSize, kMoveSize);
inline constexpr Layer kMoveLayer = kContextLayer.next(kMoveInputs, kMoveSize);
inline constexpr Layer kScoreLayer = kMoveLayer.next(kOutlookLayer.outputs, 1);
inline constexpr Layer kLogitLayer = kScoreLayer.next(kMoveSize, 1);
inline constexpr Layer kIdleLayer = kLogitLayer.next(kOutlookLayer.outputs, 1);
inline constexpr Layer kLayers[] = {kUnitLayer,    kSideLayer,    kTeamLayer,
                                    kOutlookLayer, kContextLayer, kMoveLayer,
                                    kScoreLayer,   kLogitLayer,   kIdleLayer};
inline constexpr int kWeightCount = kIdleLayer.end();

// Each adds the products of a layer's weights, without its biases, to `sums`.
template <CodePath>
struct SumsOn;

// Many inputs are 0, so it first finds the pairs that are not.
template <>
struct SumsOn<CodePath::kPortable> {
  template <Layer L>
  static void add(const int16_t* weights, const int16_t* inputs, int32_t* sums) {
    // The totals must fit in 16 registers, with room to spare.
    constexpr int kOutputs = L.outputs > 48 ? L.outputs / 2 : L.outputs;
    constexpr int kVectors = kOutputs / 4;
    for (int first = 0; first < L.inputs; first += 128) {
      const uint64_t used = pairs_in_use<L.inputs>(inputs, first);
      for (int out = 0; out < L.outputs; out += kOutputs) {
        vectors::Ints totals[kVectors];
        std::memcpy(totals, sums + out, sizeof totals);
        for (uint64_t left = used; left;) {
          const int pair = first + 2 * pop_lowest(left);
          const vectors::Shorts both = vectors::spread_pair(inputs + pair);
          const int16_t* const row = weights + pair * L.outputs + 2 * out;
          TACTA_UNROLL
          for (int index = 0; index < kVectors; ++index) {
            totals[index] =
                vectors::add_products(totals[index], both, vectors::load(row + 8 * index));
          }
        }
        std::memcpy(sums + out, totals, sizeof totals);
      }
    }
  }

 private:
  // A bit for each of up to 64 pairs from `first` on.
  template <int Count>
  static uint64_t pairs_in_use(const int16_t* inputs, int first) {
    uint64_t used = 0;
    for (int start = first; start < std::min(Count, first + 128); start += 8) {
      const int from = std::min(start, Count - 8);  // The last load steps back, not past the end.
      const uint64_t bits = vectors::pairs_in_use(vectors::load(inputs + from));
      used |= bits >> (start - from) / 2 << (start - first) / 2;
    }
    return used;
  }
};

#if TACTA_HAS_FAST_PATH
template <>
struct SumsOn<CodePath::kAvx2> {
  template <Layer L>
  TACTA_AVX2 static void add(const int16_t* weights, const int16_t* inputs, int32_t* sums) {
    static_assert(L.outputs % 8 == 0);
    constexpr int kVectors = L.outputs / 8;
    __m256i totals[kVectors];
    std::memcpy(totals, sums, sizeof totals);
    for (int first = 0; first < L.inputs; first += 128) {
      for (uint64_t left = pairs_in_use<L.inputs>(inputs, first); left;) {
        const int pair = first + 2 * pop_lowest(left);
        int32_t both;
        std::memcpy(&both, inputs + pair, sizeof both);
        const __m256i spread = _mm256_set1_epi32(both);
        TACTA_UNROLL
        for (int index = 0; index < kVectors; ++index) {
          const __m256i products =
              _mm256_madd_epi16(spread, load(weights + pair * L.outputs + 16 * index));
          totals[index] = _mm256_add_epi32(totals[index], products);
        }
      }
    }
    std::memcpy(sums, totals, sizeof totals);
  }

 private:
  TACTA_AVX2 static __m256i load(const int16_t* numbers) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers));
  }

  template <int Count>
  TACTA_AVX2 static uint64_t pairs_in_use(const int16_t* inputs, int first) {
    uint64_t used = 0;
    for (int start = first; start < std::min(Count, first + 128); start += 16) {
      const int from = std::min(start, Count - 16);
      const __m256i zeros = _mm256_cmpeq_epi32(load(inputs + from), _mm256_setzero_si256());
      const uint64_t bits = 0xff ^ _mm256_movemask_ps(_mm256_castsi256_ps(zeros));
      used |= bits >> (start - from) / 2 << (start - first) / 2;
    }
    return used;
  }
};
#endif

#if TACTA_HAS_WIDE_PATH
// VNNI multiplies and adds in one step, which takes several cycles. So the pairs take turns
// between two sets of totals.
template <>
struct SumsOn<CodePath::kAvx512> {
  template <Layer L>
  TACTA_AVX512 static void add(const int16_t* weights, const int16_t* inputs, int32_t* sums) {
    static_assert(L.outputs % 16 == 0);
    constexpr int kVectors = L.outputs / 16;
    __m512i totals[kVectors], others[kVectors]{};
    std::memcpy(totals, sums, sizeof totals);
    for (int first = 0; first < L.inputs; first += 128) {
      for (uint64_t left = pairs_in_use<L.inputs>(inputs, first); left;) {
        add_pair<L>(weights, inputs, first + 2 * pop_lowest(left), totals);
        if (!left) break;
        add_pair<L>(weights, inputs, first + 2 * pop_lowest(left), others);
      }
    }
    TACTA_UNROLL
    for (int index = 0; index < kVectors; ++index)
      _mm512_storeu_si512(sums + 16 * index, _mm512_add_epi32(totals[index], others[index]));
  }

 private:
  template <Layer L>
  TACTA_AVX512 static void add_pair(const int16_t* weights, const int16_t* inputs, ptrdiff_t pair,
                                    __m512i* totals) {
    int32_t both;
    std::memcpy(&both, inputs + pair, sizeof both);
    const int16_t* const row = weights + pair * L.outputs;
    TACTA_UNROLL
    for (int index = 0; index < L.outputs / 16; ++index) {
      totals[index] = _mm512_dpwssd_epi32(totals[index], _mm512_set1_epi32(both),
                                          _mm512_loadu_si512(row + 32 * index));
    }
  }

  template <int Count>
  TACTA_AVX512 static uint64_t pairs_in_use(const int16_t* inputs, int first) {
    uint64_t used = 0;
    for (int start = first; start < std::min(Count, first + 128); start += 32) {
      const auto there = static_cast<__mmask16>(_bzhi_u32(0xffff, (Count - start) / 2));
      const __m512i pairs = _mm512_maskz_loadu_epi32(there, inputs + start);
      used |= uint64_t{_mm512_test_epi32_mask(pairs, pairs)} << (start - first) / 2;
    }
    return used;
  }
};
#endif

}  // namespace tacta::tactica
