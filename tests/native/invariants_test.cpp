// The self-checks notice a state that has been damaged.
#include "game/engines.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

template <class E, class Damage>
std::string_view found_after(const Game& game, Damage damage) {
  const auto& position = dynamic_cast<const TypedPosition<E>&>(game.position());
  typename E::State state = position.state();
  CHECK(position.engine().broken_invariant(state).empty());
  damage(state);
  return position.engine().broken_invariant(state);
}

Game after(const char* name, int plies) {
  Game game = Setup{name, "{}"}.start(1);
  Rng rng(1);
  advance(game, plies, rng);
  return game;
}

}  // namespace

TEST(invariants, tacta_notices_damage) {
  const Game game = after("tacta", 10);
  const auto found = [&](auto damage) {
    return found_after<cardgame::Engine<cardgame::Small>>(game, damage);
  };
  CHECK(found([](auto& state) { ++state.visible[0]; }) == "a score is stale");
  CHECK(found([](auto& state) { --state.unplayed[1]; }) == "the unplayed dots are stale");
  CHECK(found([](auto& state) { --state.left_in_round; }) == "the count of cards left is stale");
  CHECK(found([](auto& state) { state.cards[state.top[0]] = state.table.cards[1].card; }) ==
        "a card is in two places");
  CHECK(found([](auto& state) { state.table.cards[0].covered = 0; }) ==
        "the covered shapes are stale");
  CHECK(found([](auto& state) { state.table.open[0][cardgame::kAnyFamily] = 0; }) ==
        "the open footprints are stale");
}

TEST(invariants, tactica_notices_damage) {
  const Game game = after("tactica", 60);
  const auto found = [&](auto damage) {
    return found_after<tactica::Engine<tactica::Small>>(game, damage);
  };
  CHECK(found([](auto& state) { state.sides[0].pile = 0; }) == "a card appeared or vanished");
  CHECK(found([](auto& state) { ++state.sides[1].training_pile; }) ==
        "a training card appeared or vanished");
  CHECK(found([](auto& state) { state.sides[0].moved = ~state.sides[0].field; }) ==
        "a token is on no unit");
  CHECK(found([](auto& state) { state.knowledge[1].hand = state.sides[0].pile; }) ==
        "a seat believes something false");
  CHECK(found([](auto& state) { state.now.low_landmarks ^= 1; }) == "the tiles are stale");
  CHECK(found([](auto& state) { state.now.locked ^= 1; }) == "the locked units are stale");
  CHECK(found([](auto& state) { state.now.attackers ^= 1; }) == "the attackers are stale");
}

}  // namespace tacta::test
