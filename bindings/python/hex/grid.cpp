// The grids and fields of tacta.hex, as opaque capsules. A search of a small grid takes little
// longer than pybind11 takes to dispatch a call, so the searches are plain C entry points.
#include "hexes.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>

#include "core/errors.hpp"
#include "module/handles.hpp"

namespace tacta::bindings {
namespace {

using hexgrid::Field;
using hexgrid::Grid;
using hexgrid::Hex;
using hexgrid::Lattice;
using Arguments = PyObject* const*;

template <class T>
using Numbers = py::array_t<T, py::array::c_style | py::array::forcecast>;

template <class T>
constexpr const char* kCapsuleName = std::is_same_v<T, Grid> ? "tacta.hex.Grid" : "tacta.hex.Field";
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

py::capsule make_grid(const py::object& costs, const py::object& level, int32_t climb,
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
  return capsule_of(
      run(cost.size(),
          [&](Interrupt& interrupt) { return std::make_unique<Grid>(map, interrupt); }),
      kCapsuleName<Grid>);
}

// `blocked` and `stop`.
class GivenObstacles {
 public:
  GivenObstacles(const Grid& grid, Arguments both)
      : blocked_(both[0], grid.lattice(), "blocked"), stop_(both[1], grid.lattice(), "stop") {}
  operator hexgrid::Obstacles() const { return {blocked_, stop_}; }

