// tacta._core: private to the package, which is its only caller and checks arguments' ranges.
#include "game/limits.hpp"
#include "support.hpp"

namespace tacta::bindings {

void bind_move_type(py::module_& module);
void bind_game_type(py::module_& module);
void bind_game(py::module_& module);
void bind_match(py::module_& module);
void bind_native(py::module_& module);
void bind_playouts(py::module_& module);
void bind_bots(py::module_& module);
void bind_batch_search(py::module_& module);
void bind_vector_env(py::module_& module);
void bind_hex_geometry(py::module_& module);
void bind_hex_grid(py::module_& module);
void bind_table(py::module_& module);

namespace {

// Puts `guarded` before pybind11's dispatcher, which itself uses the thread's own variables.
struct Dispatch : py::cpp_function {
  template <class... Arguments>
  static PyObject* call(Arguments... arguments) {
    PyObject* const result = dispatcher(arguments...);
    if (result || !PyErr_ExceptionMatches(PyExc_TypeError)) return result;
    // That is how it reports a result that there was no memory to convert.
    py::error_already_set error;
    const auto cause = py::reinterpret_steal<py::object>(PyException_GetCause(error.value().ptr()));
    if (PyErr_GivenExceptionMatches(cause.ptr(), PyExc_MemoryError)) return PyErr_NoMemory();
    error.restore();
    return nullptr;
  }

  template <class... Arguments>
  static void reroute(PyMethodDef& method, PyObject* (*original)(Arguments...)) {
    const auto erased = [](PyObject* (*function)(Arguments...)) {
      return reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(function));
    };
    if (method.ml_meth == erased(original))
      method.ml_meth = erased(guarded<call<Arguments...>, Arguments...>);
  }

  static void guard_all(const py::module_& module) {
    for (const auto item : py::dict(module.attr("__dict__"))) {
      PyObject* const value = item.second.ptr();
      if (PyCFunction_Check(value))
        reroute(*reinterpret_cast<PyCFunctionObject*>(value)->m_ml, dispatcher);
    }
  }
};

}  // namespace
}  // namespace tacta::bindings

PYBIND11_MODULE(_core, module) {
  using namespace tacta::bindings;
  module.doc() = "The compiled core of tacta. Private.";
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::exception&) {
      raise_current_exception();
    }
  });
  module.attr("MAX_SECONDS") = tacta::kMaxSeconds;
  module.attr("MAX_THREADS") = tacta::kMaxThreads;
  module.attr("MAX_BATCH_SIZE") = tacta::kMaxBatchSize;
  module.attr("MAX_SEARCH_GAMES") = tacta::kMaxSearchGames;
  module.attr("MAX_PLAYOUTS") = tacta::kMaxPlayouts;
  module.attr("MAX_PERFT_DEPTH") = tacta::kMaxPerftDepth;
  module.attr("MAX_VECTOR_GAMES") = tacta::kMaxVectorGames;
  module.def("swap_poll_interval",
             [](int ms) { return tacta::Interrupt::interval_ms.exchange(ms); });
  bind_move_type(module);
  bind_game_type(module);
  bind_game(module);
  bind_match(module);
  bind_native(module);
  bind_playouts(module);
  bind_bots(module);
  bind_batch_search(module);
  bind_vector_env(module);
  bind_hex_geometry(module);
  bind_hex_grid(module);
  bind_table(module);
  Dispatch::guard_all(module);
}
