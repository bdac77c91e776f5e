// The built-in bots, and a Python callable as the search's evaluator.
#include "bots.hpp"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <cstring>

#include "core/errors.hpp"
#include "game_type.hpp"
#include "handles.hpp"
#include "move_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

struct HeldMonitor : search::Monitor {
  static constexpr const char* kName = "Thinking";
};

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
      const py::array observations(cell_type(root_), shape, batch.observations);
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

// Returns `run(interrupt, evaluator)`, run without the GIL.
template <class Run>
auto search_in(const Game& game, py::handle callable, int batch_size, Run run) {
  const bool guided = !callable.is_none();
  WithoutGil released;
  PythonEvaluator evaluator(callable, batch_size, game.position(), released);
  return run(released.interrupt(), guided ? &evaluator : nullptr);
}

// These two work on a copy, since an evaluator or another thread may play on in the game.

py::object chosen_move(py::handle object, const std::string& name, py::handle options,
                       uint64_t seed, uint64_t turn, py::handle callable, int batch_size) {
  const Bot bot = bot_of(name, options, seed);
  const Game game = game_of(object);
  const auto choose = [&](Interrupt& interrupt, search::Evaluator* evaluator) {
    return bot.choose(game.position(), turn, interrupt, evaluator);
  };
  // The other bots take less time than a wait for the GIL.
  const bool searches = bot.kind == Bot::Kind::kSearch;
  return move_object(
      object, game,
      {searches ? search_in(game, callable, batch_size, choose) : choose(uninterrupted, nullptr)});
}

// `object` is the caller's own copy, so the moves are those of its position.
py::object analysis(py::handle object, py::handle options, uint64_t seed, const py::tuple& moves,
                    py::handle callable, int batch_size, py::handle watching, bool as_verdict) {
  const search::Plan plan = plan_of(options, seed, object, moves);
  search::Monitor* const monitor = monitor_in(watching);
  const Game game = game_of(object);
  const auto run = [&](Interrupt& interrupt, search::Evaluator* evaluator) {
    // In the background no signal comes, and a poll would wait for a busy program's GIL.
    return analyse(game.position(), plan, monitor ? uninterrupted : interrupt, evaluator, monitor);
  };
  const auto report = as_verdict ? verdict_report : analysis_report;
  return to_python(report(game, search_in(game, callable, batch_size, run)));
}

py::object latest_analysis(const py::capsule& handle, py::handle game) {
  const std::optional<search::Analysis> latest = held_by<HeldMonitor>(handle).latest();
  return to_python(latest ? analysis_report(game_of(game), *latest) : Value());
}

}  // namespace

Bot bot_of(const std::string& name, py::handle options, uint64_t seed) {
  constexpr Reader::Source kArguments = Reader::Source::kArguments;
  return Bot(Reader(name, kArguments, "name"),
             Reader(from_python(options, kArguments, ""), kArguments), seed);
}

search::Plan plan_of(py::handle options, uint64_t seed, py::handle game, const py::tuple& moves) {
  search::Plan plan = bot_of("search", options, seed).plan;
  for (const py::handle move : moves) study(plan, game, move);
  return plan;
}

search::Monitor* monitor_in(py::handle handle) {
  return handle.is_none() ? nullptr : &held_by<HeldMonitor>(handle.cast<py::capsule>());
}

void bind_bots(py::module_& module) {
  module.attr("BOT_NAMES") = std::vector(std::begin(kBotNames), std::end(kBotNames));
  module.attr("DEFAULT_MEMORY_MB") = search::kDefaultMemoryMb;
  module.def("check_bot",
             [](const std::string& name, py::handle options) { bot_of(name, options, 0); });
  module.def("choose", chosen_move);
  module.def("analyse", analysis);
  module.def("monitor",
             [] { return capsule_of(std::make_unique<HeldMonitor>(), HeldMonitor::kName); });
  module.def("monitor_analysis", latest_analysis);
  module.def("monitor_stop",
             [](const py::capsule& handle) { held_by<HeldMonitor>(handle).stop(); });
}

}  // namespace tacta::bindings
