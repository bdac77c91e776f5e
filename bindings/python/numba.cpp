// The functions behind tacta.numba, which compiled code calls with or without the GIL. Each takes
// its result's address first, and returns whether it failed. Whole numbers have 64 bits.
#include <atomic>
#include <exception>
#include <functional>
#include <utility>

#include "game/search_state.hpp"
#include "game_type.hpp"

namespace tacta::bindings {
namespace {

// Python's objects and Numba's values own it together.
struct SharedState {
  SearchState held;
  std::atomic<int64_t> owners = 1;
};

void acquire_state(SharedState* state) { ++state->owners; }

void release_state(SharedState* state) {
  if (state && --state->owners == 0) delete state;
}

int64_t address_of(auto* pointer) { return reinterpret_cast<intptr_t>(pointer); }

thread_local std::exception_ptr last_failure;

union Answer {
  int64_t whole;
  double real;
};

template <class Work>
int32_t attempt(Answer* answer, Work work) {
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
    } else if constexpr (std::is_floating_point_v<decltype(work())>) {
      answer->real = work();
    } else {
      answer->whole = static_cast<int64_t>(work());
    }
    return 0;
  } catch (const std::exception&) {
    last_failure = std::current_exception();
    return 1;
  }
}

// Of a method, or of a function that takes the state first.
template <auto Call, class... Arguments>
int32_t enter_state(Answer* answer, SharedState* state, Arguments... arguments) {
  return attempt(answer, [&] { return std::invoke(Call, state->held, arguments...); });
}

template <auto Call, class... Arguments>
int64_t entry() {
  return address_of(enter_state<Call, Arguments...>);
}

int64_t shared_copy(const SearchState& state) { return address_of(new SharedState{state}); }

void assign_state(SearchState& state, const SharedState* other) { state.copy_from(other->held); }

template <auto Fill, auto Columns, class T>
int fill_rows(const SearchState& state, T* rows, int64_t room, int64_t columns) {
  if (const int needed = (state.*Columns)(); columns != needed) {
    throw OptionError("out: expected " + std::to_string(needed) + " columns, got " +
                      std::to_string(columns));
  }
  return (state.*Fill)(rows, room);
}

int fill_cells(const SearchState& state, int64_t seat, void* cells, int64_t room, int64_t bytes) {
  return bytes == 1 ? state.observe_bytes(seat, static_cast<int8_t*>(cells), room)
                    : state.observe(seat, static_cast<int16_t*>(cells), room);
}

uint64_t* generator(uint64_t* rng, int64_t size) {
  if (size == 1) return rng;
  throw OptionError("rng: expected an array of one number, got " + std::to_string(size));
}

template <auto Draw>
Action draw_by_policy(SearchState& state, int64_t policy, uint64_t* rng, int64_t size) {
  return (state.*Draw)(policy, generator(rng, size));
}

Action draw_greedily(const SearchState& state, uint64_t* rng, int64_t size) {
  return state.greedy_action(generator(rng, size));
}

int32_t draw_below(Answer* answer, int64_t bound, uint64_t* rng, int64_t size) {
  return attempt(answer, [=] { return SearchState::random_below(bound, generator(rng, size)); });
}

}  // namespace

void bind_numba(py::module_& module) {
  using S = SearchState;
  using Int = int64_t;
  const std::pair<const char*, int64_t> functions[] = {
      {"acquire", address_of(acquire_state)},
      {"release", address_of(release_state)},
      {"copy", entry<shared_copy>()},
      {"copy_from", entry<assign_state, const SharedState*>()},
      {"players", entry<&S::players>()},
      {"team", entry<&S::team, Int>()},
      {"num_actions", entry<&S::num_actions>()},
      {"num_features", entry<&S::num_features>()},
      {"observation_size", entry<&S::observation_size>()},
      {"piece_columns", entry<&S::piece_columns>()},
      {"max_pieces", entry<&S::max_pieces>()},
      {"to_move", entry<&S::to_move>()},
      {"is_over", entry<&S::is_over>()},
      {"is_legal", entry<&S::is_legal, Int>()},
      {"result", entry<&S::result, Int>()},
      {"score", entry<&S::score, Int>()},
      {"value", entry<&S::value, Int>()},
      {"key", entry<&S::key>()},
      {"information_key", entry<&S::information_key, Int>()},
      {"legal_actions", entry<&S::legal_actions, Action*, Int>()},
      {"priors", entry<&S::priors, float*, Int>()},
      {"action_features",
       entry<fill_rows<&S::action_features, &S::num_features, float>, float*, Int, Int>()},
      {"pieces", entry<fill_rows<&S::pieces, &S::piece_columns, int32_t>, int32_t*, Int, Int>()},
      {"observe", entry<fill_cells, Int, void*, Int, Int>()},
      {"play", entry<&S::play, Int>()},
      {"resample", entry<&S::resample, Int, uint64_t>()},
      {"random_action", entry<draw_by_policy<&S::random_action>, Int, uint64_t*, Int>()},
      {"play_random", entry<draw_by_policy<&S::play_random>, Int, uint64_t*, Int>()},
      {"greedy_action", entry<draw_greedily, uint64_t*, Int>()},
      {"random_below", address_of(draw_below)},
  };
  const py::dict addresses;
  for (const auto& [name, address] : functions) addresses[name] = address;
  module.attr("state_functions") = addresses;
  add_function(module, "new_state", [](const Game& game) {
    return address_of(new SharedState{SearchState(game.position())});
  });
  add_function(module, "raise_state_failure", [] {
    if (last_failure) std::rethrow_exception(std::exchange(last_failure, nullptr));
  });
}

}  // namespace tacta::bindings
