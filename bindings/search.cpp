// The search, and a Python callable as its evaluator.
#include "game/search.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <cstring>

#include "core/errors.hpp"
#include "game_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

// The callable gets arrays of its own, so it may keep or change them.
class PythonEvaluator final : public search::Evaluator {
 public:
  PythonEvaluator(py::handle callable, int batch_size, const Position& root, WithoutGil& released)
      : callable_(callable), batch_size_(batch_size), root_(root), released_(released) {}

  int batch_size() const override { return batch_size_; }

  void evaluate(const Batch& batch) override {
    released_.with_gil([&] {
      std::vector<int> shape = root_.observation_shape();
      shape.insert(shape.begin(), batch.count);
      const py::dtype cell(root_.cell_bytes() == 1 ? "int8" : "int16");
      const py::array observations(cell, shape, batch.observations);
      const py::array_t<bool> masks({batch.count, root_.num_actions()}, batch.masks);
      const py::array_t<Seat> movers(batch.count, batch.movers);
      const py::tuple answer = callable_(movers, observations, masks);
      copy(answer[0], batch.count * root_.num_actions(), batch.priors);
      copy(answer[1], batch.count * root_.players(), batch.values);
    });
  }

 private:
  static void copy(py::object given, py::ssize_t size, float* numbers) {
    const py::array_t<float, py::array::c_style | py::array::forcecast> array(given);
    if (array.size() != size) throw OptionError("evaluator: an array has the wrong size");
    std::memcpy(numbers, array.data(), array.nbytes());
  }

  py::handle callable_;
  int batch_size_;
  const Position& root_;
  WithoutGil& released_;
};

using Settings = std::tuple<double, int64_t, int, uint64_t, size_t, int>;

// Returns `run(position, plan, interrupt, evaluator)`, run without the GIL.
template <class Run>
auto search_in(const Game& game, const Settings& settings, py::handle callable, Run run) {
  const auto [seconds, iterations, threads, seed, memory, batch_size] = settings;
  const bool guided = !callable.is_none();
  WithoutGil released;
  PythonEvaluator evaluator(callable, batch_size, game.position(), released);
  return run(game.position(), {seconds, iterations, threads, seed, memory}, released.interrupt(),
             guided ? &evaluator : nullptr);
}

Value report(const Game& game, const search::Analysis& analysis) {
  List moves;
  for (const auto& [action, visits, value] : analysis.moves) {
    moves.push_back(
        object({{"move", game.describe({action})}, {"visits", visits}, {"value", value}}));
  }
  List line;
  Game guess = game.resample(game.position().to_move(), analysis.line_seed);
  for (const auto& [seat, action] : analysis.line) {
    line.push_back(object({{"seat", seat}, {"move", guess.describe({action})}}));
    guess.play(action);
  }
  return object({{"seat", game.position().to_move()},
                 {"moves", std::move(moves)},
                 {"line", std::move(line)},
                 {"iterations", analysis.iterations},
                 {"seconds", analysis.seconds},
                 {"memory", static_cast<int64_t>(analysis.memory)}});
}

}  // namespace

// Both searches work on a copy, since an evaluator or another thread may play on in the game.
void bind_search(py::module_& module) {
  module.def("search_move", [](py::handle object, const Settings& settings, py::handle evaluator) {
    const Game game = game_of(object);
    return to_python(game.describe({search_in(game, settings, evaluator, best_action)}));
  });
  module.def("analyse", [](py::handle object, const Settings& settings, py::handle evaluator) {
    const Game game = game_of(object);
    return to_python(report(game, search_in(game, settings, evaluator, analyse)));
  });
  module.def("plain_uct_action", [](py::handle object, double seconds, int64_t iterations,
                                    uint64_t seed, double exploration) {
    const Game game = game_of(object);
    game.require_live();
    WithoutGil released;
    return plain_uct_action(game.position(), {seconds, iterations, 1, seed}, exploration,
                            released.interrupt());
  });
  module.def("search_terms", [](py::handle game) {
    const Terms terms = search_terms(game_of(game).position());
    return std::tuple(terms.stage, terms.spread, terms.teams, terms.moves);
  });
}

}  // namespace tacta::bindings
