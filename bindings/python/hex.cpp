// tacta.hex. A search of a small grid takes little longer than pybind11 takes to dispatch a call,
// so the searches are plain C entry points, and a grid is an opaque capsule.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>

#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "hex/grid.hpp"
#include "support.hpp"

namespace tacta::bindings {
namespace {

using hexgrid::Grid;
using hexgrid::Hex;

template <class T>
using Table = py::array_t<T, py::array::c_style | py::array::forcecast>;

constexpr char kCapsuleName[] = "tacta.hex.Grid";
// Up to here a search takes about a millisecond at worst, less than a wait for the GIL can.
constexpr py::ssize_t kMostHexesWithGil = 16384;
constexpr size_t kTuplesBetweenPolls = 1 << 16;

py::object owned(PyObject* result) { return py::reinterpret_steal<py::object>(checked(result)); }

// Saturates at the ends of int64. Empty if the object is no integer.
std::optional<int64_t> integer_of(PyObject* object) {
  if (!PyLong_Check(object) && !PyIndex_Check(object)) return std::nullopt;
  int overflow = 0;
  const int64_t value = PyLong_AsLongLongAndOverflow(object, &overflow);
  if (overflow != 0) return overflow * std::numeric_limits<int64_t>::max();
  if (value == -1 && PyErr_Occurred()) throw py::error_already_set();
  return value;
}

[[noreturn]] void refuse_hex(const char* name) {
  throw WrongTypeError(std::string(name) + " must be a pair of integers (row, column)");
}

int coordinate_of(PyObject* object, const char* name) {
  constexpr int kLargest = std::numeric_limits<int>::max();
  const auto value = integer_of(object);
  if (!value) refuse_hex(name);
  if (*value < -kLargest || *value > kLargest) {
    throw OptionError(std::string(name) + " has a row or column more than " +
                      std::to_string(kLargest) + " from 0");
  }
  return static_cast<int>(*value);
}

Hex hex_of(PyObject* pair, const char* name) {
  if (PyTuple_Check(pair) && PyTuple_GET_SIZE(pair) == 2) {
    return {coordinate_of(PyTuple_GET_ITEM(pair, 0), name),
            coordinate_of(PyTuple_GET_ITEM(pair, 1), name)};
  }
  if (!PySequence_Check(pair) || PyBytes_Check(pair) || PySequence_Size(pair) != 2) {
    PyErr_Clear();
    refuse_hex(name);
  }
  return {coordinate_of(owned(PySequence_GetItem(pair, 0)).ptr(), name),
          coordinate_of(owned(PySequence_GetItem(pair, 1)).ptr(), name)};
}

// Every row and column number, made once and never freed, so that long lists share them.
std::array<PyObject*, hexgrid::kMaxSide> numbers;

py::object list_of(const std::vector<Hex>& hexes) {
  py::object list = owned(PyList_New(static_cast<py::ssize_t>(hexes.size())));
  // The collector must not hand out a half-filled list, and need not visit pairs of numbers.
  PyObject_GC_UnTrack(list.ptr());
  for (size_t i = 0; i < hexes.size(); ++i) {
    PyObject* pair = owned(PyTuple_New(2)).release().ptr();
    PyTuple_SET_ITEM(pair, 0, Py_NewRef(numbers[hexes[i].row]));
    PyTuple_SET_ITEM(pair, 1, Py_NewRef(numbers[hexes[i].column]));
    PyObject_GC_UnTrack(pair);
    PyList_SET_ITEM(list.ptr(), i, pair);
    if ((i + 1) % kTuplesBetweenPolls == 0) yield_to_python();
  }
  PyObject_GC_Track(list.ptr());
  return list;
}

template <class Job>
auto run(py::ssize_t hexes, Job job) {
  if (hexes <= kMostHexesWithGil) return job(uninterrupted);
  WithoutGil released;
  return job(released.interrupt());
}

py::capsule make_grid(const py::object& costs, const py::object& level, int32_t climb) {
  const Table<int32_t> cost(costs);
  std::optional<Table<int64_t>> levels;
  if (!level.is_none()) levels.emplace(level);
  if (cost.ndim() != 2 || cost.size() > hexgrid::kMaxSide * hexgrid::kMaxSide ||
      (levels && levels->size() != cost.size())) {
    throw OptionError("cost and level must be 2-D arrays of one shape");
  }
  auto grid = run(cost.size(), [&](Interrupt& interrupt) {
    return std::make_unique<Grid>(static_cast<int>(cost.shape(0)), static_cast<int>(cost.shape(1)),
                                  cost.data(), levels ? levels->data() : nullptr, climb, interrupt);
  });
  return py::capsule(grid.release(), kCapsuleName,
                     [](void* pointer) { delete static_cast<Grid*>(pointer); });
}

py::object path(const Grid& grid, PyObject* const* arguments) {
  const Hex start = hex_of(arguments[0], "start"), goal = hex_of(arguments[1], "goal");
  const auto found =
      run(grid.size(), [&](Interrupt& interrupt) { return grid.path(start, goal, interrupt); });
  if (!found) return py::none();
  return owned(PyTuple_Pack(2, py::int_(found->cost).ptr(), list_of(found->hexes).ptr()));
}

py::object distances(const Grid& grid, PyObject* const* arguments) {
  const Hex start = hex_of(arguments[0], "start");
  npy_intp shape[] = {grid.rows(), grid.columns()};
  py::object table = owned(PyArray_SimpleNew(2, shape, NPY_INT32));
  auto* out = static_cast<int32_t*>(PyArray_DATA(reinterpret_cast<PyArrayObject*>(table.ptr())));
  run(grid.size(), [&](Interrupt& interrupt) { grid.distances(start, out, interrupt); });
  return table;
}

py::object reachable(const Grid& grid, PyObject* const* arguments) {
  const Hex start = hex_of(arguments[0], "start");
  const auto budget = integer_of(arguments[1]);
  if (!budget) throw WrongTypeError("budget must be an integer");
  return list_of(run(grid.size(), [&](Interrupt& interrupt) {
    return grid.reachable(start, *budget, interrupt);
  }));
}

// Takes a grid's capsule, then `kCount` arguments for `kSearch`.
template <auto kSearch, py::ssize_t kCount>
PyObject* entry(PyObject*, PyObject* const* arguments, py::ssize_t count) {
  if (count != kCount + 1) throw WrongTypeError("wrong number of arguments");
  const void* grid = PyCapsule_GetPointer(arguments[0], kCapsuleName);
  if (grid == nullptr) throw py::error_already_set();
  return kSearch(*static_cast<const Grid*>(grid), arguments + 1).release().ptr();
}

template <auto kSearch, py::ssize_t kCount>
PyMethodDef method(const char* name) {
  auto* call = guarded<entry<kSearch, kCount>, PyObject*, PyObject* const*, py::ssize_t>;
  const auto function = reinterpret_cast<void (*)()>(call);
  return {name, reinterpret_cast<PyCFunction>(function), METH_FASTCALL, nullptr};
}

}  // namespace

void bind_hex(py::module_& module) {
  if (_import_array() < 0) throw py::error_already_set();
  for (int i = 0; i < hexgrid::kMaxSide; ++i) numbers[i] = py::int_(i).release().ptr();
  module.attr("HEX_MAX_SIDE") = hexgrid::kMaxSide;
  module.def("hex_grid", make_grid, py::arg("cost"), py::arg("level"), py::arg("climb"));
  module.def("hex_pair", [](py::handle pair, const std::string& name) {
    const Hex hex = hex_of(pair.ptr(), name.c_str());
    return py::make_tuple(hex.row, hex.column);
  });
  static PyMethodDef searches[] = {method<path, 2>("hex_path"),
                                   method<distances, 1>("hex_distances"),
                                   method<reachable, 2>("hex_reachable"),
                                   {}};
  if (PyModule_AddFunctions(module.ptr(), searches) != 0) throw py::error_already_set();
}

}  // namespace tacta::bindings
