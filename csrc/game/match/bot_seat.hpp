// A seat that a bot plays.
#pragma once

#include <optional>

#include "core/values/reader.hpp"

namespace tacta {

struct Host;

inline constexpr double kSearchSeconds = 0.5;  // Of a hint, and of a search without a level.

struct BotSeat {
  // Absent for a person. It must be within the host's means. A record has no host, and may name
  // any kind.
  static std::optional<BotSeat> read(const Reader& bot, const Host* host);
  Value describe() const;
  // Whether the host brings its moves.
  bool is_custom() const;

  std::string kind = "search";
  double seconds = 0;  // That it takes over a move.
  int level = 0;
  std::optional<double> turn_seconds{};
};

}  // namespace tacta
