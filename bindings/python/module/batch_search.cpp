// The base class of tacta.bots.BatchSearch, which also serves Search with a network.
#include "game/bots/batch_search.hpp"

#include <optional>

#include "bots.hpp"
#include "buffers.hpp"
#include "game_type.hpp"
#include "sole_use.hpp"
#include "vector_env.hpp"

namespace tacta::bindings {
namespace {

struct HeldSearch {
  BatchSearch search;
  Buffer observations{};
  ChoiceBuffers choices{};
  std::vector<Seat> movers{};  // Of the last leaves.
  bool in_use = false;

  [[nodiscard]] SoleUse claim() { return {in_use, "BatchSearch"}; }
};

using Numbers = py::array_t<float, py::array::c_style | py::array::forcecast>;

// `games` is a tuple of games, or a VectorEnv.
std::unique_ptr<HeldSearch> start_search(py::handle games, const search::BatchPlan& plan) {
  const bool is_env = !py::isinstance<py::tuple>(games);
  std::vector<std::unique_ptr<Position>> rows;
  if (is_env) rows = positions_of(games);
  const py::tuple listed = is_env ? py::tuple() : games.cast<py::tuple>();
  const auto position_at = [&](size_t index) {
    return is_env ? std::move(rows[index]) : game_of(listed[index]).position().clone();
  };
  Interrupt interrupt(yield_to_python);
  return std::unique_ptr<HeldSearch>(
      new HeldSearch{{rows.size() + listed.size(), position_at, plan, interrupt}});
}

py::object ask(HeldSearch& held) {
  const SoleUse use = held.claim();
  search::Batch& batch = held.search.batch();
  const auto [rows, moves] = batch.gather(WithoutGil().interrupt());
  if (rows == 0) return py::none();
  const Position& model = held.search.model();
  Shape shape{rows};
  for (int side : model.observation_shape()) shape.push_back(side);
  py::array observations = held.observations.take(cell_type(model), shape);
  const auto [choices, cells] = held.choices.take(rows, moves, model.action_feature_count());
  py::array_t<Seat> movers(rows);
  held.movers.resize(rows);
  const search::LeafArrays arrays{held.movers.data(), observations.mutable_data(), cells};
  const py::tuple leaves = py::make_tuple(observations, choices, movers);
  batch.write_leaves(arrays, WithoutGil().interrupt());
  std::ranges::copy(held.movers, movers.mutable_data());
  return leaves;
}

// Null for None.
const float* numbers_in(const std::optional<Numbers>& given, py::ssize_t size) {
  if (given && given->size() != size) throw OptionError("an array has the wrong size");
  return given ? given->data() : nullptr;
}

}  // namespace

void bind_batch_search(py::module_& module) {
  Class type = Class::holding<HeldSearch>(module, "tacta._core.BatchSearch");
  // `moves` are studied in the first game, which is then the only one, and the caller's own copy.
  type.method("__init__", [](py::handle self, py::handle games, const Bot& bot, bool explore,
                             int batch_size, py::tuple moves) {
    const py::object first = moves.empty() ? py::none() : py::object(games.cast<py::tuple>()[0]);
    set_up(self, start_search(games, {plan_of(bot, first, moves), explore, batch_size}));
  });
  type.method("_count_players", [](HeldSearch& held) { return held.search.model().players(); });
  type.method("_gather", [](HeldSearch& held) { return ask(held); });
  type.method("_check_asked", [](HeldSearch& held) {
    const SoleUse use = held.claim();
    static_cast<void>(held.search.batch().asked());
  });
  type.method("_take_answers", [](HeldSearch& held, std::string source,
                                  std::optional<Numbers> priors, std::optional<Numbers> values) {
    const SoleUse use = held.claim();
    const auto [rows, moves] = held.search.batch().asked();
    const py::ssize_t count = rows;
    std::vector<float> by_seat;
    if (values && values->size() == count) {
      by_seat = held.search.values_by_seat(held.movers, values->data());
    }
    held.search.batch().tell(source.c_str(), numbers_in(priors, moves),
                             by_seat.empty()
                                 ? numbers_in(values, count * held.search.model().players())
                                 : by_seat.data());
  });
  // Returns whether the search should go on.
  type.method("_report_to", [](HeldSearch& held, search::Monitor& monitor) {
    const SoleUse use = held.claim();
    search::Analysis found = held.search.analysis(0);
    if (found.moves.empty()) return true;
    monitor.report(std::move(found));
    return !monitor.is_stopped();
  });
  type.method("_result_arrays", [](HeldSearch& held) -> py::tuple {
    const SoleUse use = held.claim();
    const search::Batch& batch = held.search.batch();
    const auto [rows, width] = batch.found_shape();
    py::array_t<Action> actions(rows), legal({rows, width});
    py::array_t<float> weights({rows, width}), values(rows);
    batch.write_found({actions.mutable_data(), legal.mutable_data(), weights.mutable_data(),
                       values.mutable_data()});
    return py::make_tuple(actions, legal, weights, values);
  });
  type.method("_analysis_of", [](HeldSearch& held, const Game& game, bool as_verdict) {
    const SoleUse use = held.claim();
    return (as_verdict ? verdict_report : analysis_report)(game, held.search.analysis(0));
  });
  type.property(
      "nbytes",
      [](HeldSearch& held) {
        const SoleUse use = held.claim();
        return held.search.batch().bytes();
      },
      "The memory that its games, trees and remembered answers take now.");
}

}  // namespace tacta::bindings
