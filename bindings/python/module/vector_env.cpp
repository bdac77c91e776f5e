// The base class of tacta.VectorEnv.
#include "vector_env.hpp"

#include <pybind11/numpy.h>

#include <algorithm>
#include <cstring>

#include "buffers.hpp"
#include "game/bots/bots.hpp"
#include "game/checks.hpp"
#include "game/simulate.hpp"
#include "game_type.hpp"
#include "sole_use.hpp"

namespace tacta::bindings {
namespace {

using simulate::SeatOrder;
using simulate::VectorEnv;
using Integers = py::array_t<int64_t, py::array::c_style | py::array::forcecast>;

struct Env {
  py::ssize_t count = 0;
  std::unique_ptr<const Position> model;
  std::vector<Memory> memory;
  ChoiceBuffers choices;
  std::vector<int64_t> actions;      // A copy, which no Python thread can change during a step.
  std::vector<SeatOrder> orders;     // Likewise.
  std::unique_ptr<VectorEnv> games;  // Null once closed.
  bool started = false;
  bool in_use = false;

  [[nodiscard]] SoleUse claim() { return {in_use, "VectorEnv"}; }

  VectorEnv& open_games() const {
    if (!games) throw Error("this VectorEnv is closed");
    return *games;
  }

  VectorEnv& started_games() const {
    if (games && !started) throw Error("this VectorEnv has no games yet: call reset() first");
    return open_games();
  }
};

// One of the arrays that a step fills.
struct Layout {
  const char* name;
  py::dtype type;
  Shape row;

