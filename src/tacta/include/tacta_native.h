/* The C side of tacta/native.pxd, which documents each call. They go through a table of function
 * pointers that tacta._core exports, so a module that uses them links against nothing. */
#ifndef TACTA_NATIVE_H
#define TACTA_NATIVE_H

#include <Python.h>
#include <stdint.h>

/* A release may append to the table and raise this number, but never changes what is there. */
#define TACTA_NATIVE_VERSION 2
#define TACTA_NATIVE_CAPSULE "tacta._core.native_table"
#define TACTA_NATIVE_MAX_SEATS 6
#define TACTA_NATIVE_NOBODY (-1)
#define TACTA_NATIVE_UNIFORM 0
#define TACTA_NATIVE_ENGAGED 1

typedef struct tacta_native_state tacta_native_state;

typedef struct tacta_native_table {
  int version;
  tacta_native_state* (*from_game)(PyObject* game);
  tacta_native_state* (*copy)(const tacta_native_state* state);
  int (*copy_into)(tacta_native_state* target, const tacta_native_state* source);
  void (*release)(tacta_native_state* state);
  int (*players)(const tacta_native_state* state);
  int (*team)(const tacta_native_state* state, int seat);
  int (*num_actions)(const tacta_native_state* state);
  int (*to_move)(const tacta_native_state* state);
  int (*is_over)(const tacta_native_state* state);
  int (*legal_actions)(const tacta_native_state* state, int32_t* actions, int room);
  int (*is_legal)(const tacta_native_state* state, int64_t action);
  int (*play)(tacta_native_state* state, int64_t action);
  int (*random_action)(const tacta_native_state* state, int policy, uint64_t* rng);
  int (*play_random)(tacta_native_state* state, int policy, uint64_t* rng);
  int (*greedy_action)(const tacta_native_state* state, uint64_t* rng);
  int (*random_below)(int bound, uint64_t* rng);
  int (*resample)(tacta_native_state* state, int seat, uint64_t seed);
  int (*returns)(const tacta_native_state* state, double* returns, int room);
  uint64_t (*key)(const tacta_native_state* state);
  uint64_t (*information_key)(const tacta_native_state* state, int seat);
  int (*observation_size)(const tacta_native_state* state);
  int (*observe)(const tacta_native_state* state, int seat, int16_t* cells, int room);
  /* Version 2 */
  double (*result)(const tacta_native_state* state, int seat);
  int (*score)(const tacta_native_state* state, int seat);
  int (*piece_columns)(const tacta_native_state* state);
  int (*max_pieces)(const tacta_native_state* state);
  int (*pieces)(const tacta_native_state* state, int32_t* rows, int room);
  int (*num_features)(const tacta_native_state* state);
  int (*action_features)(const tacta_native_state* state, float* rows, int room);
  double (*value)(const tacta_native_state* state, int seat);
  int (*priors)(const tacta_native_state* state, float* priors, int room);
} tacta_native_table;

static inline const tacta_native_table* tacta_native_import(void) {
  const PyGILState_STATE gil = PyGILState_Ensure();
  const tacta_native_table* table =
      (const tacta_native_table*)PyCapsule_Import(TACTA_NATIVE_CAPSULE, 0);
  if (table && table->version < TACTA_NATIVE_VERSION) {
    PyErr_Format(PyExc_ImportError,
                 "this module needs version %d of tacta's native interface, and the installed "
                 "tacta has version %d: upgrade tacta, or compile the module again",
                 TACTA_NATIVE_VERSION, table->version);
    table = NULL;
  }
  PyGILState_Release(gil);
  return table;
}

/* The table, imported at the first call; or NULL, with a Python exception set. */
static inline const tacta_native_table* tacta_native(void) {
  static const tacta_native_table* table = NULL;
  if (!table) table = tacta_native_import();
  return table;
}

#define TACTA_NATIVE_CALL(failed, call) (tacta_native() ? tacta_native()->call : (failed))

#define tacta_native_from_game(game) TACTA_NATIVE_CALL(NULL, from_game(game))
#define tacta_native_copy(state) TACTA_NATIVE_CALL(NULL, copy(state))
#define tacta_native_copy_into(target, source) TACTA_NATIVE_CALL(-1, copy_into(target, source))
#define tacta_native_players(state) TACTA_NATIVE_CALL(-1, players(state))
#define tacta_native_team(state, seat) TACTA_NATIVE_CALL(-1, team(state, seat))
#define tacta_native_num_actions(state) TACTA_NATIVE_CALL(-1, num_actions(state))
#define tacta_native_to_move(state) TACTA_NATIVE_CALL(-2, to_move(state))
#define tacta_native_is_over(state) TACTA_NATIVE_CALL(-1, is_over(state))
#define tacta_native_legal_actions(state, actions, room) \
  TACTA_NATIVE_CALL(-1, legal_actions(state, actions, room))
#define tacta_native_is_legal(state, action) TACTA_NATIVE_CALL(-1, is_legal(state, action))
#define tacta_native_play(state, action) TACTA_NATIVE_CALL(-1, play(state, action))
#define tacta_native_random_action(state, policy, rng) \
  TACTA_NATIVE_CALL(-1, random_action(state, policy, rng))
#define tacta_native_play_random(state, policy, rng) \
  TACTA_NATIVE_CALL(-1, play_random(state, policy, rng))
#define tacta_native_greedy_action(state, rng) TACTA_NATIVE_CALL(-1, greedy_action(state, rng))
#define tacta_native_random_below(bound, rng) TACTA_NATIVE_CALL(-1, random_below(bound, rng))
#define tacta_native_resample(state, seat, seed) TACTA_NATIVE_CALL(-1, resample(state, seat, seed))
#define tacta_native_returns(state, out, room) TACTA_NATIVE_CALL(-1, returns(state, out, room))
#define tacta_native_key(state) TACTA_NATIVE_CALL(0, key(state))
#define tacta_native_information_key(state, seat) TACTA_NATIVE_CALL(0, information_key(state, seat))
#define tacta_native_observation_size(state) TACTA_NATIVE_CALL(-1, observation_size(state))
#define tacta_native_observe(state, seat, cells, room) \
  TACTA_NATIVE_CALL(-1, observe(state, seat, cells, room))
#define tacta_native_result(state, seat) TACTA_NATIVE_CALL(-2, result(state, seat))
#define tacta_native_score(state, seat) TACTA_NATIVE_CALL(-1, score(state, seat))
#define tacta_native_piece_columns(state) TACTA_NATIVE_CALL(-1, piece_columns(state))
#define tacta_native_max_pieces(state) TACTA_NATIVE_CALL(-1, max_pieces(state))
#define tacta_native_pieces(state, rows, room) TACTA_NATIVE_CALL(-1, pieces(state, rows, room))
#define tacta_native_num_features(state) TACTA_NATIVE_CALL(-1, num_features(state))
#define tacta_native_action_features(state, rows, room) \
  TACTA_NATIVE_CALL(-1, action_features(state, rows, room))
#define tacta_native_value(state, seat) TACTA_NATIVE_CALL(-2, value(state, seat))
#define tacta_native_priors(state, out, room) TACTA_NATIVE_CALL(-1, priors(state, out, room))

static inline void tacta_native_release(tacta_native_state* state) {
  if (state && tacta_native()) tacta_native()->release(state);
}

#endif
