// One thread's guess at the game that is being searched. It hides the engine's type from the tree,
// since a virtual call costs little beside judging a position.
#pragma once

#include <span>

#include "core/engine.hpp"
#include "search/guide.hpp"
#include "search/plan.hpp"

namespace tacta::search {

class World {
 public:
  virtual ~World() = default;

  virtual int players() const = 0;
  virtual int num_actions() const = 0;
  virtual bool keeps_score() const = 0;
  // For one of many worlds: from now on its guide allocates nothing.
  virtual void stay_small() = 0;
  // Says that it will soon be used, from the root or as it stands.
  virtual void prefetch(bool from_root) const = 0;

  // Both go back to the root, and one must come first. `guess` draws anew what its mover can't
  // know.
  virtual void rewind() = 0;
  virtual void guess(Rng& rng) = 0;
  virtual Seat to_move() const = 0;
  virtual void play(Action action) = 0;
  // Exact in a finished game. After `judge`, go back to the root.
  virtual Outlook judge(Rng& rng) = 0;

  // The rest take a live game. A buffer has room for `num_actions()`.
  virtual uint64_t situation() = 0;
  virtual std::span<Candidate> candidates(Candidate* buffer) = 0;
  virtual bool tempts(Action action) const = 0;
  virtual std::span<const Action> legal_actions(Action* buffer) const = 0;
  virtual void observe(void* cells) = 0;  // Always into the same cells, which nobody else writes.
  virtual void action_features(std::span<const Action> actions, float* rows) const = 0;
};

template <Engine E, Guides<typename E::State> G>
class GuidedWorld final : public World {
 public:
  // `studied` is the plan's, and `settings` are for the guide.
  GuidedWorld(const E& engine, const typename E::State& root, std::vector<Study> studied,
              const auto&... settings)
      : engine_(engine), guide_(engine, settings...), root_(root), studied_(std::move(studied)) {}

  int players() const override { return engine_.players(); }
  int num_actions() const override { return engine_.num_actions(); }
  bool keeps_score() const override { return G::kKeepsScore; }
  void stay_small() override {
    if constexpr (requires { guide_.stay_small(); }) guide_.stay_small();
  }
  void prefetch(bool from_root) const override {
    prefetch_state(engine_, state_);
    if (!from_root) return;
    prefetch_state(engine_, root_);
    seen_.prefetch();
  }

  void rewind() override {
    copy_state(engine_, root_, state_);
    if constexpr (kFollowsPlay) guide_.rewind();
  }
  void guess(Rng& rng) override {
    rewind();
    engine_.resample(state_, engine_.to_move(root_), rng);
    state_.rng = Rng(rng.next());
  }
  Seat to_move() const override { return engine_.to_move(state_); }
  void play(Action action) override {
    if (action >= 0) return play(Move{action});
    for (Move move : studied_[~action].moves) play(move);
  }
  Outlook judge(Rng& rng) override { return guide_.judge(state_, rng); }

  uint64_t situation() override { return guide_.situation(state_); }
  std::span<Candidate> candidates(Candidate* buffer) override {
    return {buffer, buffer + guide_.candidates(state_, buffer)};
  }
  bool tempts(Action action) const override { return guide_.tempts(state_, action); }
  std::span<const Action> legal_actions(Action* buffer) const override {
    return {buffer, buffer + engine_.legal_actions(state_, buffer)};
  }
  void action_features(std::span<const Action> actions, float* rows) const override {
    engine_.action_features(state_, actions.data(), static_cast<int>(actions.size()), rows);
  }
  void observe(void* cells) override {
    engine_.observe(state_, to_move(), static_cast<typename E::Cell*>(cells), seen_);
  }

 private:
  static constexpr bool kFollowsPlay = requires(G guide) { guide.rewind(); };

  void play(Move move) {
    if constexpr (kFollowsPlay) {
      guide_.play(state_, move.action);
    } else {
      engine_.apply_move(state_, move);
    }
  }

  const E& engine_;
  G guide_;
  const typename E::State& root_;
  const std::vector<Study> studied_;
  typename E::State state_{};
  typename E::Seen seen_;
};

}  // namespace tacta::search
