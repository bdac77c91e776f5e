// The table behind tacta/native.pxd. Its calls run without the GIL, and take it only to raise.
#include "../../src/tacta/include/tacta_native.h"

#include "core/bits.hpp"
#include "core/errors.hpp"
#include "game/search_state.hpp"
#include "game_type.hpp"

struct tacta_native_state {
  tacta::SearchState held;
};

namespace tacta::bindings {
namespace {

using State = tacta_native_state;

static_assert(TACTA_NATIVE_MAX_SEATS == kMaxSeats && TACTA_NATIVE_NOBODY == kNobody);
static_assert(Policy{TACTA_NATIVE_UNIFORM} == Policy::kUniform &&
              Policy{TACTA_NATIVE_ENGAGED} == Policy::kEngaged);

TACTA_NOINLINE void raise_from_any_thread() {
  const PyGILState_STATE gil = PyGILState_Ensure();
  raise_current_exception();
  PyGILState_Release(gil);
}

// Converts to whichever of the table's pointer types `Body` fits.
template <auto Body, auto Failed = -1>
struct Guarded {
  template <class Result, class... Arguments>
  using Pointer = Result (*)(Arguments...);

  template <class Result, class... Arguments>
  constexpr operator Pointer<Result, Arguments...>() const {
    return [](Arguments... arguments) -> Result {
      try {
        return Body(arguments...);
      } catch (const std::exception&) {
        raise_from_any_thread();
        return Failed;
      }
    };
  }
};

[[noreturn]] TACTA_NOINLINE void refuse_null(const char* name) {
  throw OptionError(std::string(name) + ": it is NULL");
}

template <class T>
T& required(T* pointer, const char* name) {
  if (!pointer) refuse_null(name);
  return *pointer;
}

State* from_game(PyObject* game) {
  return new State{SearchState(game_of(&required(game, "game")).position())};
}

State* state_copy(const State* state) { return new State(required(state, "state")); }

int copy_into(State* target, const State* source) {
  required(target, "state").held.copy_from(required(source, "state").held);
  return 0;
}

// The state's method as a function. One that has no result gives 0.
template <auto Method>
constexpr auto kMethod = [](auto* state, auto... arguments) {
  const auto call = [&] { return (required(state, "state").held.*Method)(arguments...); };
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    return 0;
  } else {
    return call();
  }
};

template <auto Method, auto Failed = -1>
constexpr Guarded<kMethod<Method>, Failed> kEntry;

const tacta_native_table kTable = {
    .version = TACTA_NATIVE_VERSION,
    .from_game = Guarded<from_game, nullptr>(),
    .copy = Guarded<state_copy, nullptr>(),
    .copy_into = Guarded<copy_into>(),
    .release = [](State* state) { delete state; },
    .players = kEntry<&SearchState::players>,
    .team = kEntry<&SearchState::team>,
    .num_actions = kEntry<&SearchState::num_actions>,
    .to_move = kEntry<&SearchState::to_move, -2>,
    .is_over = kEntry<&SearchState::is_over>,
    .legal_actions = kEntry<&SearchState::legal_actions>,
    .is_legal = kEntry<&SearchState::is_legal>,
    .play = kEntry<&SearchState::play>,
    .random_action = kEntry<&SearchState::random_action>,
    .play_random = kEntry<&SearchState::play_random>,
    .greedy_action = kEntry<&SearchState::greedy_action>,
    .random_below = Guarded<SearchState::random_below>(),
    .resample = kEntry<&SearchState::resample>,
    .returns = kEntry<&SearchState::returns>,
    .key = kEntry<&SearchState::key, 0>,
    .information_key = kEntry<&SearchState::information_key, 0>,
    .observation_size = kEntry<&SearchState::observation_size>,
    .observe = kEntry<&SearchState::observe>,
    .result = kEntry<&SearchState::result, -2>,
    .score = kEntry<&SearchState::score>,
    .piece_columns = kEntry<&SearchState::piece_columns>,
    .max_pieces = kEntry<&SearchState::max_pieces>,
    .pieces = kEntry<&SearchState::pieces>,
    .num_features = kEntry<&SearchState::num_features>,
    .action_features = kEntry<&SearchState::action_features>,
    .value = kEntry<&SearchState::value, -2>,
    .priors = kEntry<&SearchState::priors>,
};

}  // namespace

void bind_native(py::module_& module) {
  module.attr("native_table") = py::capsule(&kTable, TACTA_NATIVE_CAPSULE);
}

}  // namespace tacta::bindings
