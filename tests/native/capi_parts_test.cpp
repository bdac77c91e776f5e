// Hex maps, tables, orders and codes in the C interface, with bad input and at their limits.
#include "support.hpp"

namespace tacta::test {
namespace {

constexpr const char* kLayouts[] = {"odd-r", "even-r", "odd-q", "even-q", "axial"};

bool refused(tacta_status status, std::string_view cause,
             tacta_status expected = TACTA_BAD_ARGUMENT) {
  now_trying(std::string(cause));
  return status == expected && std::string(tacta_error_message()).find(cause) != std::string::npos;
}

// For the sanitizers: every search goes to the rim of maps as thin as one hex.
TEST(capi, searches_stay_inside_their_maps) {
  Rng rng(1);
  for (int round = 0; round < repeats(3000); ++round) {
    const int rows = 1 + rng.below(7), columns = 1 + rng.below(7), size = rows * columns;
    std::vector<int32_t> cost(size), level(size), costs(size), hexes(2 * size), some;
    for (int index = 0; index < size; ++index) {
      cost[index] = rng.below(round % 3 ? 3 : 700);
      level[index] = rng.below(2);
    }
    for (int index = 0; index < 6; ++index) {
      some.push_back(rng.below(rows));
      some.push_back(rng.below(columns));
    }
    const int32_t *start = &some[0], *goal = &some[2], *blocked = &some[4], *stop = &some[8];
    const int reverse = rng.below(2), marked = rng.below(3);
    tacta_grid* grid;
    tacta_field* field;
    int64_t by_path, by_field;
    int32_t count;
    CHECK(!tacta_grid_new(kLayouts[round % 5], rows, columns, cost.data(), level.data(),
                          rng.below(4), nullptr, 0, &grid));
    CHECK(!tacta_grid_path(grid, start, goal, 1, blocked, marked, stop, marked, &by_path,
                           hexes.data(), size, &count));
    CHECK(!tacta_grid_path(grid, start, goal, 0, blocked, marked, stop, marked, &by_path,
                           hexes.data(), size, &count));
    CHECK(!tacta_grid_visible(grid, start, rng.below(9), blocked, marked, hexes.data(), size,
                              &count));
    CHECK(!tacta_grid_field(grid, reverse ? goal : start, 1, reverse, -1, blocked, marked, stop,
                            marked, &field));
    tacta_grid_free(grid);
    CHECK(!tacta_field_costs(field, costs.data(), size, &count));
    CHECK(!tacta_field_path(field, reverse ? start : goal, &by_field, hexes.data(), size, &count));
    CHECK(by_path == by_field && (by_path < 0) == (count == 0));
    tacta_field_free(field);
  }
}

TEST(capi, hex_calls_name_what_is_wrong) {
  const int32_t cost[] = {1, 1, -1}, origin[] = {0, 0}, next[] = {0, 1}, far[] = {0, INT32_MAX};
  const int32_t backward[] = {0, 0, 0, 1, -1};
  int32_t hexes[12], count;
  int64_t total;
  tacta_grid* grid;
  tacta_field* field;
  CHECK(refused(tacta_grid_new("odd", 1, 2, cost, nullptr, 0, nullptr, 0, &grid), "layout"));
  CHECK(refused(tacta_grid_new("axial", 1, 3, cost, nullptr, 0, nullptr, 0, &grid), "negative"));
  CHECK(refused(tacta_grid_new("axial", -1, 2, cost, cost, 0, nullptr, 0, &grid), "1 to 4096"));
  CHECK(refused(tacta_grid_new("axial", 1, 2, nullptr, cost, 0, nullptr, 0, &grid), "cost"));
  CHECK(refused(tacta_grid_new("axial", 1, 2, cost, cost, 0, nullptr, 1, &grid), "edges"));
  CHECK(refused(tacta_grid_new("axial", 1, 2, cost, cost, 0, backward, 1, &grid), "negative"));
  CHECK(grid == nullptr);
  CHECK(!tacta_grid_new("axial", 1, 2, cost, nullptr, 0, nullptr, 0, &grid));
  CHECK(
      !tacta_grid_path(grid, origin, next, 0, nullptr, 0, nullptr, 0, &total, nullptr, 0, &count));
  CHECK(total == 1 && count == 2);
  CHECK(refused(
      tacta_grid_path(grid, origin, next, 0, nullptr, 0, nullptr, 0, &total, hexes, 1, &count),
      "room"));
  CHECK(refused(
      tacta_grid_path(grid, origin, far, 0, nullptr, 0, nullptr, 0, &total, hexes, 6, &count),
      "outside"));
  CHECK(refused(tacta_grid_field(grid, origin, -1, 0, -1, nullptr, 0, nullptr, 0, &field),
                "sources"));
  CHECK(
      refused(tacta_grid_field(grid, origin, 1, 0, -2, nullptr, 0, nullptr, 0, &field), "budget"));
  CHECK(refused(tacta_grid_visible(grid, nullptr, 1, nullptr, 0, hexes, 6, &count), "origin"));
  CHECK(refused(tacta_field_hexes(nullptr, hexes, 6, &count), "field"));
  CHECK(refused(tacta_hex_ring("axial", far, 1, hexes, 6, &count), "32 bits"));
  CHECK(refused(tacta_hex_ring("axial", origin, -1, hexes, 6, &count), "radius"));
  CHECK(refused(tacta_hex_from_name("3f", hexes), "such as"));
  tacta_grid_free(grid);
}

TEST(capi, tables_orders_and_codes_name_what_is_wrong) {
  tacta_table* table;
  tacta_game *game, *other;
  char* text;
  CHECK(refused(tacta_table_new(nullptr, 900, 0, &table), "size[1]"));
  CHECK(!tacta_table_new(nullptr, 0, 0, &table));
  CHECK(refused(tacta_table_lay(table, "blue:S4", nullptr), "pose"));
  CHECK(refused(tacta_table_lay(table, "blue:S4", R"({"x": 900, "y": 0})"), "must",
                TACTA_ILLEGAL_MOVE));
  CHECK(refused(tacta_table_placements(table, "S4", &text), "colour"));
  CHECK(refused(tacta_table_undo(table), "starting card", TACTA_ILLEGAL_MOVE));
  tacta_table_free(table);

  CHECK(!tacta_game_new("tacta", nullptr, nullptr, 1, &game));
  const GameHandle owner = owned(game);
  CHECK(refused(tacta_game_play_order(game, "pass"), "only TACTICA"));
  CHECK(refused(tacta_game_at(game, 1, &other), "ply: expected 0 to 0"));
  CHECK(refused(tacta_game_set_tags(game, "[]"), "tags: expected a table"));
  CHECK(refused(tacta_game_from_code("tacta-1-AAAAAAAA", &other), "checksum", TACTA_BAD_FORMAT));

  Game forged = Setup{"tacta", "{}"}.start(1);
  forged.set_tags(reader(object({{"name", "\xff"}})));
  const Value& cards = forged.position().card_set();
  CHECK(refused(tacta_game_from_code(forged.code({&cards}).c_str(), &other), "code",
                TACTA_BAD_FORMAT));
}

}  // namespace
}  // namespace tacta::test
