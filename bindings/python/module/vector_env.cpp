// What lies under tacta.VectorEnv.
#include "vector_env.hpp"

#include <pybind11/numpy.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "game/bots/bots.hpp"
#include "game/checks.hpp"
#include "game/simulate.hpp"
#include "game_type.hpp"
#include "handles.hpp"

namespace tacta::bindings {
namespace {

using simulate::SeatOrder;
using simulate::VectorEnv;
using Shape = std::vector<py::ssize_t>;

// Shared by the games and by NumPy. No array owns it, so no array can move or free it.
using Memory = std::shared_ptr<void>;

struct Env {
  static constexpr const char* kName = "VectorEnv";

  py::ssize_t count = 0;
  std::unique_ptr<const Position> model;
  std::vector<Memory> memory;
  std::vector<int64_t> actions;      // A copy, which no Python thread can change during a step.
  std::vector<SeatOrder> orders;     // Likewise.
  std::unique_ptr<VectorEnv> games;  // Null once closed.
  bool started = false;
  std::atomic<bool> in_use = false;
};

class Claim : public SoleUse<Env> {
 public:
  using SoleUse::SoleUse;

  // With any interrupted step or reset finished.
  VectorEnv& open_games() const {
    if (!held_->games) throw Error("this VectorEnv is closed");
    Interrupt interrupt(yield_to_python);
    held_->games->finish(interrupt);
    return *held_->games;
  }

