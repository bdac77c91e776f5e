// The Python module that training and fitting build for themselves. It has its own copy of the
// engine, so it takes each game as a save.
#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "game/bots/bots.hpp"
#include "game/game.hpp"
#include "terms.hpp"
#include "training.hpp"

namespace tacta::training {
namespace {

namespace py = pybind11;

Value value_of(py::handle data) {
  if (data.is_none()) return {};
  if (py::isinstance<py::bool_>(data)) return data.cast<bool>();
  if (py::isinstance<py::int_>(data)) return data.cast<int64_t>();
  if (py::isinstance<py::float_>(data)) return data.cast<double>();
  if (py::isinstance<py::str>(data)) return data.cast<std::string>();
  if (py::isinstance<py::list>(data)) {
    List items;
    for (const py::handle item : data) items.push_back(value_of(item));
    return items;
  }
  Object members;
  for (const auto [key, item] : data.cast<py::dict>())
    members.push_back({key.cast<std::string>(), value_of(item)});
  return members;
}

Game game_of(py::handle game) {
  return Game::load(value_of(py::module_::import("json").attr("loads")(game.attr("to_json")())));
}

search::Plan plan_of(py::handle options, uint64_t seed) {
  constexpr Reader::Source kArguments = Reader::Source::kArguments;
  return Bot(Reader("search", kArguments), Reader(value_of(options), kArguments), seed).plan;
}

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
  const search::Plan plan = plan_of(options, seed);
  Lesson lesson{weights_of(learner),
                {},
                plan.goal,
                plan.iterations,
                detours,
                searched,
                hindsight,

                doubt,
                seed};
  for (const auto& [name, weights] : teams) {
    const int script = Reader(name, Reader::Source::kArguments, "script")
                           .choice({std::begin(kScriptNames), std::end(kScriptNames)});
    lesson.teams.push_back(
        {weights.is_none() ? Weights() : weights_of(weights), static_cast<Script>(script)});
  }
  const Game start = game_of(game);
  const Samples samples = [&] {
    const py::gil_scoped_release released;
    return play_war(start.position(), lesson);
  }();
  using namespace py::literals;
  return py::dict(
      "wars"_a = array_of(samples.wars), "sides"_a = array_of(samples.sides),
      "units"_a = array_of(samples.units), "moves"_a = array_of(samples.moves),
      "unit_counts"_a = array_of(samples.unit_counts),
      "move_counts"_a = array_of(samples.move_counts), "movers"_a = array_of(samples.movers),
      "policy"_a = array_of(samples.policy), "estimates"_a = array_of(samples.estimates),
      "returns"_a = array_of(samples.returns), "logits"_a = array_of(samples.logits),
      "idle_turns"_a = array_of(samples.idle_turns), "actions"_a = array_of(samples.actions));
}

// It keeps the options and cards, since reading a whole save would take as long as a short search.
class Trial {
 public:
  Trial(py::handle game, py::handle weights)
      : start_(game_of(game)), weights_(weights_of(weights)) {}

  Action action(py::handle position, py::handle options, uint64_t seed) const {
    const Value written = value_of(position);
    const search::Plan plan = plan_of(options, seed);
    const py::gil_scoped_release released;
    const auto read = [](const Value& part) { return Reader(part, Reader::Source::kDocument); };
    const Position& start = start_.position();
    const Game now(read(start.options()), read(start.card_set()), read(written), seed);
    return trial_action(now.position(), weights_, plan);
  }

 private:
  const Game start_;
  const Weights weights_;
};

}  // namespace

PYBIND11_MODULE(_training, module) {
  module.def("network_layers", layer_sizes);
  module.def("network_weights", [] { return array_of(built_in_weights()); });
  module.def("network_war", recorded_war);
  py::class_<Trial>(module, "Trial")
      .def(py::init<py::handle, py::handle>())
      .def("action", &Trial::action);
  module.def("search_terms", [](py::handle game) {
    const Terms terms = search_terms(game_of(game).position());
    return std::tuple(terms.stage, terms.spread, terms.teams, terms.moves);
  });
}

}  // namespace tacta::training
