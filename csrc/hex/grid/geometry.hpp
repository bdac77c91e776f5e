// Hexes on an endless plane, in each of the ways that maps number them.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacta::hexgrid {

inline constexpr int kMaxSide = 4096;
inline constexpr int kMaxSteps = 4 * kMaxSide;  // Of a line, or a ring's radius.
// The functions here take rows and columns up to this far from 0.
inline constexpr int64_t kMaxCoordinate = INT32_MAX;

enum class Layout { kOddR, kEvenR, kOddQ, kEvenQ, kAxial };
inline constexpr std::array<std::string_view, 5> kLayoutNames = {"odd-r", "even-r", "odd-q",
                                                                 "even-q", "axial"};
// Throws OptionError, about the argument called `path`.
Layout layout_named(std::string_view name, const char* path = "layout");

constexpr bool has_flat_tops(Layout layout) {
  return layout == Layout::kOddQ || layout == Layout::kEvenQ;
}

// A line is a row, or with flat tops a column. This is how far its hexes are counted ahead of
// their axial coordinate.
constexpr int64_t lead_of(int64_t line, Layout layout) {
  const bool even = layout == Layout::kEvenR || layout == Layout::kEvenQ;
  return layout == Layout::kAxial ? 0 : (line + even) >> 1;
}

struct Hex {
  int64_t row;
  int64_t column;

  constexpr bool operator==(const Hex&) const = default;
};

struct Axial {
  int64_t r;
  int64_t q;

  constexpr Axial operator+(Axial other) const { return {r + other.r, q + other.q}; }
  constexpr Axial operator-(Axial other) const { return {r - other.r, q - other.q}; }
  constexpr Axial operator*(int64_t times) const { return {r * times, q * times}; }
};

// Clockwise from the east, or with flat tops from the south-east.
inline constexpr Axial kDirections[6] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}};
// A line that runs between two hexes takes the one towards which this points.
inline constexpr Axial kNudge = {1, 2};

constexpr Axial axial_of(Hex hex, Layout layout) {
  if (has_flat_tops(layout)) return {hex.row - lead_of(hex.column, layout), hex.column};
  return {hex.row, hex.column - lead_of(hex.row, layout)};
}

constexpr Hex hex_at(Axial point, Layout layout) {
  if (has_flat_tops(layout)) return {point.r + lead_of(point.q, layout), point.q};
  return {point.r, point.q + lead_of(point.r, layout)};
}

inline int64_t steps_of(Axial way) {
  return (std::abs(way.r) + std::abs(way.q) + std::abs(way.r + way.q)) >> 1;
}

constexpr Hex convert(Hex hex, Layout source, Layout target) {
  return hex_at(axial_of(hex, source), target);
}

inline int64_t distance(Hex one, Hex other, Layout layout) {
  return steps_of(axial_of(one, layout) - axial_of(other, layout));
}

// These throw OptionError beyond a limit.
std::vector<Hex> ring(Hex centre, int64_t radius, Layout layout);
std::vector<Hex> line(Hex start, Hex goal, Layout layout);

struct Pixel {
  double x;
  double y;
};
Pixel to_pixel(Hex hex, double size, Layout layout);
Hex from_pixel(Pixel point, double size, Layout layout);

// "f3" is (2, 5). Columns go on from "z" to "aa", and a negative row or column has no name.
std::string name_of(Hex hex);
std::optional<Hex> find_hex(std::string_view name);
Hex hex_named(std::string_view name);

// "(2, 5)"
std::string pair_text(Hex hex);

}  // namespace tacta::hexgrid
