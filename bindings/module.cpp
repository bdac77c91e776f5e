// tacta._core: private to the package, which is its only caller and checks arguments' ranges.
#include "support.hpp"

namespace tacta::bindings {

void bind_game_type(py::module_& module);
void bind_game(py::module_& module);
void bind_native(py::module_& module);
void bind_json(py::module_& module);
void bind_playouts(py::module_& module);
void bind_search(py::module_& module);
void bind_batch(py::module_& module);
void bind_hex(py::module_& module);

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
  bind_game_type(module);
  bind_game(module);
  bind_native(module);
  bind_json(module);
  bind_playouts(module);
  bind_search(module);
  bind_batch(module);
  bind_hex(module);
}
