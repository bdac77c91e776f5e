// The games that Python pinned, which every compiler and processor must play alike.
#include <climits>

#include "c/boundary.hpp"
#include "c/documents.hpp"
#include "core/values/json.hpp"
#include "game/simulate.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

int number(const Reader& field) { return field.integer(0, INT_MAX); }

std::vector<int> numbers(const Reader& field) {
  std::vector<int> all;
  for (const Reader& item : field.items(0, INT_MAX)) all.push_back(number(item));
  return all;
}

void check_counts(const Position& start, const Reader& golden) {
  Interrupt never;
  int depth = 0;
  for (int leaves : numbers(golden["perft"])) {
    CHECK(perft(start, ++depth, never) == static_cast<uint64_t>(leaves));
  }
  const Reader expected = golden["playouts"];
  const int count = number(expected["count"]);
  std::vector<double> returns(count * start.players());
  const Tally tally = playouts(start, {count, 1, 1, Policy::kEngaged}, returns.data(), never);
  CHECK(tally.plies == static_cast<uint64_t>(number(expected["plies"])));
  CHECK(tally.decisions == static_cast<uint64_t>(number(expected["decisions"])));
  std::vector<int> wins(start.players());
  for (size_t cell = 0; cell < returns.size(); ++cell)
    wins[cell % wins.size()] += returns[cell] > 0;
  CHECK(wins == numbers(expected["wins"]));
}

}  // namespace

TEST(golden, games_are_as_pinned) {
  const Value pinned = json(read_file(source_path("tests/fixtures/golden.json")));
  for (const Reader& golden : reader(pinned).members(1, 100)) {
    const Setup setup{golden["game"].text(20), write_json(golden["options"].value())};
    Game game = setup.start(std::stoull(golden["seed"].text(20)));
    check_counts(game.position(), golden);
    std::vector<int> legal_counts;
    for (int action : numbers(golden["actions"])) {
      legal_counts.push_back(static_cast<int>(game.position().listed_actions().size()));
      game.play(action);
    }
    CHECK(legal_counts == numbers(golden["legal_counts"]));
    CHECK(game.position().is_over());
    CHECK(*game.outcome().find("winners") == golden["winners"].value());
    CHECK(*game.outcome().find("reason") == golden["reason"].value());
  }
}

}  // namespace tacta::test
