// Playouts and perft.
#include <pybind11/numpy.h>

#include "game/bots/bots.hpp"
#include "game/simulate.hpp"
#include "game_type.hpp"

namespace tacta::bindings {

void bind_playouts(py::module_& module) {
  add_function(module, "playouts",
               [](const Game& game, int64_t count, uint64_t seed, int threads, std::string policy) {
                 const std::unique_ptr<Position> start = game.position().clone();
                 py::array_t<double> returns({count, int64_t{start->players()}});
                 double* const rows = returns.mutable_data();
                 Tally tally;
                 {
                   WithoutGil released;
                   tally = playouts(*start, {count, seed, threads, policy_named(policy)}, rows,
                                    released.interrupt());
                 }
                 return py::make_tuple(tally.plies, tally.decisions, returns);
               });
  add_function(module, "perft", [](const Game& game, int depth) {
    const std::unique_ptr<Position> start = game.position().clone();
    WithoutGil released;
    return perft(*start, depth, released.interrupt());
  });
}

}  // namespace tacta::bindings
