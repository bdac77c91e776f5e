#include <cmath>

#include "core/errors.hpp"
#include "exercise.hpp"
#include "game/caller_arrays.hpp"
#include "support.hpp"

namespace tacta::test {

TEST(selfplay, every_variant_plays_to_its_end_and_undoes_to_its_start) {
  for (const Setup& setup : setups()) {
    for (int seed = 0; seed < repeats(3); ++seed) {
      Game game = setup.start(seed);
      const Position& position = game.position();
      const uint64_t start = position.key();
      Rng rng(seed);
      examine(game, rng);
      exercise(game, position.max_plies(), setup.game == "tacta" ? 20 : 200,
               seed % 3 == 2 ? Policy::kUniform : Policy::kEngaged, rng);
      CHECK(position.is_over());
      examine(game, rng);
      double returns[kMaxSeats] = {};
      write_returns(position, returns);
      double sum = 0;
      for (double share : returns) sum += share;
      CHECK(std::abs(sum) < 1e-12);
      CHECK(std::ssize(game.history()) == game.ply());
      CHECK(!game.events(seed % position.players(), 0).empty());
      while (game.ply() > 0) game.undo();
      CHECK(position.key() == start);
      CHECK(throws<IllegalMoveError>([&] { game.undo(); }));
    }
  }
}

TEST(selfplay, a_game_that_is_resampled_again_and_again_reaches_its_end) {
  for (const Setup& setup : setups()) {
    for (int seed = 0; seed < repeats(1); ++seed) {
      Game game = setup.start(seed);
      Rng rng(seed);
      while (!game.position().is_over()) {
        game = game.resample(static_cast<Seat>(rng.below(game.position().players())), rng.next());
        exercise(game, 1 + rng.below(10), 500, Policy::kEngaged, rng);
        CHECK(game.ply() <= game.position().max_plies());
      }
    }
  }
}

// Recursion this deep would need several times the stack that a thread has.
TEST(selfplay, a_very_long_history_is_destroyed_without_recursion) {
  const Game game = setups().front().start(0);
  std::shared_ptr<const Chapter> last;
  std::weak_ptr<const Chapter> first;
  for (int ply = 0; ply < 300'000; ++ply) {
    auto next = std::make_shared<Chapter>(Chapter::Kind::kCheckpoint, game.position(), ply, 0);
    next->position.reset();
    next->parent = std::move(last);
    last = std::move(next);
    if (ply == 0) first = last;
  }
  CHECK(!first.expired());
  last.reset();
  CHECK(first.expired());
}

}  // namespace tacta::test
