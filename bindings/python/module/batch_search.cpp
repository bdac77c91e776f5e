// What lies under tacta.bots.BatchSearch, and under Search with a network.
#include "game/bots/batch_search.hpp"

#include <optional>

#include "bots.hpp"
#include "game_type.hpp"
#include "handles.hpp"
#include "values.hpp"
#include "vector_env.hpp"

namespace tacta::bindings {
namespace {

struct HeldSearch {
  static constexpr const char* kName = "BatchSearch";

  BatchSearch search;
  std::atomic<bool> in_use = false;
};

using Numbers = py::array_t<float, py::array::c_style | py::array::forcecast>;

// `games` is a tuple of games, or the handle of a VectorEnv. `moves` are studied in the first game,
// which is then the only one, and the caller's own copy. Returns a handle, and the teams.
py::tuple start_search(py::handle games, py::handle options, uint64_t seed, bool explore,
                       int batch_size, const py::tuple& moves) {
  const bool is_env = py::isinstance<py::capsule>(games);
  const py::object first = moves.empty() ? py::none() : py::object(games.cast<py::tuple>()[0]);
  const search::BatchPlan plan{plan_of(options, seed, first, moves), explore, batch_size};
  std::vector<std::unique_ptr<Position>> rows;
  if (is_env) rows = positions_of(games.cast<py::capsule>());
  const py::tuple listed = is_env ? py::tuple() : games.cast<py::tuple>();
  const auto position_at = [&](size_t index) {
    return is_env ? std::move(rows[index]) : game_of(listed[index]).position().clone();
  };
  Interrupt interrupt(yield_to_python);
  std::unique_ptr<HeldSearch> held(
      new HeldSearch{{rows.size() + listed.size(), position_at, plan, interrupt}});
  const py::object teams = to_python(teams_of(held->search.model()));
  return py::make_tuple(capsule_of(std::move(held), HeldSearch::kName), teams);
}

py::object ask(const py::capsule& handle) {
  const SoleUse<HeldSearch> held(handle);
  search::Batch& batch = held->search.batch();
  const auto [rows, width] = [&] {
    WithoutGil released;
    return batch.gather(released.interrupt());
  }();
  if (rows == 0) return py::none();
  const Position& model = held->search.model();
  std::vector<int> shape = model.observation_shape();
  shape.insert(shape.begin(), rows);
  py::array observations(cell_type(model), shape);
  py::array_t<Action> actions({rows, width});
  py::array_t<float> features({rows, width, model.action_feature_count()});
  py::array_t<Seat> movers(rows);
  const search::LeafArrays arrays{movers.mutable_data(), observations.mutable_data(),
                                  actions.mutable_data(), features.mutable_data()};
  const py::tuple leaves = py::make_tuple(observations, actions, features, movers);
  {
    WithoutGil released;
    batch.write_leaves(arrays, released.interrupt());
  }
  return leaves;
}

// Null for None.
const float* numbers_in(const py::object& given, py::ssize_t size, std::optional<Numbers>& keeper) {
  if (given.is_none()) return nullptr;
  if (keeper.emplace(given).size() != size) throw OptionError("an array has the wrong size");
  return keeper->data();
}

void tell(const py::capsule& handle, const std::string& source, const py::object& priors,
          const py::object& values) {
  const SoleUse<HeldSearch> held(handle);
  search::Batch& batch = held->search.batch();
  const auto [rows, width] = batch.asked();
  const py::ssize_t count = rows;
  std::optional<Numbers> kept[2];
  const float* const weights = numbers_in(priors, count * width, kept[0]);
  const float* const returns = numbers_in(values, count * held->search.model().players(), kept[1]);
  batch.tell(source.c_str(), weights, returns);
}

py::tuple found(const py::capsule& handle) {
  const SoleUse<HeldSearch> held(handle);
  const search::Batch& batch = held->search.batch();
  const auto [rows, width] = batch.found_shape();
  py::array_t<Action> actions(rows), legal({rows, width});
  py::array_t<float> weights({rows, width}), values(rows);
  batch.write_found({actions.mutable_data(), legal.mutable_data(), weights.mutable_data(),
                     values.mutable_data()});
  return py::make_tuple(actions, legal, weights, values);
}

// Tells a monitor what has been found so far. Returns whether the search should go on.
bool report_to(const py::capsule& handle, const py::capsule& watching) {
  search::Monitor& monitor = *monitor_in(watching);
  search::Analysis found = SoleUse<HeldSearch>(handle)->search.analysis(0);
  if (found.moves.empty()) return true;
  monitor.report(std::move(found));
  return !monitor.is_stopped();
}

}  // namespace

void bind_batch_search(py::module_& module) {
  module.def("batch_search", start_search);
  module.def("batch_search_ask", ask);
  module.def("batch_search_tell", tell);
  module.def("batch_search_report", report_to);
  module.def("batch_search_result", found);
  module.def("batch_search_asked", [](const py::capsule& handle) {
    const auto [rows, width] = SoleUse<HeldSearch>(handle)->search.batch().asked();
    return std::pair(rows, width);
  });
  module.def("batch_search_bytes", [](const py::capsule& handle) {
    return SoleUse<HeldSearch>(handle)->search.batch().bytes();
  });
  module.def(
      "batch_search_analysis", [](const py::capsule& handle, py::handle game, bool as_verdict) {
        const auto report = as_verdict ? verdict_report : analysis_report;
        return to_python(report(game_of(game), SoleUse<HeldSearch>(handle)->search.analysis(0)));
      });
}

}  // namespace tacta::bindings
