// Hex geometry, grids and fields.
#include "c/boundary.hpp"
#include "core/errors.hpp"
#include "game/caller_arrays.hpp"
#include "hex/grid/grid.hpp"

using namespace tacta;
using namespace tacta::capi;
using namespace tacta::hexgrid;

struct tacta_grid {
  Grid grid;
};

struct tacta_field {
  Field field;
};

namespace {

const Grid& grid_of(const tacta_grid* grid) { return required(grid, "grid").grid; }
const Field& field_of(const tacta_field* field) { return required(field, "field").field; }

Layout layout_of(const char* layout, const char* name = "layout") {
  return layout_named(text_argument(layout, name), name);
}

Hex hex_of(const int32_t* hex, const char* name) { return {required(hex, name), hex[1]}; }

void check_list(const int32_t* items, int32_t count, int32_t most, const std::string& name) {
  if (count < 0 || count > most) {
    throw OptionError(name + ": expected a count from 0 to " + std::to_string(most) + ", got " +
                      std::to_string(count));
  }
  if (count > 0) required(items, name);
}

std::vector<Hex> hexes_of(const int32_t* pairs, int32_t count, const char* name) {
  check_list(pairs, count, kMaxListedHexes, name);
  std::vector<Hex> hexes;
  for (int index = 0; index < count; ++index) hexes.push_back(hex_of(pairs + 2 * index, name));
  return hexes;
}

void write_hexes(std::span<const Hex> hexes, int32_t* pairs) {
  for (const Hex hex : hexes) {
    if (std::max(std::abs(hex.row), std::abs(hex.column)) > kMaxCoordinate) {
      throw OptionError("the hex " + pair_text(hex) + " does not fit in 32 bits");
    }
  }
  for (const Hex hex : hexes) {
    *pairs++ = static_cast<int32_t>(hex.row);
    *pairs++ = static_cast<int32_t>(hex.column);
  }
}

template <class Find>
tacta_status produce_hex(int32_t* hex, Find find) {
  return guarded([&] {
    const Hex found = find();
    write_hexes({&found, 1}, &required(hex, "the result's address"));
  });
}

int32_t fill(const std::vector<Hex>& hexes, int32_t* pairs, int32_t room) {
  const auto needed = static_cast<int32_t>(hexes.size());
  if (pairs || room != 0) {
    check_room(pairs, room, needed);
    write_hexes(hexes, pairs);
  }
  return needed;
}

int32_t fill(const std::optional<Path>& found, int64_t* cost, int32_t* pairs, int32_t room) {
  int64_t& total = required(cost, "the cost's address");
  const int32_t needed = fill(found ? found->hexes : std::vector<Hex>(), pairs, room);
  total = found ? found->cost : -1;
  return needed;
}

}  // namespace

tacta_status tacta_hex_distance(const char* layout, const int32_t* one, const int32_t* other,
                                int64_t* steps) {
  return produce(steps, [=] {
    return distance(hex_of(one, "one"), hex_of(other, "other"), layout_of(layout));
  });
}

tacta_status tacta_hex_ring(const char* layout, const int32_t* centre, int32_t radius,
                            int32_t* hexes, int32_t room, int32_t* count) {
  return produce(count, [=] {
    return fill(ring(hex_of(centre, "centre"), radius, layout_of(layout)), hexes, room);
  });
}

tacta_status tacta_hex_line(const char* layout, const int32_t* start, const int32_t* goal,
                            int32_t* hexes, int32_t room, int32_t* count) {
  return produce(count, [=] {
    return fill(line(hex_of(start, "start"), hex_of(goal, "goal"), layout_of(layout)), hexes, room);
  });
}

tacta_status tacta_hex_convert(const char* source, const char* target, const int32_t* hex,
                               int32_t* converted) {
  return produce_hex(converted, [=] {
    return convert(hex_of(hex, "hex"), layout_of(source, "source"), layout_of(target, "target"));
  });
}

tacta_status tacta_hex_to_pixel(const char* layout, const int32_t* hex, double size,
                                double* point) {
  return guarded([=] {
    const Pixel centre = to_pixel(hex_of(hex, "hex"), size, layout_of(layout));
    required(point, "the result's address") = centre.x;
    point[1] = centre.y;
  });
}

