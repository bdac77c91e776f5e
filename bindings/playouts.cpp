// Playouts, perft and the two simple bots.
#include "game/playouts.hpp"

#include <pybind11/numpy.h>

#include "game_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

Policy policy_of(bool engaged) { return engaged ? Policy::kEngaged : Policy::kUniform; }

template <class Choose>
py::object chosen_move(py::handle object, uint64_t seed, uint64_t turn, Choose choose) {
  const Game& game = game_of(object);
  game.require_live();
  Rng rng(seed, turn);
  return to_python(game.describe({choose(game.position(), rng)}));
}

}  // namespace

void bind_playouts(py::module_& module) {
  module.def("playouts",
             [](py::handle game, int64_t count, uint64_t seed, int threads, bool engaged) {
               const std::unique_ptr<Position> start = game_of(game).position().clone();
               py::array_t<double> returns({count, int64_t{start->players()}});
               double* const rows = returns.mutable_data();
               Tally tally;
               {
                 WithoutGil released;
                 tally = playouts(*start, {count, seed, threads, policy_of(engaged)}, rows,
                                  released.interrupt());
               }
               return py::make_tuple(tally.plies, tally.decisions, returns);
             });
  module.def("perft", [](py::handle game, int depth) {
    const std::unique_ptr<Position> start = game_of(game).position().clone();
    WithoutGil released;
    return perft(*start, depth, released.interrupt());
  });
  module.def("random_move", [](py::handle game, uint64_t seed, uint64_t turn, bool engaged) {
    return chosen_move(game, seed, turn, [engaged](const Position& position, Rng& rng) {
      return position.random_action(policy_of(engaged), rng);
    });
  });
  module.def("greedy_move", [](py::handle game, uint64_t seed, uint64_t turn) {
    return chosen_move(game, seed, turn, std::mem_fn(&Position::greedy_action));
  });
}

}  // namespace tacta::bindings
