// What every binding file needs: errors, and running without the GIL.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <string_view>

#include "core/threads/interrupt.hpp"

namespace tacta::bindings {

namespace py = pybind11;

// Sets the Python error for the exception being handled.
void raise_current_exception();

// Every call from Python enters through this.
template <auto Body, class... Arguments>
PyObject* guarded(Arguments... arguments) {
  try {
    return Body(arguments...);
  } catch (const std::exception&) {
    raise_current_exception();
    return nullptr;
  }
}

// The result of a call of Python's C API. Throws the error that a null stands for.
inline PyObject* checked(PyObject* result) {
  if (!result) throw py::error_already_set();
  return result;
}

inline py::object owned(PyObject* result) {
  return py::reinterpret_steal<py::object>(checked(result));
}

// While it lives, making an object runs no Python code. What is being built is no garbage, and
// searching it for cycles would take a third of the time.
class CollectorPause {
 public:
  CollectorPause() : was_on_(PyGC_Disable()) {}
  ~CollectorPause() {
    if (was_on_) PyGC_Enable();
  }

 private:
  const bool was_on_;
};

// UTF-8 either way. What cannot be encoded or decoded is escaped or replaced, never an error.
std::string utf8_of(py::handle text);
py::str text_of(std::string_view utf8);

// For long work with the GIL: lets other threads and signal handlers run, and throws what those
// raise. Either may change any Python object.
void yield_to_python();

// Releases the GIL while it lives. Copy what the work reads first: other threads may change it.
class WithoutGil {
 public:
  WithoutGil();
  ~WithoutGil() { PyEval_RestoreThread(thread_); }
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

  // Polling it raises KeyboardInterrupt, or whatever else a signal handler raises.
  Interrupt& interrupt() { return interrupt_; }

 private:
  void poll();

  Interrupt interrupt_;
  PyThreadState* thread_;
};

}  // namespace tacta::bindings
