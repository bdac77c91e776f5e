// tacta._core: private to the package, which is its only caller and checks arguments' ranges.
#include "class.hpp"
#include "game/limits.hpp"

namespace tacta::bindings {

void bind_move_type(py::module_& module);
void bind_game_type(py::module_& module);
void bind_game(py::module_& module);
void bind_card_set(py::module_& module);
void bind_match(py::module_& module);
void bind_native(py::module_& module);
void bind_numba(py::module_& module);
void bind_playouts(py::module_& module);
void bind_bots(py::module_& module);
void bind_batch_search(py::module_& module);
void bind_vector_env(py::module_& module);
void bind_hex_geometry(py::module_& module);
void bind_hex_grid(py::module_& module);
void bind_table(py::module_& module);

}  // namespace tacta::bindings

PYBIND11_MODULE(_core, module) {
  using namespace tacta::bindings;
  module.doc() = "The compiled core of tacta. Private.";
  module.attr("MAX_SECONDS") = tacta::kMaxSeconds;
  module.attr("MAX_THREADS") = tacta::kMaxThreads;
  module.attr("MAX_BATCH_SIZE") = tacta::kMaxBatchSize;
  module.attr("MAX_SEARCH_GAMES") = tacta::kMaxSearchGames;
  module.attr("MAX_PLAYOUTS") = tacta::kMaxPlayouts;
  module.attr("MAX_PERFT_DEPTH") = tacta::kMaxPerftDepth;
  module.attr("MAX_VECTOR_GAMES") = tacta::kMaxVectorGames;
  add_function(module, "swap_poll_interval",
               [](int ms) { return tacta::Interrupt::interval_ms.exchange(ms); });
  bind_move_type(module);
  bind_game_type(module);
  bind_game(module);
  bind_card_set(module);
  bind_match(module);
  bind_native(module);
  bind_numba(module);
  bind_playouts(module);
  bind_bots(module);
  bind_batch_search(module);
  bind_vector_env(module);
  bind_hex_geometry(module);
  bind_hex_grid(module);
  bind_table(module);
}
