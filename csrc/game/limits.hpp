// The limits on what a caller may ask for, whatever the host.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tacta {

inline constexpr int kMaxThreads = 256;
inline constexpr double kMaxSeconds = 1e9;
inline constexpr int64_t kMaxIterations = int64_t{1} << 62;
inline constexpr int kMaxStudiedMoves = 4096;
inline constexpr int kMaxMemoryMb = 1 << 20;
inline constexpr int kMaxBatchSize = 1024;  // Of a search's network.
inline constexpr int kMaxSearchGames = 1 << 20;
inline constexpr int kMaxPlayouts = 1'000'000'000;
inline constexpr int kMaxPerftDepth = 256;
inline constexpr int kMaxVectorGames = 1 << 24;
inline constexpr size_t kMaxRedraws = 10'000;
inline constexpr size_t kMaxTags = 256;
inline constexpr size_t kMaxTagNameBytes = 256;
inline constexpr size_t kMaxTagBytes = 65'536;

}  // namespace tacta
