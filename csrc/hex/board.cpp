#include "hex/board.hpp"

#include "core/text.hpp"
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
  return static_cast<char>('a' + column_of(here)) + std::to_string(here.r + 1);
}

std::optional<Cell> Board::find(std::string_view name) const {
  if (name.size() < 2 || name.size() > 3 || name[1] < '0' || name[1] > '9') return std::nullopt;
  const int column = (name[0] | 0x20) - 'a';
  const std::optional<int64_t> row = parse_integer(name.substr(1));
  if (column < 0 || column >= 26 || !row) return std::nullopt;
  return find(static_cast<int>(*row) - 1, column);
}

}  // namespace tacta::hex
