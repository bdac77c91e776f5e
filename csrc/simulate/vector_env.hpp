// Many games stepped together, over any engine.
#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bits.hpp"
#include "core/choices.hpp"
#include "core/engine.hpp"
#include "core/errors.hpp"
#include "core/threads/pool.hpp"

namespace tacta::simulate {

// The caller's arrays, each with a row for each game. They start as zeros, and a step writes only
// what has changed. A VectorEnv relies on nothing in them.
struct VectorArrays {
  int32_t* to_move;
  void* observations;  // Of the seat to move.
  bool* masks;
  float* rewards;  // For each seat.
  bool* done;
  void* final_observations;  // For each seat.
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

  // The legal actions of all games together.
  virtual int64_t choice_count() const = 0;
  virtual void write_choices(const ChoiceArrays& choices) = 0;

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
  static size_t bytes_per_game() {
    return sizeof(State) + sizeof(Row) + sizeof(int) + sizeof(int64_t);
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
        rows_(count),
        counts_(count),
        offsets_(count),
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
    require_legal(actions);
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
      const bool plays = action != SeatOrder::kWait && action != SeatOrder::kBegin;
      if (plays && !is_legal(game, action)) refuse(game, action);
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

  int64_t choice_count() const override {
    return std::reduce(counts_.begin(), counts_.end(), int64_t{0});
  }

  void write_choices(const ChoiceArrays& choices) override {
    std::exclusive_scan(counts_.begin(), counts_.end(), offsets_.begin(), int64_t{0});
    for_each_game([&](size_t game, Action* listed) {
      const std::span legal = legal_in(game, listed);
      choices.write(game, offsets_[game], legal);
      write_features(game, legal, choices.features + offsets_[game] * E::kActionFeatures);
    });
  }

  int width() const override { return std::ranges::max(counts_); }

  void legal_actions(Action* actions) override {
    const size_t room = width();
    for_each_game([&](size_t game, Action* listed) {
      const std::span legal = legal_in(game, listed);
      std::fill_n(std::ranges::copy(legal, actions + game * room).out, room - legal.size(),
                  kUnlisted);
    });
  }

  void action_features(float* rows) override {
    const size_t room = static_cast<size_t>(width()) * E::kActionFeatures;
    for_each_game([&](size_t game, Action* listed) {
      float* const first = rows + game * room;
      write_features(game, legal_in(game, listed), first);
      std::fill(first + counts_[game] * E::kActionFeatures, first + room, 0.0f);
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
    bool ended = false;  // Whether its final observations are filled in.
    KeptActions legal;
    typename E::Seen seen;
  };

  int parts() const { return (count_ + kGamesInPart - 1) / kGamesInPart; }
  int end_of(int part) const { return std::min((part + 1) * kGamesInPart, count_); }

  // It calls `visit(game, buffer)`, with a buffer for legal actions that is the thread's own.
  template <class Visit>
  void for_each_game(Visit visit) {
    const auto job = [&](int part, int thread) {
      for (int game = part * kGamesInPart; game < end_of(part); ++game) {
        if (game + 1 < count_) prefetch(game + 1);
        visit(game, &listed_[thread * num_actions_]);
      }
    };
    pool_.run(parts(), std::ref(job));
  }

  TACTA_INLINE void prefetch(size_t game) const {
    prefetch_state(*engine_, states_[game]);
    prefetch_bytes(&rows_[game], 256);
  }

  std::span<const Action> legal_in(size_t game, Action* listed) const {
    if (rows_[game].legal.is_whole()) return rows_[game].legal.whole();
    return {listed, listed + engine_->legal_actions(states_[game], listed)};
  }

  void write_features(size_t game, std::span<const Action> legal, float* rows) const {
    if (!legal.empty()) engine_->action_features(states_[game], legal.data(), counts_[game], rows);
  }

  template <class Pick>
  void choose(Action* actions, Pick pick) {
    for_each_game([&](size_t game, Action*) {
      actions[game] = counts_[game] > 0 ? pick(states_[game], rows_[game].choices) : kUnlisted;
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
    rows_[game].seen.prefetch();
    arrays_.to_move[game] = engine_->to_move(state);
    arrays_.seeds[game] = rows_[game].seed;
    report_legal(game, listed);
    engine_->observe(state, seat, static_cast<Cell*>(arrays_.observations) + game * cells_,
                     rows_[game].seen);
  }

  void report_legal(size_t game, Action* listed) {
    bool* const mask = arrays_.masks + game * num_actions_;
    KeptActions& kept = rows_[game].legal;
    if (kept.is_whole()) {
      for (const uint32_t action : kept.whole()) mask[action] = false;
    } else {
      std::fill_n(mask, num_actions_, false);
    }
    const std::span legal(listed, engine_->legal_actions(states_[game], listed));
    for (const uint32_t action : legal) mask[action] = true;
    kept.keep(legal);
    counts_[game] = kept.count();
  }

  bool is_legal(size_t game, int64_t action) const {
    if (static_cast<uint64_t>(action) >= num_actions_) return false;
    const KeptActions& kept = rows_[game].legal;
    if (!kept.is_whole()) return engine_->is_legal(states_[game], static_cast<Action>(action));
    int found = 0;
    for (Action listed : kept.whole()) found |= listed == static_cast<Action>(action);
    return found;
  }

  // Each thread looks at the games that are in its own cache.
  void require_legal(const int64_t* actions) {
    std::atomic<bool> any_wrong = false;
    const auto job = [&](int part, int) {
      for (int game = part * kGamesInPart; game < end_of(part); ++game) {
        if (game + 4 < count_) prefetch_bytes(&rows_[game + 4], 192);
        if (!is_legal(game, actions[game])) any_wrong = true;
      }
    };
    pool_.run(parts(), std::ref(job));
    for (int game = 0; any_wrong && game < count_; ++game) {
      if (!is_legal(game, actions[game])) refuse(game, actions[game]);
    }
  }

  [[noreturn]] void refuse(size_t game, int64_t action) const {
    const std::string where =
        "game " + std::to_string(game) + ", action " + std::to_string(action) + ": ";
    if (counts_[game] == 0) throw IllegalMoveError("game_over", where + "the game is over");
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
  size_t cells_ = 1;
  std::vector<State> states_;
  std::vector<Row> rows_;
  std::vector<int> counts_;  // Of legal actions: apart from the rows, for one thread to add up.
  std::vector<int64_t> offsets_;
  ThreadPool pool_;
  std::vector<Action> listed_;
};

}  // namespace tacta::simulate
