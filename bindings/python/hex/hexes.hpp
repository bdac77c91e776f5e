// Hexes, and sets of them, to and from Python.
#pragma once

#include <pybind11/numpy.h>

#include "hex/grid/grid.hpp"
#include "support.hpp"

namespace tacta::bindings {

// `name` is the argument's, for the messages. An integer saturates at the ends of int64.
int64_t integer_of(PyObject* object, const char* name);
hexgrid::Hex hex_of(PyObject* pair_or_name, const char* name);
hexgrid::Layout layout_of(py::handle layout, const char* name = "layout");

py::object tuple_of(hexgrid::Hex hex);
py::object list_of(const std::vector<hexgrid::Hex>& hexes);

// None, a hex, any iterable of hexes, or a boolean table of the map's shape.
class GivenHexes {
 public:
  GivenHexes(PyObject* given, const hexgrid::Lattice& map, const char* name) {
    if (given != Py_None) read(given, map, name);
  }
  operator hexgrid::HexSet() const { return {listed_, flags_}; }

 private:
  void read(py::handle given, const hexgrid::Lattice& map, const char* name);
  void read_table(py::handle given, const hexgrid::Lattice& map, const char* name);

  std::vector<hexgrid::Hex> listed_;
  py::object table_;
  const uint8_t* flags_ = nullptr;
};

}  // namespace tacta::bindings
