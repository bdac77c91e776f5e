#include "hex/board.hpp"

#include "hex/grid/geometry.hpp"
#include "hex/window.hpp"

namespace tacta::hex {

Board Board::rectangle(int rows, int columns) { return Board(rows, columns, 2 * kMaxSide); }

Board Board::hexagon(int radius) { return Board(2 * radius + 1, 2 * radius + 1, radius); }

// Every second row starts one cell earlier, so a gap between all rows takes two spare columns.
Board::Board(int rows, int columns, int radius)
    : rows_(rows), columns_(columns), stride_(columns + 2), origin_(kWindowRadius * (stride_ + 1)) {
  points_.resize(cell(point_at(rows - 1, columns - 1)) + origin_ + 3);
  const Point centre = point_at(rows / 2, columns / 2);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Point here = point_at(row, column);
      if (steps_between(centre, here) > radius) continue;
      cells_.push_back(cell(here));
      points_[cell(here)] = here;
    }
  }
}

Cell Board::find(int row, int column) const {
  if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return kNoCell;
  const Cell found = cell(point_at(row, column));
  return std::binary_search(cells_.begin(), cells_.end(), found) ? found : kNoCell;
}

std::string Board::name(Cell cell) const {
  const Point here = point(cell);
  return hexgrid::name_of({here.r, column_of(here)});
}

std::optional<Cell> Board::find(std::string_view name) const {
  const std::optional<hexgrid::Hex> hex = hexgrid::find_hex(name);
  if (!hex) return std::nullopt;
  return find(static_cast<int>(hex->row), static_cast<int>(hex->column));
}

}  // namespace tacta::hex