  size_t row_bytes() const {
    size_t bytes = type.itemsize();
    for (py::ssize_t side : row) bytes *= side;
    return bytes;
  }
};

// In the order of VectorArrays.
std::vector<Layout> layouts_of(const Position& model) {
  const py::dtype cell = cell_type(model);
  const std::vector<int> sides = model.observation_shape();
  const Shape seen(sides.begin(), sides.end());
  Shape seen_by_each = seen;
  seen_by_each.insert(seen_by_each.begin(), model.players());
  return {{"to_move", py::dtype::of<int32_t>(), {}},
          {"observations", cell, seen},
          {"masks", py::dtype::of<bool>(), {model.num_actions()}},
          {"rewards", py::dtype::of<float>(), {model.players()}},
          {"done", py::dtype::of<bool>(), {}},
          {"final_observations", cell, seen_by_each},
          {"seeds", py::dtype::of<uint64_t>(), {}}};
}

std::unique_ptr<Env> make_env(const Game& game, int count, int threads,
                              const py::tuple& positions) {
  if (count < 1 || threads < 1) throw OptionError("a VectorEnv needs a game and a thread");
  auto env = std::make_unique<Env>();
  env->count = count;
  env->model = game.position().clone();
  env->actions.resize(count);
  std::vector<std::unique_ptr<Position>> starts;
  for (py::handle position : positions) starts.push_back(game_of(position).position().clone());
  for (const Layout& layout : layouts_of(*env->model)) {
    env->memory.emplace_back(new uint64_t[layout.row_bytes() * count / sizeof(uint64_t) + 1]());
  }
  const auto at = [&](int index) -> void* { return env->memory[index].get(); };
  env->games = make_vector_env(
      *env->model, count, threads,
      {static_cast<int32_t*>(at(0)), at(1), static_cast<bool*>(at(2)), static_cast<float*>(at(3)),
       static_cast<bool*>(at(4)), at(5), static_cast<uint64_t*>(at(6))},
      starts);
  return env;
}

py::dict arrays_of(Env& env) {
  const SoleUse use = env.claim();
  env.open_games();
  py::dict arrays;
  auto memory = env.memory.begin();
  for (Layout& layout : layouts_of(*env.model)) {
    layout.row.insert(layout.row.begin(), env.count);
    arrays[layout.name] = array_over(*memory++, layout.type, layout.row);
  }
  return arrays;
}

// `orders` has the numbers of a SeatOrder for each game. `opponent` is "greedy" or a policy.
// Returns the seat's return in each game.
py::array_t<double> step_seat(Env& env, Seat seat, const std::string& opponent,
                              const Integers& orders) {
  std::optional<Policy> policy;
  if (opponent != "greedy") policy = policy_named(opponent);
  const SoleUse use = env.claim();
  VectorEnv& games = env.open_games();
  check_seat(*env.model, seat);
  env.orders.resize(env.count);
  if (static_cast<size_t>(orders.nbytes()) != std::span(env.orders).size_bytes()) {
    throw OptionError("orders: expected one for each game");
  }
  std::memcpy(env.orders.data(), orders.data(), orders.nbytes());
  const auto begins = [](const SeatOrder& order) { return order.action == SeatOrder::kBegin; };
  if (!std::ranges::all_of(env.orders, begins)) env.started_games();
  py::array_t<double> returns(env.count);
  double* const cells = returns.mutable_data();
  env.started = true;
  {
    const WithoutGil released;
    games.step_seat(seat, policy, env.orders.data());
    for (py::ssize_t game = 0; game < env.count; ++game) cells[game] = games.return_of(game, seat);
  }
  return returns;
}

py::tuple choices_of(Env& env) {
  const SoleUse use = env.claim();
  VectorEnv& games = env.started_games();
  const auto [arrays, cells] =
      env.choices.take(env.count, games.choice_count(), env.model->action_feature_count());
  {
    const WithoutGil released;
    games.write_choices(cells);
  }
  return arrays;
}

// A new array of `rank` dimensions out of games, legal actions and features.
template <class T, class Fill>
py::array_t<T> filled(Env& env, int rank, Fill fill) {
  const SoleUse use = env.claim();
  VectorEnv& games = env.started_games();
  Shape shape{env.count, rank > 1 ? games.width() : 0, env.model->action_feature_count()};
  shape.resize(rank);
  py::array_t<T> result(shape);
  T* const cells = result.mutable_data();
  {
    const WithoutGil released;
    std::invoke(fill, games, cells);
  }
  return result;
}

}  // namespace

std::vector<std::unique_ptr<Position>> positions_of(py::handle object) {
  Env& env = held_by<Env>(object);
  const SoleUse use = env.claim();
  const VectorEnv& games = env.started_games();
  std::vector<std::unique_ptr<Position>> positions;
  for (py::ssize_t game = 0; game < env.count; ++game) {
    positions.push_back(position_in(games, *env.model, game));
  }
  return positions;
}

void bind_vector_env(py::module_& module) {
  Class type = Class::holding<Env>(module, "tacta._core.VectorEnv");
  type.method("__init__",
              [](py::handle self, const Game& game, int count, int threads, py::tuple positions) {
                set_up(self, make_env(game, count, threads, positions));
              });
  type.static_method("_bytes_per_game", [](const Game& game) {
    const std::unique_ptr<Position> model = game.position().clone();
    size_t bytes = vector_env_bytes_per_game(*model) + sizeof(int64_t);
    for (const Layout& layout : layouts_of(*model)) bytes += layout.row_bytes();
    return bytes;
  });
  type.method("_make_arrays", [](Env& env) { return arrays_of(env); });
  type.method("_reset_all", [](Env& env, std::optional<uint64_t> seed) {
    const SoleUse use = env.claim();
    VectorEnv& games = env.open_games();
    env.started = true;
    const WithoutGil released;
    if (seed) games.reseed(*seed);
    games.reset();
  });
  type.method("_step_all", [](Env& env, Integers actions) {
    const SoleUse use = env.claim();
    VectorEnv& games = env.started_games();
    if (actions.size() != env.count) throw OptionError("actions: expected one for each game");
    std::memcpy(env.actions.data(), actions.data(), actions.nbytes());
    const WithoutGil released;
    games.step(env.actions.data());
  });
  type.method("_step_seat", [](Env& env, Seat seat, std::string opponent, Integers orders) {
    return step_seat(env, seat, opponent, orders);
  });
  // Throws what a Game would, unless the action is legal.
  type.method("_check_action", [](Env& env, py::ssize_t game, int64_t action) {
    const SoleUse use = env.claim();
    if (game < 0 || game >= env.count) throw OptionError("game: there is no such row");
    const std::unique_ptr<Position> position = position_in(env.started_games(), *env.model, game);
    if (!position->is_legal(action)) refuse_action(*position, action);
  });
  type.method("_draw_actions", [](Env& env, std::string name) {
    return filled<Action>(env, 1, [policy = policy_named(name)](VectorEnv& games, Action* actions) {
      games.random_actions(policy, actions);
    });
  });
  type.method("_choice_arrays", [](Env& env) { return choices_of(env); });
  type.property("count", [](const Env& env) { return env.count; }, "The number of games.");
  type.method(
      "greedy_actions", [](Env& env) { return filled<Action>(env, 1, &VectorEnv::greedy_actions); },
      "An action for each game, as `bots.Greedy` chooses.");
  type.method(
      "legal_actions", [](Env& env) { return filled<Action>(env, 2, &VectorEnv::legal_actions); },
      "A new array of each game's legal actions, ascending, padded with -1 to the longest.");
  type.method(
      "action_features",
      [](Env& env) { return filled<float>(env, 3, &VectorEnv::action_features); },
      "A new array with a row of features for each entry of `legal_actions()`; 0 for padding.");
  type.method(
      "close",
      [](Env& env) {
        const SoleUse use = env.claim();
        env.games.reset();
        env.memory.clear();
        env.choices = {};
      },
      "End the threads and free the games now, not when collected. The arrays stay valid.");
}

}  // namespace tacta::bindings
