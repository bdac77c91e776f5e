#include "support.hpp"

#include <pybind11/eval.h>

#include <new>

#include "core/errors.hpp"
#include "core/printable.hpp"

namespace tacta::bindings {
namespace {

template <class... Arguments>
void raise_own(const char* name, const Arguments&... arguments) {
  const py::object type = py::module_::import("tacta._base.errors").attr(name);
  PyErr_SetObject(type.ptr(), type(text_of(arguments)...).ptr());
}

void translate_current_exception() {
  try {
    throw;
  } catch (const IllegalMoveError& error) {
    raise_own("IllegalMoveError", error.what(), error.code());
  } catch (const MatchError& error) {
    raise_own("MatchError", error.what(), error.code());
  } catch (const FormatError& error) {
    raise_own("FormatError", error.what());
  } catch (const OptionError& error) {
    raise_own("OptionError", error.what());
  } catch (const WrongTypeError& error) {
    std::string message = error.what();
    message.resize(blot_out_controls(message.data(), message.size()));
    PyErr_SetObject(PyExc_TypeError, text_of(message).ptr());
  } catch (const Error& error) {
    raise_own("TactaError", error.what());
  }
}

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  // Only running Python raises what another thread has sent to this one, as the arena does to a bot
  // that is out of time.
  py::eval("None", py::dict());
}

}  // namespace

void raise_current_exception() {
  // pybind11 reports a failed allocation in words of its own, and leaves Python's error set.
  if (PyErr_Occurred() && PyErr_ExceptionMatches(PyExc_MemoryError)) return;
  try {
    translate_current_exception();
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::cast_error& error) {
    PyErr_SetString(PyExc_TypeError, error.what());
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
}

std::string utf8_of(py::handle text) {
  return py::reinterpret_steal<py::bytes>(
      checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "backslashreplace")));
}

py::str text_of(std::string_view utf8) {
  return py::reinterpret_steal<py::str>(
      checked(PyUnicode_DecodeUTF8(utf8.data(), py::ssize_t_cast(utf8.size()), "replace")));
}

void yield_to_python() {
  PyEval_RestoreThread(PyEval_SaveThread());
  check_signals();
}

WithoutGil::WithoutGil() : interrupt_([this] { poll(); }), thread_(PyEval_SaveThread()) {}

void WithoutGil::poll() {
  struct Release {
    PyThreadState*& thread;
    ~Release() { thread = PyEval_SaveThread(); }
  };
  PyEval_RestoreThread(thread_);
  const Release release{thread_};
  check_signals();
}

}  // namespace tacta::bindings
