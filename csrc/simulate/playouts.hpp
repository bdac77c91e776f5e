// Random games and move counting, over any engine.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/engine.hpp"
#include "core/threads/parallel.hpp"

namespace tacta::simulate {

struct PlayoutPlan {
  int64_t count = 0;
  uint64_t seed = 0;
  int threads = 1;
  Policy policy = Policy::kUniform;
};

// Writes `count` rows of `players` returns. Each game has its own random stream, so the result
// does not depend on which thread plays it.
template <Engine E>
Tally playouts(const E& engine, const typename E::State& start, const PlayoutPlan& plan,
               double* returns, Interrupt& interrupt) {
  const int players = engine.players();
  // Some thousands of plies: too many for threads to contend.
  const int64_t batch = std::max(1, 10'000 / std::max(1, engine.max_plies()));
  const int threads =
      static_cast<int>(std::clamp<int64_t>(plan.count, 1, usable_threads(plan.threads)));
  std::atomic<int64_t> claimed = 0;
  std::mutex mutex;
  Tally total;
  run_on_threads(threads, interrupt, [&](Worker& worker) {
    const auto state = std::make_unique<typename E::State>(start);
    Tally mine;
    while (true) {
      const int64_t first = claimed.fetch_add(batch, std::memory_order_relaxed);
      if (first >= plan.count) break;
      for (int64_t game = first; game < std::min(first + batch, plan.count); ++game) {
        if (!worker.may_go_on()) return;
        Rng rng(plan.seed, game);
        copy_state(engine, start, *state);
        state->rng = Rng(rng.next());
        mine += engine.play_out(*state, plan.policy, rng);
        const SeatSet winners = engine.winners(*state);
        for (Seat seat = 0; seat < players; ++seat) {
          returns[game * players + seat] = seat_return(winners, players, seat);
        }
      }
    }
    const std::scoped_lock lock(mutex);
    total += mine;
  });
  return total;
}

template <Engine E>
class Perft {
 public:
  Perft(const E& engine, int depth, Interrupt& interrupt)
      : engine_(engine), interrupt_(interrupt), listed_(engine.num_actions()), frames_(depth) {}

  uint64_t count(const typename E::State& state, int depth) {
    if (depth == 0) return 1;
    // Most nodes cost only a few readings of the clock, and the slowest a millisecond or two.
    if (++nodes_ % 16 == 0) interrupt_.poll();
    const int moves = engine_.legal_actions(state, listed_.data());
    if (depth == 1) return moves;
    Frame& frame = frames_[depth - 1];
    frame.actions.assign(listed_.begin(), listed_.begin() + moves);
    uint64_t leaves = 0;
    for (Action action : frame.actions) {
      frame.child = state;
      engine_.apply(frame.child, action);
      leaves += count(frame.child, depth - 1);
    }
    return leaves;
  }

 private:
  struct Frame {
    std::vector<Action> actions;
    typename E::State child;
  };

  const E& engine_;
  Interrupt& interrupt_;
  std::vector<Action> listed_;
  std::vector<Frame> frames_;  // On the heap, since a thread's stack may be small.
  uint64_t nodes_ = 0;
};

}  // namespace tacta::simulate