 private:
  GivenHexes blocked_, stop_;
};

// An instance of the named tuple `type`, whose own constructor would take as long as a search.
py::object path_object(PyObject* type, const std::optional<hexgrid::Path>& path) {
  if (!path) return py::none();
  const auto kind = reinterpret_cast<PyTypeObject*>(type);
  if (!PyType_Check(type) || !PyType_IsSubtype(kind, &PyTuple_Type)) {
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

py::object grid_path(const Grid& grid, Arguments arguments) {
  const Hex start = hex_of(arguments[1], "start"), goal = hex_of(arguments[2], "goal");
  const int64_t within = integer_of(arguments[3], "within");
  const GivenObstacles obstacles(grid, arguments + 4);
  return path_object(arguments[0], run(grid.lattice().size(), [&](Interrupt& interrupt) {
                       return grid.path(start, goal, within, obstacles, interrupt);
                     }));
}

py::object grid_distances(const Grid& grid, Arguments arguments) {
  const Hex start = hex_of(arguments[0], "start");
  const GivenObstacles obstacles(grid, arguments + 1);
  return cost_table(grid.lattice(), [&](int32_t* out, Interrupt& interrupt) {
    grid.distances(start, obstacles, out, interrupt);
  });
}

py::object grid_reachable(const Grid& grid, Arguments arguments) {
  const Hex start = hex_of(arguments[0], "start");
  const int64_t budget = integer_of(arguments[1], "budget");
  const GivenObstacles obstacles(grid, arguments + 2);
  return list_of(run(grid.lattice().size(), [&](Interrupt& interrupt) {
    return grid.reachable(start, budget, obstacles, interrupt);
  }));
}

py::object grid_field(const Grid& grid, Arguments arguments) {
  if (arguments[0] == Py_None) throw WrongTypeError("sources must be hexes, or a boolean array");
  const GivenHexes sources(arguments[0], grid.lattice(), "sources");
  const bool reverse = arguments[1] == Py_True;
  const int64_t budget =
      arguments[2] == Py_None ? hexgrid::kNoBudget : integer_of(arguments[2], "budget");
  const GivenObstacles obstacles(grid, arguments + 3);
  const auto flood = [&](Interrupt& interrupt) {
    return std::make_unique<Field>(grid.field(sources, reverse, budget, obstacles, interrupt));
  };
  return capsule_of(run(grid.lattice().size(), flood), kCapsuleName<Field>);
}

py::object grid_visible(const Grid& grid, Arguments arguments) {
  const Hex origin = hex_of(arguments[0], "origin");
  const int64_t radius = integer_of(arguments[1], "radius");
  const GivenHexes opaque(arguments[2], grid.lattice(), "opaque");
  return list_of(run(grid.lattice().size(), [&](Interrupt& interrupt) {
    return grid.visible(origin, radius, opaque, interrupt);
  }));
}

// What a picture draws: hexes, the argument's name, and whether their order counts.
py::object grid_listed(const Grid& grid, Arguments arguments) {
  const Lattice& map = grid.lattice();
  const auto name = py::handle(arguments[1]).cast<std::string>();
  const GivenHexes given(arguments[0], map, name.c_str());
  const hexgrid::HexSet set = given;
  if (set.table && arguments[2] == Py_True) {
    throw WrongTypeError(name + " must be hexes in order, not a boolean array");
  }
  set.check_inside(map, (name + ":").c_str());
  std::vector<Hex> hexes;
  set.for_each(map.whole(), map.columns, uninterrupted, [&](Hex hex) { hexes.push_back(hex); });
  return list_of(hexes);
}

py::object field_costs(const Field& field, Arguments) {
  return cost_table(field.lattice(),
                    [&](int32_t* out, Interrupt& interrupt) { field.write_costs(out, interrupt); });
}

py::object field_hexes(const Field& field, Arguments) {
  return list_of(
      run(field.lattice().size(), [&](Interrupt& interrupt) { return field.hexes(interrupt); }));
}

py::object field_path(const Field& field, Arguments arguments) {
  const Hex hex = hex_of(arguments[1], "hex");
  return path_object(arguments[0], run(field.lattice().size(), [&](Interrupt& interrupt) {
                       return field.path(hex, interrupt);
                     }));
}

// Takes the capsule of a `Held`, then `kCount` arguments for `kCall`.
template <class Held, auto kCall, py::ssize_t kCount>
PyObject* entry(PyObject*, Arguments arguments, py::ssize_t count) {
  if (count != kCount + 1) throw WrongTypeError("wrong number of arguments");
  const void* held = PyCapsule_GetPointer(arguments[0], kCapsuleName<Held>);
  if (held == nullptr) throw py::error_already_set();
  return kCall(*static_cast<const Held*>(held), arguments + 1).release().ptr();
}

template <class Held, auto kCall, py::ssize_t kCount>
PyMethodDef method(const char* name) {
  auto* call = guarded<entry<Held, kCall, kCount>, PyObject*, Arguments, py::ssize_t>;
  const auto function = reinterpret_cast<void (*)()>(call);
  return {name, reinterpret_cast<PyCFunction>(function), METH_FASTCALL, nullptr};
}

}  // namespace

void bind_hex_grid(py::module_& module) {
  if (_import_array() < 0) throw py::error_already_set();
  module.attr("HEX_MAX_SIDE") = hexgrid::kMaxSide;
  module.attr("HEX_MAX_STEPS") = hexgrid::kMaxSteps;
  module.attr("HEX_MAX_EDGES") = hexgrid::kMaxEdges;
  module.def("hex_grid", make_grid);
  static PyMethodDef calls[] = {method<Grid, grid_path, 6>("hex_path"),
                                method<Grid, grid_distances, 3>("hex_distances"),
                                method<Grid, grid_reachable, 4>("hex_reachable"),
                                method<Grid, grid_field, 5>("hex_field"),
                                method<Grid, grid_visible, 3>("hex_visible"),
                                method<Grid, grid_listed, 3>("hex_listed"),
                                method<Field, field_costs, 0>("hex_field_costs"),
                                method<Field, field_hexes, 0>("hex_field_hexes"),
                                method<Field, field_path, 2>("hex_field_path"),
                                {}};
  if (PyModule_AddFunctions(module.ptr(), calls) != 0) throw py::error_already_set();
}

}  // namespace tacta::bindings
