// Where the hexes of a map lie in an array of cells. Its lines are padded, so that in every layout
// the six neighbours of every cell lie at the same six offsets.
#pragma once

#include <algorithm>

#include "core/threads/interrupt.hpp"
#include "hex/grid/geometry.hpp"

namespace tacta::hexgrid {

// Rows and columns, the first and last included. It may be empty.
struct Area {
  int top, bottom, left, right;

  bool holds(Hex hex) const {
    return hex.row >= top && hex.row <= bottom && hex.column >= left && hex.column <= right;
  }
  bool empty() const { return top > bottom || left > right; }
  Area within(const Area& other) const {
    return {std::max(top, other.top), std::min(bottom, other.bottom), std::max(left, other.left),
            std::min(right, other.right)};
  }
  Area with(Hex hex) const {
    const int row = static_cast<int>(hex.row), column = static_cast<int>(hex.column);
    if (empty()) return {row, row, column, column};
    return {std::min(top, row), std::max(bottom, row), std::min(left, column),
            std::max(right, column)};
  }
  // In any layout, it holds every hex that is so many steps from one of this area's.
  Area grown(uint64_t steps) const {
    const int more = empty() ? 0 : static_cast<int>(std::min<uint64_t>(steps, kMaxSide));
    return {top - more, bottom + more, left - more, right + more};
  }
};
inline constexpr Area kNowhere = {0, -1, 0, -1};

inline void poll_at_row(Interrupt& interrupt, int row) {
  constexpr int kRowsBetweenPolls = 64;
  if (row % kRowsBetweenPolls == kRowsBetweenPolls - 1) interrupt.poll();
}

class Lattice {
 public:
  // A spot is an Axial whose `r` is the line, so with flat tops it is a mirror image. These are the
  // ways between spots by each side of a cell. The side opposite to s is 5 - s.
  static constexpr Axial kSides[6] = {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};

  // For 1 to kMaxSide rows and columns.
  Lattice(int its_rows, int its_columns, Layout its_layout)
      : rows(its_rows),
        columns(its_columns),
        layout(its_layout),
        flat(has_flat_tops(layout)),
        stride((flat ? rows : columns) + 2),
        offsets{-stride, 1 - stride, -1, 1, stride - 1, stride},
        // A search may step onto the padding, and look around from there.
        origin_(2 * stride),
        even_line_(stride - static_cast<int>(lead_of(1, layout))),
        line_pair_(2 * stride - static_cast<int>(lead_of(2, layout))),
        reciprocal_((uint64_t{1} << kReciprocalBits) / line_pair_ + 1) {}

  const int rows;
  const int columns;
  const Layout layout;
  const bool flat;
  const int stride;
  const int offsets[6];

  int size() const { return rows * columns; }
  int cells() const { return cell_of({rows - 1, columns - 1}) + origin_ + 1; }
  Area whole() const { return {0, rows - 1, 0, columns - 1}; }

  Axial spot_of(Hex hex) const {
    const Axial point = axial_of(hex, layout);
    return flat ? Axial{point.q, point.r} : point;
  }
  Hex hex_at(Axial spot) const {
    return hexgrid::hex_at(flat ? Axial{spot.q, spot.r} : spot, layout);
  }
  int cell_at(Axial spot) const { return origin_ + static_cast<int>(spot.r * stride + spot.q); }
  int cell_of(Hex hex) const { return cell_at(spot_of(hex)); }
  // For the cell of a hex.
  Axial spot_in(int cell) const {
    const int index = cell - origin_;
    const int pair = static_cast<int>(index * reciprocal_ >> kReciprocalBits);
    const int line = 2 * pair + (index - pair * line_pair_ >= even_line_);
    return {line, index - line * stride};
  }
  // Throws OptionError, calling it `name`, for a hex outside the map.
  int checked_cell(Hex hex, const char* name) const;

  // It holds the hexes of these cells, of those between them, and their neighbours.
  Area around_cells(int first, int last) const {
    const auto line = [&](int cell) {
      return static_cast<int>(spot_in(std::max(cell, origin_)).r);
    };
    const int low = line(first) - 1, high = line(last) + 1;
    return whole().within(flat ? Area{0, rows, low, high} : Area{low, high, 0, columns});
  }

  // Calls `visit(row, column, cell)` for each hex of an area of the map, row by row.
  template <class Visit>
  void for_each(const Area area, Interrupt& interrupt, Visit visit) const {
    for (int row = area.top; row <= area.bottom; ++row) {
      poll_at_row(interrupt, row);
      if (flat) {
        for (int column = area.left; column <= area.right; ++column) {
          visit(row, column, cell_of({row, column}));
        }
      } else {
        const int first = cell_of({row, 0});
        for (int column = area.left; column <= area.right; ++column) {
          visit(row, column, first + column);
        }
      }
    }
  }

 private:
  // Cells are below 2^25 and a pair of lines below 2^14, so 40 bits make the division exact.
  static constexpr int kReciprocalBits = 40;

  const int origin_;
  const int even_line_;  // The cells from the start of an even line to that of the next.
  const int line_pair_;
  const uint64_t reciprocal_;
};

}  // namespace tacta::hexgrid
