/* batch OPTIONS PRIORS VALUES CODE...: searches those games with the toy network of
 * tests/batches.py, and prints each array as a line of JSON. PRIORS is 0 or 1, and VALUES is the
 * count for each leaf. The first game's action features come first. */
#include <stdio.h>
#include <stdlib.h>
#include <tacta.h>

enum { MOST_GAMES = 64, ROOM = 1 << 18 };
static int32_t numbers[ROOM], actions[ROOM];
static int16_t cells[ROOM];
static float reals[ROOM], priors[ROOM], values[ROOM];

static void check(tacta_status status) {
  if (status == TACTA_OK) return;
  fprintf(stderr, "%s\n", tacta_error_message());
  exit(1);
}

/* `call` must set `count`. */
#define PRINT(call, items, width)                            \
  do {                                                       \
    check(call);                                             \
    printf("[");                                             \
    for (int at = 0; at < count * (width); ++at) {           \
      printf("%s%.17g", at ? "," : "", (double)(items)[at]); \
    }                                                        \
    puts("]");                                               \
  } while (0)

int main(int argc, char** argv) {
  tacta_game* games[MOST_GAMES];
  tacta_state* first;
  tacta_batch* batch;
  int32_t leaves, moves, count, size, features, width;
  const int game_count = argc - 4;
  if (game_count < 1 || game_count > MOST_GAMES) return 1;
  const int with_priors = argv[2][0] - '0', valued = argv[3][0] - '0';
  for (int at = 0; at < game_count; ++at) check(tacta_game_from_code(argv[4 + at], &games[at]));
  check(tacta_state_new(games[0], &first));
  check(tacta_state_observation_size(first, &size));
  check(tacta_state_num_features(first, &features));
  tacta_state_free(first);
  PRINT(tacta_game_action_features(games[0], reals, ROOM / features, &count), reals, features);

  check(tacta_batch_new((const tacta_game* const*)games, game_count, argv[1], UINT64_MAX, &batch));
  for (int at = 0; at < game_count; ++at) tacta_game_free(games[at]);
  for (check(tacta_batch_ask(batch, &leaves)); leaves; check(tacta_batch_ask(batch, &leaves))) {
    PRINT(tacta_batch_to_move(batch, numbers, ROOM, &count), numbers, 1);
    PRINT(tacta_batch_observations(batch, cells, ROOM / size, &count), cells, size);
    PRINT(tacta_batch_actions(batch, actions, ROOM, &count), actions, 1);
    PRINT(tacta_batch_features(batch, reals, ROOM / features, &count), reals, features);
    PRINT(tacta_batch_rows(batch, numbers, ROOM, &count), numbers, 1);
    PRINT(tacta_batch_offsets(batch, numbers, ROOM, &count), numbers, 1);
    check(tacta_batch_actions(batch, NULL, 0, &moves));
    if (tacta_batch_actions(batch, actions, moves - 1, &count) != TACTA_BAD_ARGUMENT ||
        tacta_batch_tell(batch, NULL, moves, NULL, 0) != TACTA_BAD_ARGUMENT ||
        tacta_batch_tell(NULL, NULL, 0, NULL, 0) != TACTA_BAD_ARGUMENT ||
        tacta_batch_result_width(batch, &width) != TACTA_FAILED) {
      return 1;
    }
    for (int at = 0; at < moves; ++at) priors[at] = (float)(1 + actions[at] % 7);
    for (int at = 0; at < leaves * valued; ++at) values[at] = (float)(at % 9 - 4) / 8;
    check(tacta_batch_tell(batch, with_priors ? priors : NULL, with_priors * moves,
                           valued ? values : NULL, leaves * valued));
  }
  PRINT(tacta_batch_result_actions(batch, numbers, ROOM, &count), numbers, 1);
  PRINT(tacta_batch_result_values(batch, reals, ROOM, &count), reals, 1);
  PRINT(tacta_batch_result_legal(batch, numbers, ROOM, &count), numbers, 1);
  PRINT(tacta_batch_result_weights(batch, reals, ROOM, &count), reals, 1);
  check(tacta_batch_result_width(batch, &width));
  printf("[%d]\n", (int)width);
  tacta_batch_free(batch);
  return 0;
}
