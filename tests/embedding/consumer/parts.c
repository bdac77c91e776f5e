/* Uses hex maps, a table, orders, tags and codes, and prints what they give as one JSON object. */
#include <stdio.h>
#include <stdlib.h>
#include <tacta.h>

enum { ROWS = 4, COLUMNS = 5, ROOM = 100 };

static char* text;
static int32_t numbers[2 * ROOM];
static int32_t count;

static void check(tacta_status status) {
  if (status == TACTA_OK) return;
  fprintf(stderr, "%d: %s\n", (int)status, tacta_error_message());
  exit(EXIT_FAILURE);
}

/* These print what a call has just put in `text`, or in `numbers` and `count`. */
static void show(const char* key, tacta_status status, const char* quote) {
  check(status);
  printf("\"%s\": %s%s%s,\n", key, quote, text, quote);
  tacta_text_free(text);
}

static void show_numbers(const char* key, tacta_status status, int each) {
  check(status);
  printf("\"%s\": [", key);
  for (int i = 0; i < each * count; ++i) printf("%s%d", i ? "," : "", (int)numbers[i]);
  printf("],\n");
}

static void show_geometry(const char* layout) {
  const int32_t one[] = {1, 1}, other[] = {4, -3};
  int64_t steps;
  double point[2];
  check(tacta_hex_distance(layout, one, other, &steps));
  check(tacta_hex_to_pixel(layout, other, 2.5, point));
  printf("\"distance\": %d, \"pixel\": [%.17g, %.17g],\n", (int)steps, point[0], point[1]);
  show_numbers("ring", tacta_hex_ring(layout, one, 2, numbers, ROOM, &count), 2);
  show_numbers("line", tacta_hex_line(layout, one, other, numbers, ROOM, &count), 2);
  count = 1;
  show_numbers("from_pixel", tacta_hex_from_pixel(layout, point, 1, numbers), 2);
  show_numbers("converted", tacta_hex_convert(layout, "odd-q", other, numbers), 2);
  show_numbers("named", tacta_hex_from_name("f3", numbers), 2);
  show("name", tacta_hex_to_name(one, &text), "\"");
}

static void show_grid(const char* layout) {
  const int32_t start[] = {0, 0}, goal[] = {3, 4}, sources[] = {3, 4, 0, 4};
  const int32_t blocked[] = {3, 4, 1, 1}, stop[] = {2, 2}, edge[] = {0, 0, 0, 1, 9};
  int32_t cost[ROWS * COLUMNS], level[ROWS * COLUMNS];
  int64_t totals[2];
  tacta_grid* grid;
  tacta_field* field;
  for (int i = 0; i < ROWS * COLUMNS; ++i) {
    cost[i] = 1 + i % 3;
    level[i] = i / 12;
  }
  check(tacta_grid_new(layout, ROWS, COLUMNS, cost, level, 4, edge, 1, &grid));
  show_numbers(
      "path",
      tacta_grid_path(grid, start, goal, 1, blocked, 2, stop, 1, &totals[0], numbers, ROOM, &count),
      2);
  show_numbers("visible", tacta_grid_visible(grid, start, 4, blocked, 2, numbers, ROOM, &count), 2);
  check(tacta_grid_field(grid, sources, 2, 1, 8, NULL, 0, stop, 1, &field));
  tacta_grid_free(grid);
  show_numbers("costs", tacta_field_costs(field, numbers, ROOM, &count), 1);
  show_numbers("hexes", tacta_field_hexes(field, numbers, ROOM, &count), 2);
  show_numbers("route", tacta_field_path(field, stop, &totals[1], numbers, ROOM, &count), 2);
  printf("\"totals\": [%d, %d],\n", (int)totals[0], (int)totals[1]);
  tacta_field_free(field);
}

static void show_table(void) {
  const char* const pose = "{\"x\": -52, \"y\": -112}";
  tacta_table *table, *copy;
  check(tacta_table_new(NULL, 900, 800, &table));
  show("nearest", tacta_table_nearest_placement(table, "red:S6", pose, &text), "");
  check(tacta_table_lay(table, "red:S6", pose));
  check(tacta_table_copy(table, &copy));
  check(tacta_table_undo(table));
  show("undone", tacta_table_history(table, &text), "");
  tacta_table_free(table);
  show("placements", tacta_table_placements(copy, "blue:T2", &text), "");
  show("face", tacta_table_face(copy, "blue:T2", &text), "");
  show("laid", tacta_table_history(copy, &text), "");
  show("table", tacta_table_view(copy, &text), "");
  tacta_table_free(copy);
}

static void show_war(const char* code, const char* order) {
  tacta_game *game, *earlier;
  check(tacta_game_from_code(code, &game));
  show("tags", tacta_game_tags(game, &text), "");
  show("orders", tacta_game_legal_orders(game, &text), "");
  show("order", tacta_game_order(game, order, &text), "");
  check(tacta_game_play_order(game, order));
  check(tacta_game_set_tags(game, "{\"host\": \"C\"}"));
  show("code", tacta_game_code(game, &text), "\"");
  check(tacta_game_at(game, 7, &earlier));
  tacta_game_free(game);
  show("earlier", tacta_game_save(earlier, &text), "");
  tacta_game_free(earlier);
}

int main(int argc, char** argv) {
  if (argc != 4) return EXIT_FAILURE;
  printf("{");
  show_geometry(argv[1]);
  show_grid(argv[1]);
  show_table();
  show_war(argv[2], argv[3]);
  printf("\"layout\": \"%s\"}\n", argv[1]);
  return EXIT_SUCCESS;
}
