// Exact coordinates for cards that turn in steps of 45 degrees.
#pragma once

#include <cstdint>

namespace tacta::geometry {

// The length (a + b√2)/4, stored as a·Q + b·P, where P/Q is a convergent of √2. No fraction with a
// smaller denominator is closer to √2, so while |b| < Q, sums and comparisons of these integers
// are those of the real numbers. The longest chain of the largest cards keeps |b| under Q/20.
using Exact = int64_t;

inline constexpr Exact kQuarter = 93'222'358;          // Q
inline constexpr Exact kQuarterOfRoot2 = 131'836'323;  // P
inline constexpr Exact kUnit = 4 * kQuarter;

constexpr double to_units(Exact length) { return static_cast<double>(length) / kUnit; }

constexpr int floor_units(Exact length) {
  return static_cast<int>(length / kUnit - (length % kUnit < 0));
}

constexpr int nearest_units(Exact length) { return floor_units(length + kUnit / 2); }

struct Point {
  Exact x = 0;
  Exact y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr bool operator==(const Point&) const = default;
};

// Bits 0 to 2 count eighths of a turn anticlockwise. Bit 3 negates x before the turning.
using Turn = uint8_t;

inline constexpr int kTurns = 16;
inline constexpr Turn kFlip = 8;
// The turns that map a rectangle to itself. Doing one of them before turn t gives t ^ it.
inline constexpr Turn kRectangleTurns[] = {0, 4, kFlip, kFlip | 4};

constexpr int rotation_of(Turn turn) { return turn & 7; }
constexpr bool is_flipped(Turn turn) { return turn & kFlip; }
// Turns with one orientation give a rectangle the same outline.
constexpr int orientation_of(Turn turn) { return turn & 3; }

// `inner` first, then `outer`.
constexpr Turn compose(Turn outer, Turn inner) {
  const int rotation = is_flipped(outer) ? outer - inner : outer + inner;
  return static_cast<Turn>((rotation & 7) | ((outer ^ inner) & kFlip));
}

struct Pose {
  Point centre;
  Turn turn = 0;

  constexpr bool operator==(const Pose&) const = default;
};

// A length on an unturned card, (whole + roots·√2)/2, in a form that can be divided by √2.
struct Halves {
  int whole = 0;
  int roots = 0;

  constexpr Halves operator-() const { return {-whole, -roots}; }
  constexpr Halves operator+(Halves other) const {
    return {whole + other.whole, roots + other.roots};
  }
  constexpr Halves operator-(Halves other) const { return *this + -other; }
  constexpr bool operator==(const Halves&) const = default;

  constexpr Exact exact() const { return 2 * (whole * kQuarter + roots * kQuarterOfRoot2); }
  constexpr Exact over_root2() const { return whole * kQuarterOfRoot2 + 2 * roots * kQuarter; }
};

// A point on an unturned card.
struct Vertex {
  Halves x;
  Halves y;
};

constexpr Point turned(Vertex vertex, Turn turn) {
  Halves x = is_flipped(turn) ? -vertex.x : vertex.x;
  Halves y = vertex.y;
  for (int quarters = rotation_of(turn) / 2; quarters > 0; --quarters) {
    const Halves old_x = x;
    x = -y;
    y = old_x;
  }
  if (turn & 1) return {(x - y).over_root2(), (x + y).over_root2()};
  return {x.exact(), y.exact()};
}

}  // namespace tacta::geometry