tacta_status tacta_hex_from_pixel(const char* layout, const double* point, double size,
                                  int32_t* hex) {
  return produce_hex(hex, [=] {
    return from_pixel({required(point, "point"), point[1]}, size, layout_of(layout));
  });
}

tacta_status tacta_hex_to_name(const int32_t* hex, char** name) {
  return produce(name, [=] { return own_text(name_of(hex_of(hex, "hex"))); });
}

tacta_status tacta_hex_from_name(const char* name, int32_t* hex) {
  return produce_hex(hex, [=] { return hex_named(text_argument(name, "name")); });
}

tacta_status tacta_grid_new(const char* layout, int32_t rows, int32_t columns, const int32_t* cost,
                            const int32_t* level, int32_t climb, const int32_t* edges,
                            int32_t edge_count, tacta_grid** grid) {
  return produce(grid, [=] {
    check_list(edges, edge_count, kMaxEdges, "edges");
    std::vector<Edge> steps;
    for (int index = 0; index < edge_count; ++index) {
      const int32_t* const edge = edges + 5 * index;
      steps.push_back({{edge[0], edge[1]}, {edge[2], edge[3]}, edge[4]});
    }
    check_sides(rows, columns);
    const std::vector<int64_t> levels(level, level ? level + rows * columns : level);
    const Map map{
        rows,  columns, layout_of(layout), &required(cost, "cost"), level ? levels.data() : nullptr,
        climb, steps};
    return new tacta_grid{Grid(map, uninterrupted)};
  });
}

tacta_status tacta_grid_path(const tacta_grid* grid, const int32_t* start, const int32_t* goal,
                             int32_t within, const int32_t* blocked, int32_t blocked_count,
                             const int32_t* stop, int32_t stop_count, int64_t* cost, int32_t* hexes,
                             int32_t room, int32_t* count) {
  return produce(count, [=] {
    const auto closed = hexes_of(blocked, blocked_count, "blocked");
    const auto halting = hexes_of(stop, stop_count, "stop");
    return fill(grid_of(grid).path(hex_of(start, "start"), hex_of(goal, "goal"), within,
                                   {{closed}, {halting}}, uninterrupted),
                cost, hexes, room);
  });
}

tacta_status tacta_grid_field(const tacta_grid* grid, const int32_t* sources, int32_t source_count,
                              int32_t reverse, int64_t budget, const int32_t* blocked,
                              int32_t blocked_count, const int32_t* stop, int32_t stop_count,
                              tacta_field** field) {
  return produce(field, [=] {
    const auto ends = hexes_of(sources, source_count, "sources");
    const auto closed = hexes_of(blocked, blocked_count, "blocked");
    const auto halting = hexes_of(stop, stop_count, "stop");
    return new tacta_field{grid_of(grid).field({ends}, reverse != 0,
                                               budget == -1 ? kNoBudget : budget,
                                               {{closed}, {halting}}, uninterrupted)};
  });
}

tacta_status tacta_grid_visible(const tacta_grid* grid, const int32_t* origin, int32_t radius,
                                const int32_t* opaque, int32_t opaque_count, int32_t* hexes,
                                int32_t room, int32_t* count) {
  return produce(count, [=] {
    const auto dark = hexes_of(opaque, opaque_count, "opaque");
    return fill(grid_of(grid).visible(hex_of(origin, "origin"), radius, {dark}, uninterrupted),
                hexes, room);
  });
}

void tacta_grid_free(tacta_grid* grid) { delete grid; }

tacta_status tacta_field_costs(const tacta_field* field, int32_t* costs, int32_t room,
                               int32_t* count) {
  return produce(count, [=] {
    const int32_t needed = field_of(field).lattice().size();
    if (costs || room != 0) {
      check_room(costs, room, needed);
      field_of(field).write_costs(costs, uninterrupted);
    }
    return needed;
  });
}

tacta_status tacta_field_hexes(const tacta_field* field, int32_t* hexes, int32_t room,
                               int32_t* count) {
  return produce(count, [=] { return fill(field_of(field).hexes(uninterrupted), hexes, room); });
}

tacta_status tacta_field_path(const tacta_field* field, const int32_t* hex, int64_t* cost,
                              int32_t* hexes, int32_t room, int32_t* count) {
  return produce(count, [=] {
    return fill(field_of(field).path(hex_of(hex, "hex"), uninterrupted), cost, hexes, room);
  });
}

void tacta_field_free(tacta_field* field) { delete field; }
