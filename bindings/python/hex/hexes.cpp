#include "hexes.hpp"

#include <algorithm>
#include <limits>

#include "core/errors.hpp"

namespace tacta::bindings {
namespace {

using hexgrid::Hex;

constexpr size_t kHexesBetweenPolls = 1 << 16;

bool is_integer(PyObject* object) { return PyLong_Check(object) || PyIndex_Check(object); }

[[noreturn]] void refuse_hex(const char* name) {
  throw WrongTypeError(std::string(name) +
                       ": a hex is a pair of integers (row, column), or a name such as 'f3'");
}

int64_t coordinate_of(PyObject* object, const char* name) {
  if (!is_integer(object)) refuse_hex(name);
  const int64_t value = integer_of(object, name);
  if (std::abs(value) <= hexgrid::kMaxCoordinate) return value;
  throw OptionError(std::string(name) + " has a row or column more than " +
                    std::to_string(hexgrid::kMaxCoordinate) + " from 0");
}

// The rows and columns of maps are made once and never freed, so that long lists share them.
PyObject* number_of(int64_t coordinate) {
  static std::array<PyObject*, hexgrid::kMaxSide> numbers;
  if (static_cast<uint64_t>(coordinate) >= numbers.size()) {
    return checked(PyLong_FromLongLong(coordinate));
  }
  PyObject*& number = numbers[coordinate];
  if (!number) number = checked(PyLong_FromLongLong(coordinate));
  return Py_NewRef(number);
}

// The first item of a list or tuple, or else None.
py::handle first_of(py::handle items) {
  PyObject* const raw = items.ptr();
  const bool has_one = (PyList_Check(raw) || PyTuple_Check(raw)) && PySequence_Fast_GET_SIZE(raw);
  return has_one ? PySequence_Fast_GET_ITEM(raw, 0) : Py_None;
}

// With two hexes, the rows and the columns from np.nonzero look just like the hexes themselves.
bool is_rows_and_columns(py::handle given) {
  if (!PyTuple_Check(given.ptr()) || PyTuple_GET_SIZE(given.ptr()) != 2) return false;
  const auto is_vector = [&](int index) {
    const py::handle item = PyTuple_GET_ITEM(given.ptr(), index);
    return py::isinstance<py::array>(item) && py::reinterpret_borrow<py::array>(item).ndim() == 1;
  };
  return is_vector(0) && is_vector(1);
}

// On a map two wide, each row of a mask of 0 and 1 looks like a hex.
bool could_be_mask(const std::vector<Hex>& pairs, const hexgrid::Lattice& map) {
  return map.columns == 2 && std::ssize(pairs) == map.rows &&
         std::ranges::all_of(pairs, [](Hex pair) { return ((pair.row | pair.column) & ~1) == 0; });
}

}  // namespace

int64_t integer_of(PyObject* object, const char* name) {
  if (!is_integer(object)) throw WrongTypeError(std::string(name) + " must be an integer");
  constexpr int64_t kLargest = std::numeric_limits<int64_t>::max();
  int overflow = 0;
  const int64_t value = PyLong_AsLongLongAndOverflow(object, &overflow);
  if (overflow != 0) return overflow * kLargest;
  if (value == -1 && PyErr_Occurred()) throw py::error_already_set();
  return std::max(value, -kLargest);
}

Hex hex_of(PyObject* given, const char* name) {
  if (PyTuple_Check(given) && PyTuple_GET_SIZE(given) == 2) {
    return {coordinate_of(PyTuple_GET_ITEM(given, 0), name),
            coordinate_of(PyTuple_GET_ITEM(given, 1), name)};
  }
  if (PyUnicode_Check(given)) {
    if (const std::optional<Hex> named = hexgrid::find_hex(utf8_of(given))) return *named;
    refuse_hex(name);
  }
  if (!PySequence_Check(given) || PyBytes_Check(given) || PySequence_Size(given) != 2) {
    PyErr_Clear();
    refuse_hex(name);
  }
  return {coordinate_of(owned(PySequence_GetItem(given, 0)).ptr(), name),
          coordinate_of(owned(PySequence_GetItem(given, 1)).ptr(), name)};
}

hexgrid::Layout layout_of(py::handle layout, const char* name) {
  if (!PyUnicode_Check(layout.ptr())) throw WrongTypeError(std::string(name) + " must be text");
  return hexgrid::layout_named(utf8_of(layout), name);
}

py::object tuple_of(Hex hex) {
  py::object pair = owned(PyTuple_New(2));
  PyObject_GC_UnTrack(pair.ptr());  // The collector need not visit a pair of numbers.
  PyTuple_SET_ITEM(pair.ptr(), 0, number_of(hex.row));
  PyTuple_SET_ITEM(pair.ptr(), 1, number_of(hex.column));
  return pair;
}

py::object list_of(const std::vector<Hex>& hexes) {
  py::object list = owned(PyList_New(static_cast<py::ssize_t>(hexes.size())));
  PyObject_GC_UnTrack(list.ptr());  // The collector must not hand out a half-filled list.
  for (size_t i = 0; i < hexes.size(); ++i) {
    PyList_SET_ITEM(list.ptr(), i, tuple_of(hexes[i]).release().ptr());
    if ((i + 1) % kHexesBetweenPolls == 0) yield_to_python();
  }
  PyObject_GC_Track(list.ptr());
  return list;
}

void GivenHexes::read(py::handle given, const hexgrid::Lattice& map, const char* name) {
  const auto refuse = [&] {
    throw WrongTypeError(
        std::string(name) +
        " must be hexes, or a boolean array; for a mask of numbers, pass mask != 0");
  };
  auto items = py::reinterpret_borrow<py::object>(given);
  if (py::isinstance<py::array>(given)) {
    const auto array = py::reinterpret_borrow<py::array>(given);
    if (array.dtype().kind() == 'b') return read_table(given, map, name);
    const bool has_pairs = array.ndim() == 2 && array.shape(1) == 2;
    if ((!has_pairs && array.ndim() != 1) || array.size() > 2 * hexgrid::kMaxListedHexes) refuse();
    if (array.size() <= py::ssize_t{kHexesBetweenPolls}) items = array.attr("tolist")();
  }
  if (PyBool_Check(first_of(first_of(items)).ptr()) ||
      (py::isinstance<py::array>(first_of(items)) &&
       py::reinterpret_borrow<py::array>(first_of(items)).dtype().kind() == 'b')) {
    return read_table(items, map, name);
  }
  if (is_rows_and_columns(items)) {
    throw WrongTypeError(std::string(name) +
                         ": a tuple of two arrays may be rows and columns, as from np.nonzero; "
                         "pass the boolean array itself, or a list of hexes");
  }
  PyObject* const first = first_of(items).ptr();
  if (PyUnicode_Check(items.ptr()) || (is_integer(first) && !PySequence_Check(first))) {
    return listed_.push_back(hex_of(items.ptr(), name));
  }
  if (!py::isinstance<py::iterable>(items)) refuse();
  listed_.reserve(64);
  bool all_tuples_or_names = true;
  for (py::handle item : items) {
    all_tuples_or_names &= PyTuple_Check(item.ptr()) || PyUnicode_Check(item.ptr());
    if (listed_.size() == hexgrid::kMaxListedHexes) {
      throw OptionError(std::string(name) + ": expected at most " +
                        std::to_string(hexgrid::kMaxListedHexes) + " hexes");
    }
    listed_.push_back(hex_of(item.ptr(), name));
    if (listed_.size() % kHexesBetweenPolls == 0) yield_to_python();
  }
  if (!all_tuples_or_names && could_be_mask(listed_, map)) {
    throw WrongTypeError(std::string(name) +
                         ": on a map two wide, this may be a mask or a list of hexes; pass a "
                         "boolean array, or each hex as a tuple");
  }
}

void GivenHexes::read_table(py::handle given, const hexgrid::Lattice& map, const char* name) {
  // The shape comes first, since a view can stand for an array too large to copy.
  const py::array any = py::array::ensure(given);
  if (!any || any.ndim() != 2 || any.shape(0) != map.rows || any.shape(1) != map.columns) {
    throw OptionError(std::string(name) + ": a boolean array must have the grid's shape, " +
                      hexgrid::pair_text({map.rows, map.columns}));
  }
  const py::array_t<bool, py::array::c_style | py::array::forcecast> table(any);
  flags_ = reinterpret_cast<const uint8_t*>(table.data());
  table_ = table;
}

}  // namespace tacta::bindings
