// The numbers that a user's network gives. `source` starts an error's message.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <string>

#include "core/errors.hpp"
#include "search/guide.hpp"

namespace tacta::search {

inline void check_priors(const char* source, std::span<const float> priors) {
  const auto is_wrong = [](float prior) {
    return !((prior >= 0) & (prior <= std::numeric_limits<float>::max()));
  };
  // Counting has no branch, so it becomes vector code.
  if (std::ranges::count_if(priors, is_wrong) == 0) return;
  throw OptionError(std::string(source) +
                    ": a legal move's prior must be finite and not negative, got " +
                    std::to_string(*std::ranges::find_if(priors, is_wrong)));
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
