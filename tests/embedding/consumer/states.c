/* Makes the calls on states that each line asks for, for state_hosts.py.
 *
 * A line has a call, a state's number, an argument, an array's room and the bytes in its rows, and
 * a generator's bits; "new" adds a game's code. The reply has the status. Then come the error's
 * code and message, or else the generator's bits, the answer and the bytes that were written. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacta.h>

enum { MOST_STATES = 1 << 14 };
static tacta_state* states[MOST_STATES];
static char name[32];
static int32_t made, whole;
static uint64_t key, rng;
static double real;

static int is(const char* call) { return strcmp(name, call) == 0; }

static tacta_status start(void) {
  static char code[1 << 16];
  tacta_game* game;
  if (scanf("%65535s", code) != 1) exit(1);
  tacta_status status = tacta_game_from_code(code, &game);
  if (status == TACTA_OK) status = tacta_state_new(game, &states[whole = made++]);
  tacta_game_free(game);
  return status;
}

static tacta_status call(tacta_state* state, int32_t number, int32_t room, void* out) {
  if (is("new")) return start();
  if (is("copy")) return tacta_state_copy(state, &states[whole = made++]);
  if (is("copy_from")) return tacta_state_copy_from(state, states[number]);
  if (is("play")) return tacta_state_play(state, number);
  if (is("resample")) return tacta_state_resample(state, number, rng);
  if (is("players")) return tacta_state_players(state, &whole);
  if (is("team")) return tacta_state_team(state, number, &whole);
  if (is("num_actions")) return tacta_state_num_actions(state, &whole);
  if (is("num_features")) return tacta_state_num_features(state, &whole);
  if (is("observation_size")) return tacta_state_observation_size(state, &whole);
  if (is("piece_columns")) return tacta_state_piece_columns(state, &whole);
  if (is("max_pieces")) return tacta_state_max_pieces(state, &whole);
  if (is("is_over")) return tacta_state_is_over(state, &whole);
  if (is("to_move")) return tacta_state_to_move(state, &whole);
  if (is("is_legal")) return tacta_state_is_legal(state, number, &whole);
  if (is("result")) return tacta_state_result(state, number, &real);
  if (is("score")) return tacta_state_score(state, number, &whole);
  if (is("value")) return tacta_state_value(state, number, &real);
  if (is("key")) return tacta_state_key(state, &key);
  if (is("information_key")) return tacta_state_information_key(state, number, &key);
  if (is("legal_actions")) return tacta_state_legal_actions(state, out, room, &whole);
  if (is("action_features")) return tacta_state_action_features(state, out, room, &whole);
  if (is("pieces")) return tacta_state_pieces(state, out, room, &whole);
  if (is("observe")) return tacta_state_observe(state, number, out, room, &whole);
  if (is("priors")) return tacta_state_priors(state, out, room, &whole);
  if (is("random_action")) return tacta_state_random_action(state, number, &rng, &whole);
  if (is("play_random")) return tacta_state_play_random(state, number, &rng, &whole);
  if (is("greedy_action")) return tacta_state_greedy_action(state, &rng, &whole);
  if (is("random_below")) return tacta_random_below(number, &rng, &whole);
  exit(1);
}

static void reply(const unsigned char* out, size_t row_bytes) {
  printf("0 %" PRIu64 " ", rng);
  if (is("result") || is("value")) {
    printf("%.17e ", real);
  } else if (is("key") || is("information_key")) {
    printf("%" PRIu64 " ", key);
  } else {
    printf("%" PRId32 " ", whole);
  }
  for (size_t at = 0; out && at < (size_t)whole * row_bytes; ++at) printf("%02x", out[at]);
  puts("");
}

int main(void) {
  int32_t state, number, room;
  size_t row_bytes;
  while (scanf("%31s %" SCNd32 " %" SCNd32 " %" SCNd32 " %zu %" SCNu64, name, &state, &number,
               &room, &row_bytes, &rng) == 6 &&
         made < MOST_STATES) {
    unsigned char* out = room ? malloc((size_t)room * row_bytes) : NULL;
    const tacta_status status = call(state < 0 ? NULL : states[state], number, room, out);
    if (status == TACTA_OK) {
      reply(out, row_bytes);
    } else {
      printf("%d %s %s\n", status, tacta_error_code(), tacta_error_message());
    }
    fflush(stdout);
    free(out);
  }
  while (made > 0) tacta_state_free(states[--made]);
  return 0;
}
