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

// The result of a call of Python's C API. Throws the error that a null stands for.
inline PyObject* checked(PyObject* result) {
  if (!result) throw py::error_already_set();
  return result;
}

// UTF-8 either way. What cannot be encoded or decoded is escaped or replaced, never an error.
std::string utf8_of(py::handle text);
py::str text_of(std::string_view utf8);

// Releases the GIL while it lives. Unlike pybind11's guard, it survives the interpreter shutting
// down under a daemon thread. Copy what the work reads first: other threads may change it.
class WithoutGil {
 public:
  WithoutGil();
  ~WithoutGil() { retake(); }
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

  // Polling it raises KeyboardInterrupt, or whatever else a signal handler raises.
  Interrupt& interrupt() { return interrupt_; }

  // Returns `call()`, run with the GIL. Only for the thread that made this guard.
  template <class Call>
  auto with_gil(Call&& call) {
    struct Release {
      PyThreadState*& thread;
      ~Release() {
        if (PyGILState_Check()) thread = PyEval_SaveThread();
      }
    };
    retake();
    const Release release{thread_};
    return call();
  }

 private:
  void retake();

  Interrupt interrupt_;
  PyThreadState* thread_;
};

}  // namespace tacta::bindings
