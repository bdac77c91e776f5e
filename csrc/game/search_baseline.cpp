#include <chrono>

#include "game/engines.hpp"
#include "game/search.hpp"
#include "search/plain_uct.hpp"

namespace tacta {

Action plain_uct_action(const Position& live, const search::Plan& plan, double exploration,
                        Interrupt& interrupt) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::duration<double>(plan.seconds);
  return visit(live, [&]<class E>(const E& engine, const typename E::State& state) {
    search::PlainUct<E> uct(engine, state, plan.seed, exploration);
    int64_t done = 0;
    do {
      interrupt.poll();
      for (int batch = 0; batch < 16; ++batch, ++done) uct.iterate();
    } while (done < plan.iterations || Clock::now() < deadline);
    return uct.best();
  });
}

}  // namespace tacta
