#include "hex/grid/terrain.hpp"

#include "core/errors.hpp"

namespace tacta::hexgrid {
namespace {

Lattice lattice_for(const Map& map) {
  check_sides(map.rows, map.columns);
  return {map.rows, map.columns, map.layout};
}

}  // namespace

void check_sides(int rows, int columns) {
  if (rows < 1 || columns < 1 || rows > kMaxSide || columns > kMaxSide) {
    throw OptionError("a grid has 1 to " + std::to_string(kMaxSide) + " rows and columns");
  }
}

int Lattice::checked_cell(Hex hex, const char* name) const {
  if (whole().holds(hex)) return cell_of(hex);
  throw OptionError(std::string(name) + " " + pair_text(hex) + " is outside the grid of " +
                    std::to_string(rows) + " rows and " + std::to_string(columns) + " columns");
}

Terrain::Terrain(const Map& map, Interrupt& interrupt) : Lattice(lattice_for(map)) {
  if (map.climb < 0) throw OptionError("climb must not be negative");
  grow_to(cells(), cost, kBarred, interrupt);
  uint32_t least = kBarred, most = 1;
  for_each(whole(), interrupt, [&, map, entries = cost.data()](int row, int column, int cell) {
    const auto value = static_cast<uint32_t>(map.cost[row * map.columns + column]);
    entries[cell] = value == 0 ? kBarred : value;
    least = std::min(least, entries[cell]);
    most = std::max(most, value);
  });
  if (most > INT32_MAX) throw OptionError("a cost must not be negative");
  cheapest = std::min(least, most);
  if (map.level != nullptr && static_cast<uint32_t>(map.climb) > cheapest) {
    climb = map.climb;
    mark_slopes(map.level, interrupt);
  }
  dearest = std::max(most, climb);
  if (!map.edges.empty()) add_edges(map.edges, interrupt);
}

void Terrain::mark_slopes(const int64_t* level, Interrupt& interrupt) {
  slopes.resize(cost.size());
  const int lines = flat ? columns : rows, places = stride - 2;
  const int next_line = flat ? 1 : columns, next_place = flat ? columns : 1;
  for (int line = 0; line < lines; ++line, level += next_line) {
    poll_at_row(interrupt, line);
    uint8_t* const own = &slopes[cell_at({line, -lead_of(line, layout)})];
    // Marks both ends of the steps from this line to the hexes so many lines and places on.
    const auto compare = [&](int side, int lines_on, int places_on) {
      uint8_t* const others = own + offsets[side];
      const int ahead = lines_on * next_line + places_on * next_place;
      for (int place = places_on < 0; place < places - (places_on > 0); ++place) {
        const int differs = level[place * next_place] != level[place * next_place + ahead];
        own[place] |= differs << side;
        others[place] |= differs << (5 - side);
      }
    };
    compare(3, 0, 1);
    if (line + 1 == lines) break;
    const int shift = static_cast<int>(lead_of(line + 1, layout) - lead_of(line, layout));
    compare(4, 1, shift - 1);
    compare(5, 1, shift);
  }
}

void Terrain::add_edges(std::span<const Edge> given, Interrupt& interrupt) {
  if (given.size() > kMaxEdges) {
    throw OptionError("edges: expected at most " + std::to_string(kMaxEdges));
  }
  grow_to(cost.size(), edges_of, 0u, interrupt);
  edges.emplace_back();
  for (const Edge& edge : given) {
    interrupt.poll();
    const int from = checked_cell(edge.from, "edges: hex"),
              to = checked_cell(edge.to, "edges: hex");
    const auto side = std::ranges::find(offsets, to - from) - offsets;
    if (side == 6 || edge.cost < 0) {
      throw OptionError("edges: the step from " + pair_text(edge.from) + " to " +
                        pair_text(edge.to) +
                        (side == 6 ? " is not between neighbours in the layout " +
                                         std::string(kLayoutNames[static_cast<int>(layout)])
                                   : " has a negative cost"));
    }
    if (edges_of[from] == 0) {
      edges_of[from] = static_cast<uint32_t>(edges.size());
      edges.emplace_back();
    }
    const auto value = static_cast<uint32_t>(edge.cost);
    edges[edges_of[from]][side] = value == 0 ? kBarred : value;
    cheapest = std::min(cheapest, edges[edges_of[from]][side]);
    dearest = std::max(dearest, value);
  }
}

}  // namespace tacta::hexgrid
