// Many games stepped together, over any engine.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bits.hpp"
#include "core/engine.hpp"
#include "core/errors.hpp"
#include "core/threads/pool.hpp"

namespace tacta::simulate {

// The caller's arrays, each with a row for each game. A VectorEnv writes them and never reads them.
struct VectorArrays {
  int32_t* to_move;
  void* observations;  // Of the seat to move.
  bool* masks;
  float* rewards;  // For each seat.
  bool* done;
  void* final_observations;  // For each seat. Must start as zeros.
  uint64_t* seeds;           // Of the game that the row is playing.
};

// What one game does in `step_seat`.
struct SeatOrder {
  static constexpr int64_t kWait = -1;
  static constexpr int64_t kBegin = -2;

  int64_t action;
  // The rest is for kBegin.
  uint64_t start;  // Counted round the starting states, if there are any.
  uint64_t seed;
  uint64_t opponent_seed;
};

// `step` replaces a finished game at once. Each row has random streams of its own, so no result
// depends on the threads. One call at a time, and `reset` first. No call can be interrupted,
// so the rows are always at the same step.
class VectorEnv {
 public:
  virtual ~VectorEnv() = default;

  // Starts the rows' streams again; a `reset` must follow.
  virtual void reseed(uint64_t seed) = 0;
  virtual void reset() = 0;
  // Throws IllegalMoveError, with no game stepped, unless every action is legal.
  virtual void step(const int64_t* actions) = 0;
  // A step for one seat, which serves as a `reset` if all games begin. After its order, each game
  // goes on until `seat` is to move, and the arrays show it as that seat sees it. The other seats
  // choose as a Bot with `opponent_seed` would: by `policy`, or without one greedily. A finished
  // game stays, with no legal action and no final observations, until it is told to begin.
  virtual void step_seat(Seat seat, std::optional<Policy> policy, const SeatOrder* orders) = 0;
  // The seat's return in full precision, or 0 while the game goes on.
  virtual double return_of(size_t game, Seat seat) const = 0;

  virtual void random_actions(Policy policy, Action* actions) = 0;
  virtual void greedy_actions(Action* actions) = 0;

  // The most legal actions that any game has. These two write that many entries for each game,
  // padded with kUnlisted and with zeros.
  virtual int width() const = 0;
  virtual void legal_actions(Action* actions) = 0;
  virtual void action_features(float* rows) = 0;
};

template <Engine E>
class VectorEnvOf final : public VectorEnv {
  using State = typename E::State;
  using Cell = typename E::Cell;

 public:
  // What one game takes beside its rows of the caller's arrays.
  static size_t bytes_per_game(const E& engine) {
    return sizeof(State) + sizeof(Row) + words_for(engine.num_actions()) * sizeof(uint64_t);
  }

  // `engine` keeps the rules alive. Games begin at `starts`, which are live, or else are dealt.
  VectorEnvOf(std::shared_ptr<const E> engine, std::vector<State> starts, int count, int threads,
              const VectorArrays& arrays)
      : engine_(std::move(engine)),
        starts_(std::move(starts)),
        arrays_(arrays),
        count_(count),
        players_(engine_->players()),
        num_actions_(engine_->num_actions()),
        words_(words_for(engine_->num_actions())),
        rows_(count),
        legal_(count * words_),
        pool_(std::min(threads, parts())),
        listed_(pool_.threads() * num_actions_) {
    for (int side : engine_->observation_shape()) cells_ *= side;
    states_.assign(count, starts_.empty() ? engine_->initial(0) : starts_[0]);
    if (engine_->to_move(states_[0]) == kNobody) {
      throw OptionError("game: with these options it is over before the first move");
    }
  }

  const State& state(size_t game) const { return states_[game]; }

  void reseed(uint64_t seed) override {
    for (size_t game = 0; game < rows_.size(); ++game) {
      rows_[game].deals = Rng(seed, 2 * game);
      rows_[game].choices = Rng(seed, 2 * game + 1);
    }
  }

  void reset() override {
    for_each_game([this](size_t game, Action* listed) {
      report_ending(game, false);
      begin(game, game, rows_[game].deals.next());
      report_turn(game, listed);
    });
  }

