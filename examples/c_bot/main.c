/* An outside bot for both games, with a search of its own. To see it play:
 *   tacta arena --bots external:./c_bot greedy */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacta.h>

enum { GUESSES = 8, MAX_ACTIONS = 16384 };

static void check(tacta_status status) {
  if (status == TACTA_OK) return;
  fprintf(stderr, "%s\n", tacta_error_message());
  exit(EXIT_FAILURE);
}

/* The host writes its keys in a fixed order with no spaces, so this bot needs no JSON library. */
static const char* find(const char* text, const char* key) {
  const char* const found = strstr(text, key);
  if (found) return found;
  fprintf(stderr, "the request lacks %s\n", key);
  exit(EXIT_FAILURE);
}

/* Tries every move in several guesses at the hidden cards, and lets the library judge each. */
static int32_t best_action(const tacta_game* game) {
  static int32_t actions[MAX_ACTIONS];
  int32_t seat, count, best = 0;
  double highest = -GUESSES - 1;
  tacta_state *start, *state;
  check(tacta_state_new(game, &start));
  check(tacta_state_copy(start, &state));
  check(tacta_state_to_move(start, &seat));
  check(tacta_state_legal_actions(start, actions, MAX_ACTIONS, &count));
  for (int32_t index = 0; index < count; ++index) {
    double total = 0, value;
    for (uint64_t guess = 0; guess < GUESSES; ++guess) {
      check(tacta_state_copy_from(state, start));
      check(tacta_state_resample(state, seat, guess));
      check(tacta_state_play(state, actions[index]));
      check(tacta_state_value(state, seat, &value));
      total += value;
    }
    if (total > highest) highest = total, best = actions[index];
  }
  tacta_state_free(start);
  tacta_state_free(state);
  return best;
}

int main(void) {
  char *line = NULL, *move;
  size_t room = 0;
  while (getline(&line, &room, stdin) > 1) {
    const long id = strtol(find(line, "\"id\":") + strlen("\"id\":"), NULL, 10);
    const char* const position = find(line, "\"position\":{") + strlen("\"position\":");
    tacta_game* game;
    check(tacta_game_from_position(position, find(position, ",\"seconds\":") - position, NULL, 0,
                                   &game));
    check(tacta_game_move(game, best_action(game), &move));
    const char* const notation = find(move, "\"notation\":") + strlen("\"notation\":");
    printf("{\"jsonrpc\":\"2.0\",\"id\":%ld,\"result\":{\"move\":%.*s}}\n", id,
           (int)(find(notation, ",\"kind\":") - notation), notation);
    fflush(stdout);
    tacta_text_free(move);
    tacta_game_free(game);
  }
  free(line);
  return EXIT_SUCCESS;
}
