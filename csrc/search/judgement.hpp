// The numbers that a user's network gives. `source` starts an error's message.
#pragma once

#include <cmath>
#include <span>
#include <string>

#include "core/errors.hpp"
#include "search/guide.hpp"

namespace tacta::search {

inline void check_prior(const char* source, float prior) {
  if (std::isfinite(prior) && prior >= 0) return;
  throw OptionError(std::string(source) +
                    ": a legal move's prior must be finite and not negative, got " +
                    std::to_string(prior));
}

inline void check_value(const char* source, float value) {
  if (std::abs(value) <= 1.001f) return;  // The slack lets a rounding error through.
  throw OptionError(std::string(source) + ": a value must be from -1 to 1, got " +
                    std::to_string(value));
}

// `values` are checked, and go clockwise from the mover.
inline Returns by_seat(std::span<const float> values, Seat mover) {
  Returns returns{};
  for (size_t place = 0; place < values.size(); ++place) {
    returns[(mover + place) % values.size()] = std::clamp(values[place], -1.0f, 1.0f);
  }
  return returns;
}

}  // namespace tacta::search
