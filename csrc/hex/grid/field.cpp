// Reading a Field. Grid::field makes one.
#include "hex/grid/trace.hpp"

namespace tacta::hexgrid {

// For `trace`. Every cost is settled, so no step is a guess.
struct Field::Known {
  const Field& field;

  size_t index(int cell) const { return static_cast<size_t>(cell - field.first_cell_); }
  bool spans(int cell) const { return index(cell) < field.costs_.size(); }
  int32_t cost(int cell) const { return spans(cell) ? field.costs_[index(cell)] : -1; }
  uint8_t marks(int cell) const { return spans(cell) ? field.marks_[index(cell)] : 0; }
  bool may_cost(int cell, Axial, uint64_t wanted) const {
    return cost(cell) == static_cast<int32_t>(wanted);
  }
  void dead_end(int) const {}
};

void Field::write_costs(int32_t* out, Interrupt& interrupt) const {
  const int columns = terrain_->columns;
  std::fill_n(out, terrain_->size(), -1);
  terrain_->for_each(
      area_, interrupt,
      [out, columns, first = first_cell_, costs = costs_.data()](int row, int column, int cell) {
        out[row * columns + column] = costs[cell - first];
      });
}

std::vector<Hex> Field::hexes(Interrupt& interrupt) const {
  std::vector<Hex> reached;
  terrain_->for_each(area_, interrupt, [&](int row, int column, int cell) {
    if (costs_[cell - first_cell_] >= 0) reached.push_back({row, column});
  });
  return reached;
}

std::optional<Path> Field::path(Hex hex, Interrupt& interrupt) const {
  const Known known{*this};
  const int32_t total = known.cost(terrain_->checked_cell(hex, "hex"));
  if (total < 0) return std::nullopt;
  const Axial end = terrain_->spot_of(hex);
  const auto back_to = [&](Axial source) {
    return trace(*terrain_, reverse_, known, end, total, {source, end}, interrupt);
  };
  // Any route finds a nearest source, which the second then heads straight for.
  Path path{total, back_to(terrain_->spot_of(back_to(end).back()))};
  if (!reverse_) std::ranges::reverse(path.hexes);
  return path;
}

}  // namespace tacta::hexgrid