  void step(const int64_t* actions) override {
    for (size_t game = 0; game < rows_.size(); ++game) require_legal(game, actions[game]);
    for_each_game([this, actions](size_t game, Action* listed) {
      engine_->apply(states_[game], static_cast<Action>(actions[game]));
      const bool over = engine_->to_move(states_[game]) == kNobody;
      report_ending(game, over);
      if (over) begin(game, rows_[game].start + 1, rows_[game].deals.next());
      report_turn(game, listed);
    });
  }

  void step_seat(Seat seat, std::optional<Policy> policy, const SeatOrder* orders) override {
    for (size_t game = 0; game < rows_.size(); ++game) {
      const int64_t action = orders[game].action;
      if (action != SeatOrder::kWait && action != SeatOrder::kBegin) require_legal(game, action);
    }
    for_each_game([=, this](size_t game, Action* listed) {
      const SeatOrder& order = orders[game];
      if (order.action == SeatOrder::kWait) return;
      if (order.action == SeatOrder::kBegin) {
        begin(game, order.start, order.seed);
        rows_[game].opponent_seed = order.opponent_seed;
        rows_[game].opponent_moves = 0;
      } else {
        engine_->apply(states_[game], static_cast<Action>(order.action));
      }
      let_others_play(game, seat, policy);
      report_rewards(game, engine_->to_move(states_[game]) == kNobody);
      report_to(seat, game, listed);
    });
  }

  double return_of(size_t game, Seat seat) const override {
    if (engine_->to_move(states_[game]) != kNobody) return 0;
    return seat_return(engine_->winners(states_[game]), players_, seat);
  }

  void random_actions(Policy policy, Action* actions) override {
    choose(actions, [&](const State& state, Rng& rng) {
      return engine_->random_action(state, policy, rng);
    });
  }

  void greedy_actions(Action* actions) override {
    choose(actions,
           [&](const State& state, Rng& rng) { return engine_->greedy_action(state, rng); });
  }

  int width() const override { return std::ranges::max(rows_, {}, &Row::legal).legal; }

  void legal_actions(Action* actions) override {
    const size_t room = width();
    for_each_game([&](size_t game, Action* listed) {
      const int legal = engine_->legal_actions(states_[game], listed);
      std::fill_n(std::copy_n(listed, legal, actions + game * room), room - legal, kUnlisted);
    });
  }

  void action_features(float* rows) override {
    const size_t room = static_cast<size_t>(width()) * E::kActionFeatures;
    for_each_game([&](size_t game, Action* listed) {
      float* const first = rows + game * room;
      const int legal = engine_->legal_actions(states_[game], listed);
      if (legal > 0) engine_->action_features(states_[game], listed, legal, first);
      std::fill(first + legal * E::kActionFeatures, first + room, 0.0f);
    });
  }

 private:
  // Enough that claiming a part costs little beside doing it.
  static constexpr int kGamesInPart = 16;

  struct Row {
    Rng deals;
    Rng choices;
    uint64_t seed = 0;
    uint64_t opponent_seed = 0;
    int opponent_moves = 0;
    uint32_t start = 0;
    int legal = 0;
    bool ended = false;  // Whether its final observations are filled in.
  };

  static size_t words_for(int bits) { return (bits + 63) / 64; }
  int parts() const { return (count_ + kGamesInPart - 1) / kGamesInPart; }

  // It calls `visit(game, buffer)`, with a buffer for legal actions that is the thread's own.
  // Threads take their parts from opposite ends, so that most games stay in one core's cache.
  template <class Visit>
  void for_each_game(Visit visit) {
    taken_[0] = taken_[1] = 0;
    const auto job = [&](int, int thread) {
      const int nth = taken_[thread % 2]++;
      const int first = (thread % 2 ? parts() - 1 - nth : nth) * kGamesInPart;
      const int last = std::min(first + kGamesInPart, count_);
      for (int game = first; game < last; ++game) {
        if constexpr (requires { engine_->prefetch(states_[0]); }) {
          if (game + 1 < count_) engine_->prefetch(states_[game + 1]);
        }
        visit(game, &listed_[thread * num_actions_]);
      }
    };
    pool_.run(parts(), std::ref(job));
  }

  template <class Pick>
  void choose(Action* actions, Pick pick) {
    for_each_game([&](size_t game, Action*) {
      actions[game] = rows_[game].legal > 0 ? pick(states_[game], rows_[game].choices) : kUnlisted;
    });
  }

