// The table behind tacta/native.pxd. Its calls run without the GIL, and take it only to raise.
#include "../../src/tacta/include/tacta_native.h"

#include <algorithm>
#include <bit>

#include "core/bits.hpp"
#include "core/errors.hpp"
#include "game/caller_arrays.hpp"
#include "game/checks.hpp"
#include "game_type.hpp"

struct tacta_native_state {
  std::unique_ptr<tacta::Position> position;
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

Position& at(const State* state) { return *required(state, "state").position; }

template <class Draw>
int with_generator(uint64_t* bits, Draw draw) {
  auto rng = std::bit_cast<Rng>(required(bits, "rng"));
  const int drawn = draw(rng);
  *bits = std::bit_cast<uint64_t>(rng);
  return drawn;
}

State* from_game(PyObject* game) {
  return new State{game_of(&required(game, "game")).position().clone()};
}

State* state_copy(const State* state) { return new State{at(state).clone()}; }

int copy_into(State* target, const State* source) {
  if (at(target).kind() == at(source).kind()) {
    at(target).assign(at(source));
  } else {
    target->position = at(source).clone();
  }
  return 0;
}

template <auto Method>
auto fact(const State* state) {
  return (at(state).*Method)();
}

int team(const State* state, Seat seat) {
  check_seat(at(state), seat);
  return at(state).team(seat);
}

int state_legal_actions(const State* state, Action* actions, int room) {
  const Position& position = at(state);
  if (actions && room >= position.num_actions()) return position.legal_actions(actions);
  const std::span<const Action> listed = position.listed_actions();
  const int count = static_cast<int>(listed.size());
  check_room(actions, room, count);
  std::ranges::copy(listed, actions);
  return count;
}

bool state_is_legal(const State* state, int64_t action) { return at(state).is_legal(action); }

int state_play(State* state, int64_t action) {
  if (!at(state).try_apply(action)) refuse_action(at(state), action);
  return 0;
}

int random_action(const State* state, int policy, uint64_t* bits) {
  if (policy != TACTA_NATIVE_UNIFORM && policy != TACTA_NATIVE_ENGAGED) {
    throw OptionError("policy: expected UNIFORM or ENGAGED");
  }
  require_live(at(state));
  return with_generator(bits,
                        [=](Rng& rng) { return at(state).random_action(Policy{policy}, rng); });
}

int play_random(State* state, int policy, uint64_t* bits) {
  const Action action = random_action(state, policy, bits);
  at(state).apply({action});
  return action;
}

int greedy_action(const State* state, uint64_t* bits) {
  require_live(at(state));
  return with_generator(bits, [=](Rng& rng) { return at(state).greedy_action(rng); });
}

int random_below(int bound, uint64_t* bits) {
  if (bound < 1) throw OptionError("bound: expected at least 1, got " + std::to_string(bound));
  return with_generator(bits, [=](Rng& rng) { return rng.below(bound); });
}

int resample(State* state, Seat seat, uint64_t seed) {
  check_viewer(at(state), seat);
  at(state).resample(seat, seed);
  return 0;
}

int returns(const State* state, double* shares, int room) {
  const int players = at(state).players();
  check_room(shares, room, players);
  write_returns(at(state), shares);
  return players;
}

uint64_t information_key(const State* state, Seat seat) {
  check_viewer(at(state), seat);
  return at(state).information_key(seat);
}

int cell_count(const State* state) { return observation_size(at(state)); }

int observe(const State* state, Seat seat, int16_t* cells, int room) {
  const int size = cell_count(state);
  check_room(cells, room, size);
  write_wide_observation(at(state), seat, cells);
  return size;
}

const tacta_native_table kTable = {
    .version = TACTA_NATIVE_VERSION,
    .from_game = Guarded<from_game, nullptr>(),
    .copy = Guarded<state_copy, nullptr>(),
    .copy_into = Guarded<copy_into>(),
    .release = [](State* state) { delete state; },
    .players = Guarded<fact<&Position::players>>(),
    .team = Guarded<team>(),
    .num_actions = Guarded<fact<&Position::num_actions>>(),
    .to_move = Guarded<fact<&Position::to_move>, -2>(),
    .is_over = Guarded<fact<&Position::is_over>>(),
    .legal_actions = Guarded<state_legal_actions>(),
    .is_legal = Guarded<state_is_legal>(),
    .play = Guarded<state_play>(),
    .random_action = Guarded<random_action>(),
    .play_random = Guarded<play_random>(),
    .greedy_action = Guarded<greedy_action>(),
    .random_below = Guarded<random_below>(),
    .resample = Guarded<resample>(),
    .returns = Guarded<returns>(),
    .key = Guarded<fact<&Position::key>, 0>(),
    .information_key = Guarded<information_key, 0>(),
    .observation_size = Guarded<cell_count>(),
    .observe = Guarded<observe>(),
};

}  // namespace

void bind_native(py::module_& module) {
  module.attr("native_table") = py::capsule(&kTable, TACTA_NATIVE_CAPSULE);
}

}  // namespace tacta::bindings
