// NumPy arrays over memory that lasts. Fresh memory from the system costs a fault for each page,
// which in a virtual machine can take longer than filling the page does.
#pragma once

#include <pybind11/numpy.h>

#include <memory>
#include <vector>

#include "core/choices.hpp"
#include "support.hpp"

namespace tacta::bindings {

using Shape = std::vector<py::ssize_t>;

// Shared by us and by NumPy. No array owns it, so no array can move or free it.
using Memory = std::shared_ptr<uint64_t[]>;

py::array array_over(const Memory& memory, const py::dtype& type, const Shape& shape);

// Hands out arrays that are the caller's to keep, and uses their memory again once they are
// dropped. It needs the GIL.
class Buffer {
 public:
  // Its cells are not set.
  py::array take(const py::dtype& type, const Shape& shape);

 private:
  struct Block {
    Memory memory;
    size_t words = 0;
  };

  // A loop still holds its last array when it asks for the next.
  Block blocks_[2];
};

// The arrays of a tacta.Choices.
class ChoiceBuffers {
 public:
  // Gives them in that class's order, and where to write them.
  std::pair<py::tuple, ChoiceArrays> take(py::ssize_t rows, py::ssize_t moves, int features);

 private:
  Buffer actions_, features_, offsets_, rows_;
};

}  // namespace tacta::bindings
