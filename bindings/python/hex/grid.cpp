// The base classes of tacta.hex.Grid and tacta.hex.Field.
#include "hexes.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>

#include "class.hpp"

namespace tacta::bindings {
namespace {

using hexgrid::Field;
using hexgrid::Grid;
using hexgrid::Hex;
using hexgrid::Lattice;
using Given = py::handle;

template <class T>
using Numbers = py::array_t<T, py::array::c_style | py::array::forcecast>;

// Up to here a search takes about a millisecond at worst, less than a wait for the GIL can.
constexpr py::ssize_t kMostHexesWithGil = 16384;

template <class Job>
auto run(py::ssize_t hexes, Job job) {
  if (hexes <= kMostHexesWithGil) return job(uninterrupted);
  WithoutGil released;
  return job(released.interrupt());
}

// Each is a tuple of two hexes and a cost.
std::vector<hexgrid::Edge> edges_of(const py::iterable& steps) {
  std::vector<hexgrid::Edge> edges;
  Interrupt interrupt(yield_to_python);
  for (py::handle item : steps) {
    interrupt.poll();
    const auto step = item.cast<py::tuple>();
    edges.push_back(
        {hex_of(step[0].ptr(), "edges"), hex_of(step[1].ptr(), "edges"), step[2].cast<int32_t>()});
  }
  return edges;
}

std::unique_ptr<Grid> make_grid(const py::object& costs, const py::object& level, int32_t climb,
                                py::handle layout, const py::iterable& steps) {
  const std::vector<hexgrid::Edge> edges = edges_of(steps);
  const Numbers<int32_t> cost(costs);
  std::optional<Numbers<int64_t>> levels;
  if (!level.is_none()) levels.emplace(level);
  if (cost.ndim() != 2 || cost.size() > hexgrid::kMaxSide * hexgrid::kMaxSide ||
      (levels && levels->size() != cost.size())) {
    throw OptionError("cost and level must be 2-D arrays of one shape");
  }
  const hexgrid::Map map{.rows = static_cast<int>(cost.shape(0)),
                         .columns = static_cast<int>(cost.shape(1)),
                         .layout = layout_of(layout),
                         .cost = cost.data(),
                         .level = levels ? levels->data() : nullptr,
                         .climb = climb,
                         .edges = edges};
  return run(cost.size(),
             [&](Interrupt& interrupt) { return std::make_unique<Grid>(map, interrupt); });
}

class GivenObstacles {
 public:
  GivenObstacles(const Grid& grid, Given blocked, Given stop)
      : blocked_(blocked.ptr(), grid.lattice(), "blocked"),
        stop_(stop.ptr(), grid.lattice(), "stop") {}
  operator hexgrid::Obstacles() const { return {blocked_, stop_}; }

