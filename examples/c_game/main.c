/* Search plays Greedy at "tacta" or "tactica". Prints each move, then the last view, as JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <tacta.h>

static void check(tacta_status status) {
  if (status == TACTA_OK) return;
  fprintf(stderr, "%s\n", tacta_error_message());
  exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  tacta_game* game;
  tacta_bot* bots[2];
  check(tacta_game_new(argc > 1 ? argv[1] : "tacta", "{\"players\": 2}", NULL, 7, &game));
  check(tacta_bot_new("search", "{\"iterations\": 50}", 1, &bots[0]));
  check(tacta_bot_new("greedy", NULL, 2, &bots[1]));

  char* json;
  for (;;) {
    int32_t seat, action;
    check(tacta_game_to_move(game, &seat));
    if (seat == TACTA_NOBODY) break;
    check(tacta_bot_choose(bots[seat], game, &action));
    check(tacta_game_move(game, action, &json));
    puts(json);
    tacta_text_free(json);
    check(tacta_game_play(game, action));
  }
  check(tacta_game_view(game, TACTA_NOBODY, &json));
  puts(json);
  tacta_text_free(json);

  tacta_bot_free(bots[0]);
  tacta_bot_free(bots[1]);
  tacta_game_free(game);
  return EXIT_SUCCESS;
}
