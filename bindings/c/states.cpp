// States for a search of the caller's own.
#include "c/boundary.hpp"
#include "game/search_state.hpp"

using namespace tacta;
using namespace tacta::capi;

static_assert(Policy{TACTA_UNIFORM} == Policy::kUniform &&
              Policy{TACTA_ENGAGED} == Policy::kEngaged);

struct tacta_state {
  SearchState held;
};

namespace {

template <auto Method>
tacta_status ask(auto* answer, auto* state, auto... arguments) {
  return produce(answer, [=] { return (required(state, "state").held.*Method)(arguments...); });
}

}  // namespace

tacta_status tacta_state_new(const tacta_game* game, tacta_state** state) {
  return produce(state, [=] { return new tacta_state{SearchState(game_of(game).position())}; });
}

tacta_status tacta_state_copy(const tacta_state* state, tacta_state** copy) {
  return produce(copy, [=] { return new tacta_state(required(state, "state")); });
}

tacta_status tacta_state_copy_from(tacta_state* state, const tacta_state* other) {
  return guarded([=] { required(state, "state").held.copy_from(required(other, "other").held); });
}

void tacta_state_free(tacta_state* state) { delete state; }

tacta_status tacta_state_play(tacta_state* state, int32_t action) {
  return guarded([=] { required(state, "state").held.play(action); });
}

tacta_status tacta_state_resample(tacta_state* state, int32_t seat, uint64_t seed) {
  return guarded([=] { required(state, "state").held.resample(seat, seed); });
}

tacta_status tacta_random_below(int32_t bound, uint64_t* rng, int32_t* number) {
  return produce(number, [=] { return SearchState::random_below(bound, rng); });
}

tacta_status tacta_state_players(const tacta_state* state, int32_t* players) {
  return ask<&SearchState::players>(players, state);
}

tacta_status tacta_state_team(const tacta_state* state, int32_t seat, int32_t* team) {
  return ask<&SearchState::team>(team, state, seat);
}

tacta_status tacta_state_num_actions(const tacta_state* state, int32_t* count) {
  return ask<&SearchState::num_actions>(count, state);
}

tacta_status tacta_state_num_features(const tacta_state* state, int32_t* count) {
  return ask<&SearchState::num_features>(count, state);
}

tacta_status tacta_state_observation_size(const tacta_state* state, int32_t* count) {
  return ask<&SearchState::observation_size>(count, state);
}

tacta_status tacta_state_piece_columns(const tacta_state* state, int32_t* count) {
  return ask<&SearchState::piece_columns>(count, state);
}

tacta_status tacta_state_max_pieces(const tacta_state* state, int32_t* count) {
  return ask<&SearchState::max_pieces>(count, state);
}

tacta_status tacta_state_is_over(const tacta_state* state, int32_t* over) {
  return ask<&SearchState::is_over>(over, state);
}

tacta_status tacta_state_to_move(const tacta_state* state, int32_t* seat) {
  return ask<&SearchState::to_move>(seat, state);
}

tacta_status tacta_state_is_legal(const tacta_state* state, int32_t action, int32_t* legal) {
  return ask<&SearchState::is_legal>(legal, state, action);
}

tacta_status tacta_state_result(const tacta_state* state, int32_t seat, double* result) {
  return ask<&SearchState::result>(result, state, seat);
}

tacta_status tacta_state_score(const tacta_state* state, int32_t seat, int32_t* score) {
  return ask<&SearchState::score>(score, state, seat);
}

tacta_status tacta_state_key(const tacta_state* state, uint64_t* key) {
  return ask<&SearchState::key>(key, state);
}

tacta_status tacta_state_information_key(const tacta_state* state, int32_t seat, uint64_t* key) {
  return ask<&SearchState::information_key>(key, state, seat);
}

tacta_status tacta_state_legal_actions(const tacta_state* state, int32_t* actions, int32_t room,
                                       int32_t* count) {
  return ask<&SearchState::legal_actions>(count, state, actions, room);
}

tacta_status tacta_state_action_features(const tacta_state* state, float* rows, int32_t room,
                                         int32_t* count) {
  return ask<&SearchState::action_features>(count, state, rows, room);
}

tacta_status tacta_state_pieces(const tacta_state* state, int32_t* rows, int32_t room,
                                int32_t* count) {
  return ask<&SearchState::pieces>(count, state, rows, room);
}

tacta_status tacta_state_observe(const tacta_state* state, int32_t seat, int16_t* cells,
                                 int32_t room, int32_t* count) {
  return ask<&SearchState::observe>(count, state, seat, cells, room);
}

tacta_status tacta_state_value(const tacta_state* state, int32_t seat, double* value) {
  return ask<&SearchState::value>(value, state, seat);
}

tacta_status tacta_state_priors(const tacta_state* state, float* priors, int32_t room,
                                int32_t* count) {
  return ask<&SearchState::priors>(count, state, priors, room);
}

tacta_status tacta_state_random_action(const tacta_state* state, int32_t policy, uint64_t* rng,
                                       int32_t* action) {
  return ask<&SearchState::random_action>(action, state, policy, rng);
}

tacta_status tacta_state_play_random(tacta_state* state, int32_t policy, uint64_t* rng,
                                     int32_t* action) {
  return ask<&SearchState::play_random>(action, state, policy, rng);
}

tacta_status tacta_state_greedy_action(const tacta_state* state, uint64_t* rng, int32_t* action) {
  return ask<&SearchState::greedy_action>(action, state, rng);
}
