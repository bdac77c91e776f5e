#include "exercise.hpp"

#include <algorithm>
#include <cmath>

#include "c/documents.hpp"
#include "core/errors.hpp"
#include "core/values/json.hpp"
#include "game/caller_arrays.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

// Exactly `num_actions` long, so that a sanitizer sees any write past it.
std::vector<Action> checked_actions(const Position& position) {
  std::vector<Action> actions(position.num_actions());
  actions.resize(position.legal_actions(actions.data()));
  CHECK(actions.empty() == position.is_over());
  CHECK(std::ranges::adjacent_find(actions, std::greater_equal()) == actions.end());
  return actions;
}

void examine_moves(const Game& game, Rng& rng) {
  const Position& position = game.position();
  const std::vector<Action> legal = checked_actions(position);
  if (legal.empty()) return;
  const auto count = static_cast<uint32_t>(legal.size());
  for (Action action : legal) CHECK(position.is_legal(action));
  for (int tries = 0; tries < 4; ++tries) {
    const Action action = legal[rng.below(count)];
    const Value described = game.describe({action});
    CHECK(game.find_move(*described.find("notation")->get_if<std::string>()).action == action);
    const Action other = tries % 2 ? action + 1 : rng.below(position.num_actions());
    const bool listed = std::ranges::binary_search(legal, other);
    CHECK(throws<IllegalMoveError>([&] { game.find_move(other); }) != listed);
  }
  CHECK(position.is_legal(position.greedy_action(rng)));
  std::vector<float> rows(legal.size() * position.action_feature_count(), NAN);
  position.action_features(legal, rows.data());
  CHECK(std::ranges::all_of(rows, [](float number) { return std::isfinite(number); }));
}

std::vector<int16_t> observation(const Position& position, Seat seat, int16_t filler) {
  std::vector<int16_t> cells(observation_size(position), filler);
  write_wide_observation(position, seat, cells.data());
  return cells;
}

void examine_save(const Game& game, Rng& rng) {
  Game loaded = Game::load(json(write_json(game.save())));
  CHECK(loaded.ply() == game.ply());
  Game original = game;
  Rng same = rng;
  CHECK(loaded.position().key() == original.position().key());
  advance(loaded, 20, rng);
  advance(original, 20, same);
  CHECK(loaded.position().key() == original.position().key());
}

}  // namespace

void examine(const Game& game, Rng& rng) {
  const Position& position = game.position();
  examine_moves(game, rng);
  const Seat seat = static_cast<Seat>(rng.below(position.players() + 1)) - 1;
  const Game guess = game.resample(seat, rng.next());
  CHECK(guess.view(seat) == game.view(seat));
  CHECK(guess.position().information_key(seat) == position.information_key(seat));
  const int since = std::max(0, game.ply() - 12);
  CHECK(guess.events(seat, since) == game.events(seat, since));
  if (seat != kNobody) {
    CHECK(observation(guess.position(), seat, 1) == observation(position, seat, 2));
  }
  if (seat == position.to_move()) {
    CHECK(checked_actions(guess.position()) == checked_actions(position));
  }
  const std::unique_ptr<Position> reread = position.clone();
  reread->read(reader(position.write()), 0);
  CHECK(reread->key() == position.key());
  // Saves are slow, and most of all a late resampled game's, which holds all earlier events.
  if (rng.below(3) == 0) examine_save(rng.below(100 + game.ply()) < 50 ? guess : game, rng);
}

void exercise(Game& game, int plies, int stride, Policy policy, Rng& rng) {
  for (; plies > 0 && !game.position().is_over(); --plies) {
    const Position& position = game.position();
    const Action action = position.random_action(policy, rng);
    const std::vector<Action> legal = checked_actions(position);
    CHECK(std::ranges::binary_search(legal, action));
    const uint64_t before = position.key();
    if (rng.below(16) == 0) {
      // Any legal move, even one that no policy picks.
      game.play(legal[rng.below(static_cast<uint32_t>(legal.size()))]);
      game.undo();
      CHECK(position.key() == before);
    }
    game.play(action);
    if (rng.below(stride) == 0) examine(game, rng);
  }
}

}  // namespace tacta::test
