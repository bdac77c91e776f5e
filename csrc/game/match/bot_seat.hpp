// A seat that a bot plays.
#pragma once

#include <optional>

#include "core/values/reader.hpp"

namespace tacta {

inline constexpr double kSearchSeconds = 0.5;  // Of a hint, and of a search without a level.

struct BotSeat {
  // The host brings a custom bot's moves.
  static constexpr std::string_view kCustom = "custom";

  // Absent for a person. No time may be over `max_seconds`.
  static std::optional<BotSeat> read(const Reader& bot, double max_seconds);
  Value describe() const;

  std::string_view kind = "search";
  double seconds = 0;  // That it takes over a move.
  int level = 0;
  std::optional<double> turn_seconds{};
};

}  // namespace tacta
