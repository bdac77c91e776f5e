// A position for a user's own search: the calls that C, Cython and Numba share, which
// docs/own-search.md describes. Every argument is checked, and a call that throws changes nothing.
#pragma once

#include "game/position.hpp"

namespace tacta {

class SearchState {
 public:
  explicit SearchState(const Position& position);
  SearchState(const SearchState& other);
  // Allocates only if the other has another type of engine.
  void copy_from(const SearchState& other);

  int players() const { return players_; }
  int team(int64_t seat) const { return position_->team(seat_of(seat)); }
  int num_actions() const { return num_actions_; }
  int num_features() const { return position_->action_feature_count(); }
  int observation_size() const;
  int piece_columns() const { return position_->piece_columns(); }
  int max_pieces() const { return position_->max_pieces(); }

  Seat to_move() const { return position_->to_move(); }
  bool is_over() const { return position_->is_over(); }
  bool is_legal(int64_t action) const { return position_->is_legal(action); }
  double result(int64_t seat) const;
  int score(int64_t seat) const { return position_->score(seat_of(seat)); }
  double value(int64_t seat) const;
  uint64_t key() const { return position_->key(); }
  uint64_t information_key(int64_t seat) const;

  // Each fills an array that has room for so many items, or whole rows, and returns their count.
  // With a null array and no room, it only counts.
  int legal_actions(Action* actions, int64_t room) const {
    if (actions && room >= num_actions_) return position_->legal_actions(actions);
    return copy_legal_actions(actions, room);
  }
  int action_features(float* rows, int64_t room) const;
  int priors(float* priors, int64_t room) const;
  int pieces(int32_t* rows, int64_t room) const;
  int returns(double* returns, int64_t room) const;
  int observe(int64_t seat, int16_t* cells, int64_t room) const;
  // Only for a game whose cells are bytes.
  int observe_bytes(int64_t seat, int8_t* cells, int64_t room) const;

  void play(int64_t action) {
    if (!position_->try_apply(action)) refuse(action);
  }
  void resample(int64_t seat, uint64_t seed) { position_->resample(viewer_of(seat), seed); }

  // `rng` is the bits of the caller's generator, which these advance. A policy goes by its number.
  Action random_action(int64_t policy, uint64_t* rng) const;
  Action play_random(int64_t policy, uint64_t* rng);
  Action greedy_action(uint64_t* rng) const;
  static int random_below(int64_t bound, uint64_t* rng);

 private:
  Seat seat_of(int64_t seat) const {
    if (seat < 0 || seat >= players_) refuse_seat(seat);
    return static_cast<Seat>(seat);
  }
  Seat viewer_of(int64_t seat) const { return seat == kNobody ? kNobody : seat_of(seat); }
  [[noreturn]] void refuse_seat(int64_t seat) const;
  [[noreturn]] void refuse(int64_t action) const;
  int copy_legal_actions(Action* actions, int64_t room) const;

  std::unique_ptr<Position> position_;
  // Kept, to save the hottest calls a virtual one.
  int players_;
  int num_actions_;
};

}  // namespace tacta
