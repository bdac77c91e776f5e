// What tools/training needs of the core.
#include "game/training/training.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "bots.hpp"
#include "game_type.hpp"

namespace tacta::bindings {
namespace {

using training::kScriptNames;
using training::Lesson, training::Samples, training::Script, training::Weights;

Weights weights_of(const py::handle given) {
  const py::array_t<int16_t, py::array::c_style> array(py::reinterpret_borrow<py::object>(given));
  return {array.data(), array.data() + array.size()};
}

template <class T>
py::array_t<T> array_of(const std::vector<T>& items) {
  return py::array_t<T>(std::ssize(items), items.data());
}

// Each of `teams` is a script's name and weights, which are None for the learner's.
// `options` are a search's: its goal and iterations.
py::dict recorded_war(py::handle game, py::handle learner,
                      const std::vector<std::pair<std::string, py::object>>& teams,
                      py::handle options, float detours, float searched, float hindsight,
                      float doubt, uint64_t seed) {
  const search::Plan plan = bot_of("search", options, seed).plan;
  Lesson lesson{weights_of(learner), {},    plan.goal, plan.iterations, detours, searched,
                hindsight,           doubt, seed};
  for (const auto& [name, weights] : teams) {
    const int script = Reader(name, Reader::Source::kArguments, "script")
                           .choice({std::begin(kScriptNames), std::end(kScriptNames)});
    lesson.teams.push_back(
        {weights.is_none() ? Weights() : weights_of(weights), static_cast<Script>(script)});
  }
  const std::unique_ptr<Position> start = game_of(game).position().clone();
  const Samples samples = [&] {
    WithoutGil released;
    return play_war(*start, lesson, released.interrupt());
  }();
  using namespace py::literals;
  return py::dict("wars"_a = array_of(samples.wars), "sides"_a = array_of(samples.sides),
                  "units"_a = array_of(samples.units), "moves"_a = array_of(samples.moves),
                  "unit_counts"_a = array_of(samples.unit_counts),
                  "move_counts"_a = array_of(samples.move_counts),
                  "movers"_a = array_of(samples.movers), "policy"_a = array_of(samples.policy),
                  "estimates"_a = array_of(samples.estimates),
                  "returns"_a = array_of(samples.returns), "logits"_a = array_of(samples.logits),
                  "actions"_a = array_of(samples.actions));
}

Action action_on_trial(py::handle game, py::handle given, py::handle options, uint64_t seed) {
  const Weights weights = weights_of(given);
  const search::Plan plan = bot_of("search", options, seed).plan;
  const std::unique_ptr<Position> position = game_of(game).position().clone();
  WithoutGil released;
  return training::trial_action(*position, weights, plan, released.interrupt());
}

}  // namespace

void bind_training(py::module_& module) {
  module.def("network_layers", training::layer_sizes);
  module.def("network_weights", [] { return array_of(training::built_in_weights()); });
  module.def("network_war", recorded_war);
  module.def("network_action", action_on_trial);
}

}  // namespace tacta::bindings