  void begin(size_t game, uint64_t start, uint64_t seed) {
    Row& row = rows_[game];
    row.seed = seed;
    if (starts_.empty()) {
      states_[game] = engine_->initial(seed);
    } else {
      row.start = static_cast<uint32_t>(start % starts_.size());
      states_[game] = starts_[row.start];
      states_[game].rng = Rng(seed);
    }
  }

  void let_others_play(size_t game, Seat seat, std::optional<Policy> policy) {
    State& state = states_[game];
    for (Seat mover; (mover = engine_->to_move(state)) != seat && mover != kNobody;) {
      Rng rng(rows_[game].opponent_seed, ++rows_[game].opponent_moves);
      engine_->apply(state, policy ? engine_->random_action(state, *policy, rng)
                                   : engine_->greedy_action(state, rng));
    }
  }

  void report_rewards(size_t game, bool over) {
    float* const rewards = arrays_.rewards + game * players_;
    if (over) {
      const SeatSet winners = engine_->winners(states_[game]);
      for (Seat seat = 0; seat < players_; ++seat) {
        rewards[seat] = static_cast<float>(seat_return(winners, players_, seat));
      }
    } else {
      std::fill_n(rewards, players_, 0.0f);
    }
    arrays_.done[game] = over;
  }

  void report_ending(size_t game, bool over) {
    report_rewards(game, over);
    Cell* const last_seen =
        static_cast<Cell*>(arrays_.final_observations) + game * players_ * cells_;
    if (over) {
      for (Seat seat = 0; seat < players_; ++seat) {
        engine_->observe(states_[game], seat, last_seen + seat * cells_);
      }
    } else if (rows_[game].ended) {
      std::fill_n(last_seen, players_ * cells_, Cell{0});
    }
    rows_[game].ended = over;
  }

  void report_turn(size_t game, Action* listed) {
    report_to(engine_->to_move(states_[game]), game, listed);
  }

  void report_to(Seat seat, size_t game, Action* listed) {
    const State& state = states_[game];
    prefetch_bytes(static_cast<Cell*>(arrays_.observations) + game * cells_, cells_ * sizeof(Cell));
    arrays_.to_move[game] = engine_->to_move(state);
    arrays_.seeds[game] = rows_[game].seed;
    bool* const mask = arrays_.masks + game * num_actions_;
    uint64_t* const bits = &legal_[game * words_];
    std::fill_n(mask, num_actions_, false);
    std::fill_n(bits, words_, uint64_t{0});
    rows_[game].legal = engine_->legal_actions(state, listed);
    for (const uint32_t action : std::span(listed, rows_[game].legal)) {
      mask[action] = true;
      bits[action / 64] |= uint64_t{1} << action % 64;
    }
    engine_->observe(state, seat, static_cast<Cell*>(arrays_.observations) + game * cells_);
  }

  void require_legal(size_t game, int64_t given) const {
    const auto action = static_cast<uint64_t>(given);
    if (action >= num_actions_ || !(legal_[game * words_ + action / 64] >> action % 64 & 1)) {
      refuse(game, given);
    }
  }

  [[noreturn]] void refuse(size_t game, int64_t action) const {
    const std::string where =
        "game " + std::to_string(game) + ", action " + std::to_string(action) + ": ";
    if (rows_[game].legal == 0) throw IllegalMoveError("game_over", where + "the game is over");
    try {
      if (static_cast<uint64_t>(action) < num_actions_) {
        engine_->refuse(states_[game], static_cast<Action>(action));
      }
    } catch (const IllegalMoveError& error) {
      throw IllegalMoveError(error.code(), where + error.what());
    }
    throw IllegalMoveError("out_of_range", where + "an action is a number from 0 to " +
                                               std::to_string(num_actions_ - 1));
  }

  const std::shared_ptr<const E> engine_;
  const std::vector<State> starts_;
  const VectorArrays arrays_;
  const int count_;
  const int players_;
  const size_t num_actions_;
  const size_t words_;
  size_t cells_ = 1;
  std::vector<State> states_;
  std::vector<Row> rows_;
  std::vector<uint64_t> legal_;  // The masks as bits, out of the caller's reach.
  ThreadPool pool_;
  std::vector<Action> listed_;
  std::atomic<int> taken_[2];  // Parts of this job, from the first and from the last.
};

}  // namespace tacta::simulate
