/* Makes a game from a file, plays on, and prints all that it can tell as one JSON object.
 * It is valid as C and as C++.
 *
 *   report save|position FILE PLIES
 *   report tacta|tactica CARD_SET_FILE PLIES
 */
#define _CRT_SECURE_NO_WARNINGS
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacta.h>

enum { SEED = 5, ROOM = 1 << 15 };

static char content[1 << 22];
static char* json;

static void check(tacta_status status) {
  if (status == TACTA_OK) return;
  fprintf(stderr, "%d: %s\n", (int)status, tacta_error_message());
  exit(EXIT_FAILURE);
}

/* Prints what a call has just put in `json`. */
static void show(const char* key, tacta_status status) {
  check(status);
  printf("\"%s\": %s,\n", key, json);
  tacta_text_free(json);
}

static tacta_game* open_game(const char* kind, const char* path) {
  FILE* file = fopen(path, "rb");
  const size_t size = fread(content, 1, sizeof content, file);
  tacta_game* game;
  tacta_cards* cards;
  fclose(file);
  if (strcmp(kind, "save") == 0) {
    check(tacta_game_load(content, size, &game));
  } else if (strcmp(kind, "position") == 0) {
    check(tacta_game_from_position(content, size, NULL, SEED, &game));
  } else {
    check(tacta_cards_load(content, size, &cards));
    check(tacta_game_new(kind, NULL, cards, SEED, &game));
    tacta_cards_free(cards);
  }
  return game;
}

static void play_on(tacta_game* game, int plies) {
  tacta_bot* bot;
  int32_t seat, action;
  check(tacta_bot_new("random", "{\"policy\": \"engaged\"}", SEED, &bot));
  for (check(tacta_game_to_move(game, &seat)); plies-- > 0 && seat != TACTA_NOBODY;) {
    check(tacta_bot_choose(bot, game, &action));
    check(tacta_game_play(game, action));
    check(tacta_game_to_move(game, &seat));
  }
  tacta_bot_free(bot);
}

static void show_numbers(const tacta_game* game) {
  static int32_t actions[ROOM];
  static int16_t cells[ROOM];
  double returns[TACTA_MAX_SEATS];
  int32_t count, players, ply;
  uint64_t key, known;
  check(tacta_game_legal_actions(game, actions, ROOM, &count));
  printf("\"actions\": [");
  for (int i = 0; i < count; ++i) printf("%s%d", i ? "," : "", (int)actions[i]);
  check(tacta_game_observation(game, 1, cells, ROOM, &count));
  printf("], \"observation\": [");
  for (int i = 0; i < count; ++i) printf("%s%d", i ? "," : "", cells[i]);
  check(tacta_game_returns(game, returns, TACTA_MAX_SEATS, &count));
  printf("], \"returns\": [");
  for (int i = 0; i < count; ++i) printf("%s%.17g", i ? "," : "", returns[i]);
  check(tacta_game_players(game, &players));
  check(tacta_game_num_actions(game, &count));
  check(tacta_game_ply(game, &ply));
  check(tacta_game_key(game, &key));
  check(tacta_game_information_key(game, 1, &known));
  printf("], \"numbers\": [%d, %d, %d, %" PRIu64 ", %" PRIu64 "],\n", (int)players, (int)count,
         (int)ply, key, known);
}

static void show_relatives(const tacta_game* game) {
  tacta_game* other;
  check(tacta_game_resample(game, 0, SEED, &other));
  show("resampled", tacta_game_save(other, &json));
  tacta_game_free(other);
  check(tacta_game_rematch(game, SEED, &other));
  show("rematch", tacta_game_save(other, &json));
  tacta_game_free(other);
  check(tacta_game_copy(game, &other));
  check(tacta_game_undo(other));
  show("undone", tacta_game_view(other, 0, &json));
  tacta_game_free(other);
}

static void show_thoughts(const tacta_game* game) {
  static int32_t actions[ROOM];
  int32_t count;
  tacta_bot *bot, *opponent;
  tacta_thinking* thinking;
  check(tacta_bot_new("search", "{\"iterations\": 4}", SEED, &bot));
  check(tacta_bot_new("search", "{\"level\": 7}", SEED, &opponent));
  show("review", tacta_bot_review(bot, game, &json));
  check(tacta_game_legal_actions(game, actions, ROOM, &count));
  if (count > 0) {
    show("analysis", tacta_bot_analyse(bot, game, &actions[count - 1], 1, &json));
    check(tacta_bot_start(opponent, game, &thinking));
    show("thought", tacta_thinking_result(thinking, &json));
    tacta_thinking_free(thinking);
  }
  tacta_bot_free(opponent);
  tacta_bot_free(bot);
}

int main(int argc, char** argv) {
  uint64_t seeds[2];
  if (argc != 4) return EXIT_FAILURE;
  tacta_game* game = open_game(argv[1], argv[2]);
  play_on(game, atoi(argv[3]));
  printf("{");
  show_numbers(game);
  show_relatives(game);
  show_thoughts(game);
  show("setup", tacta_game_setup(game, &json));
  show("view", tacta_game_view(game, 1, &json));
  show("events", tacta_game_events(game, 0, 2, &json));
  show("moves", tacta_game_legal_moves(game, &json));
  show("history", tacta_game_history(game, &json));
  show("save", tacta_game_save(game, &json));
  show("position", tacta_game_position(game, &json));
  show("known", tacta_game_position_for(game, 1, &json));
  if (tacta_game_query(game, "forecast", NULL, &json) == TACTA_OK) {
    show("query", TACTA_OK);
  } else {
    show("query", tacta_game_query(game, "scores", "{}", &json));
  }
  check(tacta_random_seed(&seeds[0]));
  check(tacta_random_seed(&seeds[1]));
  printf("\"version\": \"%s\"}\n", tacta_version());
  tacta_game_free(game);
  return seeds[0] == seeds[1];
}
