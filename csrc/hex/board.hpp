// A small game board, laid out in one array so that each direction is a fixed offset.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacta::hex {

// Axial coordinates: `r` is the row, and `q` grows to the east.
struct Point {
  int q = 0;
  int r = 0;

  constexpr Point operator+(Point other) const { return {q + other.q, r + other.r}; }
  constexpr Point operator-(Point other) const { return {q - other.q, r - other.r}; }
  constexpr Point operator*(int times) const { return {q * times, r * times}; }
  constexpr bool operator==(const Point&) const = default;
};

// Clockwise from north-west.
inline constexpr std::array<Point, 6> kAround = {
    {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

// Odd rows are shifted right.
constexpr Point point_at(int row, int column) { return {column - (row >> 1), row}; }
constexpr int column_of(Point point) { return point.q + (point.r >> 1); }

inline int steps_between(Point from, Point to) {
  const Point way = to - from;
  return (std::abs(way.q) + std::abs(way.r) + std::abs(way.q + way.r)) >> 1;
}

// An index into a board's array. Cells ascend by row, then column.
using Cell = int;
inline constexpr Cell kNoCell = 0;  // Always padding.

class Board {
 public:
  static constexpr int kMaxSide = 21;
  // `size()` of 21 x 21 is 617.
  static constexpr int kMaxSize = 640;

  Board() = default;
  static Board rectangle(int rows, int columns);
  static Board hexagon(int radius);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int stride() const { return stride_; }
  // The array's length. At least one unused cell parts the rows, and the padding at both ends
  // holds the Window of any hex.
  int size() const { return static_cast<int>(points_.size()); }
  const std::vector<Cell>& cells() const { return cells_; }

  int offset(Point way) const { return way.r * stride_ + way.q; }
  // These two are for hexes of the board.
  Cell cell(Point point) const { return origin_ + offset(point); }
  Point point(Cell cell) const { return points_[cell]; }

  // kNoCell if the board has no such hex.
  Cell find(int row, int column) const;
  // A column letter and a row counted from 1, as in "d2".
  std::string name(Cell cell) const;
  // Nothing if `name` is malformed, and kNoCell if it is off the board.
  std::optional<Cell> find(std::string_view name) const;

 private:
  Board(int rows, int columns, int radius);

  int rows_ = 0;
  int columns_ = 0;
  int stride_ = 0;
  int origin_ = 0;
  std::vector<Cell> cells_;
  std::vector<Point> points_;
};

}  // namespace tacta::hex
