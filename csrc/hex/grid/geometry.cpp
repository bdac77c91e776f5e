#include "hex/grid/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/text.hpp"
#include "core/values/reader.hpp"

namespace tacta::hexgrid {
namespace {

constexpr int kLetters = 26;

int64_t rounded(int64_t value, int64_t scale) {
  const int64_t shifted = 2 * value + scale;
  return shifted / (2 * scale) - (shifted % (2 * scale) < 0);
}

int64_t rounded(double value, double scale) {
  return static_cast<int64_t>(std::floor(value / scale + 0.5));
}

// The hex whose centre is nearest to (r / scale, q / scale).
template <class Number>
Axial nearest(Number r, Number q, Number scale) {
  const Number exact[] = {r, q, -r - q};
  int64_t whole[3];
  Number error[3];
  for (int axis = 0; axis < 3; ++axis) {
    whole[axis] = rounded(exact[axis], scale);
    error[axis] = std::abs(static_cast<Number>(whole[axis]) * scale - exact[axis]);
  }
  whole[std::ranges::max_element(error) - error] -= whole[0] + whole[1] + whole[2];
  return {whole[0], whole[1]};
}

void check_size(double size) {
  if (!(std::isfinite(size) && size > 0)) throw OptionError("size must be positive and finite");
}

}  // namespace

Layout layout_named(std::string_view name, const char* path) {
  static const Reader::Names names(kLayoutNames.begin(), kLayoutNames.end());
  return static_cast<Layout>(Reader(name, Reader::Source::kArguments, path).choice(names));
}

std::vector<Hex> ring(Hex centre, int64_t radius, Layout layout) {
  if (radius < 0 || radius > kMaxSteps) {
    throw OptionError("radius: expected 0 to " + std::to_string(kMaxSteps) + ", got " +
                      std::to_string(radius));
  }
  if (radius == 0) return {centre};
  std::vector<Hex> hexes;
  hexes.reserve(6 * radius);
  for (int corner = 0; corner < 6; ++corner) {
    const Axial first = axial_of(centre, layout) + kDirections[corner] * radius;
    for (int step = 0; step < radius; ++step) {
      hexes.push_back(hex_at(first + kDirections[(corner + 2) % 6] * step, layout));
    }
  }
  return hexes;
}

std::vector<Hex> line(Hex start, Hex goal, Layout layout) {
  const Axial first = axial_of(start, layout), way = axial_of(goal, layout) - first;
  const int64_t steps = steps_of(way);
  if (steps > kMaxSteps) {
    throw OptionError("a line may have at most " + std::to_string(kMaxSteps) + " steps, not " +
                      std::to_string(steps));
  }
  // Exact fractions, nudged by less than their spacing so that no point lies on a border.
  constexpr int kFineness = 8;
  const int64_t scale = kFineness * std::max<int64_t>(steps, 1);
  std::vector<Hex> hexes;
  for (int step = 0; step <= steps; ++step) {
    const Axial point = way * (kFineness * step) + kNudge;
    hexes.push_back(hex_at(first + nearest(point.r, point.q, scale), layout));
  }
  return hexes;
}

Pixel to_pixel(Hex hex, double size, Layout layout) {
  check_size(size);
  const Axial point = axial_of(hex, layout);
  const auto r = static_cast<double>(point.r), q = static_cast<double>(point.q);
  const double along = size * std::numbers::sqrt3, across = size * 1.5;
  if (has_flat_tops(layout)) return {across * q, along * (r + q / 2)};
  return {along * (q + r / 2), across * r};
}

Hex from_pixel(Pixel point, double size, Layout layout) {
  check_size(size);
  if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
    throw OptionError("a point's x and y must be finite");
  }
  const bool flat = has_flat_tops(layout);
  const double line = (flat ? point.x : point.y) / size / 1.5;
  const double place = (flat ? point.y : point.x) / size / std::numbers::sqrt3;
  if (std::max(std::abs(line), std::abs(place)) > kMaxCoordinate) {
    throw OptionError("point is more than " + std::to_string(kMaxCoordinate) +
                      " hexes from the origin");
  }
  const double slant = place - line / 2;
  return hex_at(flat ? nearest(slant, line, 1.0) : nearest(line, slant, 1.0), layout);
}

std::string name_of(Hex hex) {
  if (hex.row < 0 || hex.column < 0) {
    throw OptionError("hex " + pair_text(hex) + " has no name, as names start at (0, 0)");
  }
  std::string letters;
  for (int64_t rest = hex.column; rest >= 0; rest = rest / kLetters - 1) {
    letters.insert(letters.begin(), static_cast<char>('a' + rest % kLetters));
  }
  return letters + std::to_string(hex.row + 1);
}

std::optional<Hex> find_hex(std::string_view name) {
  name = trimmed(name);
  int64_t column = -1;
  for (; !name.empty() && column <= kMaxCoordinate; name.remove_prefix(1)) {
    const int letter = (name[0] | 0x20) - 'a';
    if (letter < 0 || letter >= kLetters) break;
    column = (column + 1) * kLetters + letter;
  }
  const int64_t number = parse_integer(name).value_or(0);
  if (column < 0 || number < 1 || std::max(column, number - 1) > kMaxCoordinate) return {};
  return Hex{number - 1, column};
}

Hex hex_named(std::string_view name) {
  if (const std::optional<Hex> hex = find_hex(name)) return *hex;
  throw OptionError("name: expected a column's letters and a row from 1, such as 'f3', got " +
                    in_quotes(name));
}

std::string pair_text(Hex hex) {
  return "(" + std::to_string(hex.row) + ", " + std::to_string(hex.column) + ")";
}

}  // namespace tacta::hexgrid