 private:
  GivenHexes blocked_, stop_;
};

// An instance of the named tuple `type`, whose own constructor would take as long as a search.
py::object path_object(Given type, const std::optional<hexgrid::Path>& path) {
  if (!path) return py::none();
  const auto kind = reinterpret_cast<PyTypeObject*>(type.ptr());
  if (!PyType_Check(type.ptr()) || !PyType_IsSubtype(kind, &PyTuple_Type)) {
    throw WrongTypeError("expected a named tuple");
  }
  py::object hexes = list_of(path->hexes), cost = owned(PyLong_FromLongLong(path->cost));
  py::object made = owned(kind->tp_alloc(kind, 2));
  PyTuple_SET_ITEM(made.ptr(), 0, cost.release().ptr());
  PyTuple_SET_ITEM(made.ptr(), 1, hexes.release().ptr());
  return made;
}

template <class Write>
py::object cost_table(const Lattice& map, Write write) {
  npy_intp shape[] = {map.rows, map.columns};
  py::object table = owned(PyArray_SimpleNew(2, shape, NPY_INT32));
  auto* out = static_cast<int32_t*>(PyArray_DATA(reinterpret_cast<PyArrayObject*>(table.ptr())));
  run(map.size(), [&](Interrupt& interrupt) { write(out, interrupt); });
  return table;
}

void bind_searches(Class type) {
  type.method("_find_path", [](const Grid& grid, Given path_type, Given from, Given to, Given near,
                               Given blocked, Given stop) {
    const Hex start = hex_of(from.ptr(), "start"), goal = hex_of(to.ptr(), "goal");
    const int64_t within = integer_of(near.ptr(), "within");
    const GivenObstacles obstacles(grid, blocked, stop);
    return path_object(path_type, run(grid.lattice().size(), [&](Interrupt& interrupt) {
                         return grid.path(start, goal, within, obstacles, interrupt);
                       }));
  });
  type.method("_find_distances", [](const Grid& grid, Given from, Given blocked, Given stop) {
    const Hex start = hex_of(from.ptr(), "start");
    const GivenObstacles obstacles(grid, blocked, stop);
    return cost_table(grid.lattice(), [&](int32_t* out, Interrupt& interrupt) {
      grid.distances(start, obstacles, out, interrupt);
    });
  });
  type.method("_find_reachable",
              [](const Grid& grid, Given from, Given most, Given blocked, Given stop) {
                const Hex start = hex_of(from.ptr(), "start");
                const int64_t budget = integer_of(most.ptr(), "budget");
                const GivenObstacles obstacles(grid, blocked, stop);
                return list_of(run(grid.lattice().size(), [&](Interrupt& interrupt) {
                  return grid.reachable(start, budget, obstacles, interrupt);
                }));
              });
  type.method("_find_visible", [](const Grid& grid, Given from, Given most, Given hiding) {
    const Hex origin = hex_of(from.ptr(), "origin");
    const int64_t radius = integer_of(most.ptr(), "radius");
    const GivenHexes opaque(hiding.ptr(), grid.lattice(), "opaque");
    return list_of(run(grid.lattice().size(), [&](Interrupt& interrupt) {
      return grid.visible(origin, radius, opaque, interrupt);
    }));
  });
  // What a picture draws. `name` is the argument's.
  type.method("_list_hexes", [](const Grid& grid, Given shown, std::string name, bool ordered) {
    const Lattice& map = grid.lattice();
    const GivenHexes given(shown.ptr(), map, name.c_str());
    const hexgrid::HexSet set = given;
    if (set.table && ordered) {
      throw WrongTypeError(name + " must be hexes in order, not a boolean array");
    }
    set.check_inside(map, (name + ":").c_str());
    std::vector<Hex> hexes;
    set.for_each(map.whole(), map.columns, uninterrupted, [&](Hex hex) { hexes.push_back(hex); });
    return list_of(hexes);
  });
}

void bind_field(Class type) {
  type.method("_flood", [](Given self, const Grid& grid, Given from, bool reverse, Given most,
                           Given blocked, Given stop) {
    if (from.is_none()) throw WrongTypeError("sources must be hexes, or a boolean array");
    const GivenHexes sources(from.ptr(), grid.lattice(), "sources");
    const int64_t budget = most.is_none() ? hexgrid::kNoBudget : integer_of(most.ptr(), "budget");
    const GivenObstacles obstacles(grid, blocked, stop);
    const auto flood = [&](Interrupt& interrupt) {
      return std::make_unique<Field>(grid.field(sources, reverse, budget, obstacles, interrupt));
    };
    set_up(self, run(grid.lattice().size(), flood));
  });
  type.method("_list_costs", [](const Field& field) {
    return cost_table(field.lattice(), [&](int32_t* out, Interrupt& interrupt) {
      field.write_costs(out, interrupt);
    });
  });
  type.method("_find_path", [](const Field& field, Given path_type, Given end) {
    const Hex hex = hex_of(end.ptr(), "hex");
    return path_object(path_type, run(field.lattice().size(), [&](Interrupt& interrupt) {
                         return field.path(hex, interrupt);
                       }));
  });
  type.property(
      "hexes",
      [](const Field& field) {
        return list_of(run(field.lattice().size(),
                           [&](Interrupt& interrupt) { return field.hexes(interrupt); }));
      },
      "Those that have a cost, row by row.");
}

}  // namespace

void bind_hex_grid(py::module_& module) {
  if (_import_array() < 0) throw py::error_already_set();
  module.attr("HEX_MAX_SIDE") = hexgrid::kMaxSide;
  module.attr("HEX_MAX_STEPS") = hexgrid::kMaxSteps;
  module.attr("HEX_MAX_EDGES") = hexgrid::kMaxEdges;
  Class type = Class::holding<Grid>(module, "tacta._core.Grid");
  type.method("__init__", [](Given self, py::object cost, py::object level, int32_t climb,
                             Given layout, py::iterable steps) {
    set_up(self, make_grid(cost, level, climb, layout, steps));
  });
  bind_searches(type);
  bind_field(Class::holding<Field>(module, "tacta._core.Field"));
}

}  // namespace tacta::bindings
