// The baseline as one C function, in a library that has the C interface too.
#include "plain_uct.hpp"

#include <chrono>

#include "c/boundary.hpp"
#include "game/engines.hpp"

// For a game that is not over.
extern "C" TACTA_API int32_t plain_uct_action(const tacta_game* game, double seconds, uint64_t seed,
                                              double exploration) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
  return tacta::visit(game->game.position(), [&](const auto& engine, const auto& state) {
    tacta::PlainUct uct(engine, state, seed, exploration);
    do {
      for (int batch = 0; batch < 16; ++batch) uct.iterate();
    } while (Clock::now() < deadline);
    return uct.best();
  });
}