  VectorEnv& started_games() const {
    VectorEnv& games = open_games();
    if (!held_->started) throw Error("this VectorEnv has no games yet: call reset() first");
    return games;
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

size_t bytes_per_game(py::handle game) {
  const std::unique_ptr<Position> model = game_of(game).position().clone();
  size_t bytes = vector_env_bytes_per_game(*model) + sizeof(int64_t);
  for (const Layout& layout : layouts_of(*model)) bytes += layout.row_bytes();
  return bytes;
}

Memory zeros(size_t bytes, Interrupt& interrupt) {
  constexpr size_t kWordsAtOnce = 1 << 16;
  const size_t count = bytes / sizeof(uint64_t) + 1;
  uint64_t* const words = new uint64_t[count];
  const Memory memory(words, std::default_delete<uint64_t[]>());
  for (size_t first = 0; first < count; first += kWordsAtOnce) {
    interrupt.poll();
    std::fill_n(words + first, std::min(kWordsAtOnce, count - first), uint64_t{0});
  }
  return memory;
}

// Returns the handle, and the arrays by name.
py::tuple make_env(py::handle game, int count, int threads, const py::tuple& positions) {
  if (count < 1 || threads < 1) throw OptionError("a VectorEnv needs a game and a thread");
  auto env = std::make_unique<Env>();
  env->count = count;
  env->model = game_of(game).position().clone();
  env->actions.resize(count);
  py::dict arrays;
  Interrupt interrupt(yield_to_python);
  std::vector<std::unique_ptr<Position>> starts;
  for (py::handle position : positions) {
    interrupt.poll();
    starts.push_back(game_of(position).position().clone());
  }
  for (Layout& layout : layouts_of(*env->model)) {
    const Memory memory = zeros(layout.row_bytes() * count, interrupt);
    env->memory.push_back(memory);
    layout.row.insert(layout.row.begin(), count);
    arrays[layout.name] =
        py::array(layout.type, layout.row, memory.get(),
                  capsule_of(std::make_unique<Memory>(memory), "tacta.VectorArray"));
  }
  const auto at = [&](int index) { return env->memory[index].get(); };
  env->games = make_vector_env(
      *env->model, count, threads,
      {static_cast<int32_t*>(at(0)), at(1), static_cast<bool*>(at(2)), static_cast<float*>(at(3)),
       static_cast<bool*>(at(4)), at(5), static_cast<uint64_t*>(at(6))},
      starts, interrupt);
  return py::make_tuple(capsule_of(std::move(env), Env::kName), arrays);
}

void reset(const py::capsule& handle, bool reseed, uint64_t seed) {
  const Claim env(handle);
  VectorEnv& games = env.open_games();
  WithoutGil released;
  if (reseed) games.reseed(seed);
  env->started = true;
  games.reset(released.interrupt());
}

void step(const py::capsule& handle, const py::object& given) {
  // Converted here, since as an argument a lack of memory would read as a wrong type.
  const py::array_t<int64_t, py::array::c_style | py::array::forcecast> actions(given);
  const Claim env(handle);
  VectorEnv& games = env.started_games();
  if (actions.size() != env->count) throw OptionError("actions: expected one for each game");
  std::memcpy(env->actions.data(), actions.data(), actions.nbytes());
  WithoutGil released;
  games.step(env->actions.data(), released.interrupt());
}

// `given` has the numbers of a SeatOrder for each game. `opponent` is "greedy" or a policy.
// Returns the seat's return in each game.
py::array_t<double> step_seat(const py::capsule& handle, Seat seat, const std::string& opponent,
                              const py::object& given) {
  const py::array_t<int64_t, py::array::c_style | py::array::forcecast> orders(given);
  std::optional<Policy> policy;
  if (opponent != "greedy") policy = policy_named(opponent);
  const Claim env(handle);
  VectorEnv& games = env.open_games();
  check_seat(*env->model, seat);
  env->orders.resize(env->count);
  if (static_cast<size_t>(orders.nbytes()) != std::span(env->orders).size_bytes()) {
    throw OptionError("orders: expected one for each game");
  }
  std::memcpy(env->orders.data(), orders.data(), orders.nbytes());
  const auto begins = [](const SeatOrder& order) { return order.action == SeatOrder::kBegin; };
  if (!std::ranges::all_of(env->orders, begins)) env.started_games();
  py::array_t<double> returns(env->count);
  double* const cells = returns.mutable_data();
  env->started = true;
  {
    WithoutGil released;
    games.step_seat(seat, policy, env->orders.data(), released.interrupt());
    for (py::ssize_t game = 0; game < env->count; ++game) cells[game] = games.return_of(game, seat);
  }
  return returns;
}

// Throws what a Game would, unless the action is legal.
void check_action(const py::capsule& handle, py::ssize_t game, int64_t action) {
  const Claim env(handle);
  const VectorEnv& games = env.started_games();
  if (game < 0 || game >= env->count) throw OptionError("game: there is no such row");
  const std::unique_ptr<Position> position = position_in(games, *env->model, game);
  if (!position->is_legal(action)) refuse_action(*position, action);
}

// A new array of `rank` dimensions out of games, legal actions and features.
template <class T, class Fill>
py::array_t<T> filled(const py::capsule& handle, int rank, Fill fill) {
  const Claim env(handle);
  VectorEnv& games = env.started_games();
  Shape shape{env->count, rank > 1 ? games.width() : 0, env->model->action_feature_count()};
  shape.resize(rank);
  py::array_t<T> result(shape);
  T* const cells = result.mutable_data();
  {
    WithoutGil released;
    std::invoke(fill, games, cells, released.interrupt());
  }
  return result;
}

}  // namespace

std::vector<std::unique_ptr<Position>> positions_of(const py::capsule& handle) {
  const Claim env(handle);
  const VectorEnv& games = env.started_games();
  Interrupt interrupt(yield_to_python);
  std::vector<std::unique_ptr<Position>> positions;
  for (py::ssize_t game = 0; game < env->count; ++game) {
    interrupt.poll();
    positions.push_back(position_in(games, *env->model, game));
  }
  return positions;
}

void bind_vector_env(py::module_& module) {
  module.def("check_start", [](py::handle model, py::handle start, const std::string& name) {
    check_start(game_of(model).position(), game_of(start).position(), name);
  });
  module.def("reseed", [](py::handle game, py::handle source, uint64_t seed) {
    set_game(game, game_of(source).reseeded(seed));
  });
  module.def("vector_env_bytes", bytes_per_game);
  module.def("vector_env", make_env);
  module.def("vector_env_reset", reset);
  module.def("vector_env_step", step);
  module.def("vector_env_step_seat", step_seat);
  module.def("vector_env_check_action", check_action);
  module.def("vector_env_finish", [](const py::capsule& handle) {
    const Env& env = held_by<Env>(handle);
    if (!env.in_use && env.games) Claim(handle).open_games();
  });
  module.def("vector_env_random", [](const py::capsule& handle, const std::string& name) {
    const Policy policy = policy_named(name);
    return filled<Action>(handle, 1,
                          [policy](VectorEnv& games, Action* actions, Interrupt& interrupt) {
                            games.random_actions(policy, actions, interrupt);
                          });
  });
  module.def("vector_env_greedy", [](const py::capsule& handle) {
    return filled<Action>(handle, 1, &VectorEnv::greedy_actions);
  });
  module.def("vector_env_legal", [](const py::capsule& handle) {
    return filled<Action>(handle, 2, &VectorEnv::legal_actions);
  });
  module.def("vector_env_features", [](const py::capsule& handle) {
    return filled<float>(handle, 3, &VectorEnv::action_features);
  });
  module.def("vector_env_close", [](const py::capsule& handle) {
    const Claim env(handle);
    env->games.reset();
    env->memory.clear();
  });
}

}  // namespace tacta::bindings
