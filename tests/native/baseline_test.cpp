#include "../../benchmarks/native/plain_uct.hpp"
#include "game/engines.hpp"
#include "support.hpp"

namespace tacta::test {

TEST(baseline, plain_uct_beats_random) {
  using Engine = cardgame::Engine<cardgame::Small>;
  constexpr int kGames = 30;
  const Game model = Setup{"tacta", R"({"variant": "quick"})"}.start(0);
  const Engine& engine = dynamic_cast<const TypedPosition<Engine>&>(model.position()).engine();
  double score = 0;
  for (int seed = 0; seed < kGames; ++seed) {
    Engine::State state = engine.initial(seed);
    Rng rng(seed, 1);
    while (state.to_move != kNobody) {
      if (state.to_move != seed % 2) {
        engine.apply(state, engine.random_action(state, Policy::kUniform, rng));
        continue;
      }
      PlainUct uct(engine, state, rng.next(), 1.0);
      for (int done = 0; done < 1000; ++done) uct.iterate();
      engine.apply(state, uct.best());
    }
    score += (1 + seat_return(engine.winners(state), 2, seed % 2)) / 2;
  }
  CHECK(score >= 0.85 * kGames);
}

}  // namespace tacta::test
