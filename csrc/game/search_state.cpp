#include "game/search_state.hpp"

#include <algorithm>
#include <bit>

#include "core/errors.hpp"
#include "game/bots/opinion.hpp"
#include "game/caller_arrays.hpp"
#include "game/checks.hpp"

namespace tacta {
namespace {

// Calls `write` if the array has room for `count`.
template <class Write>
int filled(const void* array, int64_t room, size_t count, Write write) {
  const int needed = static_cast<int>(count);
  if (!array && room == 0) return needed;
  check_room(array, room, needed);
  if (needed > 0) write();
  return needed;
}

template <class Draw>
int with_generator(uint64_t* bits, Draw draw) {
  if (!bits) throw OptionError("rng: it is NULL");
  auto rng = std::bit_cast<Rng>(*bits);
  const int drawn = draw(rng);
  *bits = std::bit_cast<uint64_t>(rng);
  return drawn;
}

}  // namespace

SearchState::SearchState(const Position& position)
    : position_(position.clone()),
      players_(position.players()),
      num_actions_(position.num_actions()) {}

SearchState::SearchState(const SearchState& other) : SearchState(*other.position_) {}

void SearchState::copy_from(const SearchState& other) {
  if (position_->kind() == other.position_->kind()) {
    position_->assign(*other.position_);
  } else {
    position_ = other.position_->clone();
  }
  players_ = other.players_;
  num_actions_ = other.num_actions_;
}

int SearchState::observation_size() const { return tacta::observation_size(*position_); }

double SearchState::result(int64_t seat) const {
  return seat_return(is_over() ? position_->winners() : 0, players_, seat_of(seat));
}

double SearchState::value(int64_t seat) const {
  return is_over() ? result(seat) : judged_value(*position_, seat_of(seat));
}

uint64_t SearchState::information_key(int64_t seat) const {
  return position_->information_key(viewer_of(seat));
}

int SearchState::copy_legal_actions(Action* actions, int64_t room) const {
  const std::span legal = position_->listed_actions();
  return filled(actions, room, legal.size(), [&] { std::ranges::copy(legal, actions); });
}

int SearchState::action_features(float* rows, int64_t room) const {
  const std::span legal = position_->listed_actions();
  return filled(rows, room, legal.size(), [&] { position_->action_features(legal, rows); });
}

int SearchState::priors(float* priors, int64_t room) const {
  const std::span legal = position_->listed_actions();
  return filled(priors, room, legal.size(), [&] { write_priors(*position_, legal, priors); });
}

int SearchState::pieces(int32_t* rows, int64_t room) const {
  if (rows && room >= max_pieces()) return position_->pieces(rows);
  std::vector<int32_t> all(static_cast<size_t>(max_pieces()) * piece_columns());
  const int count = position_->pieces(all.data());
  return filled(rows, room, count, [&] { std::copy_n(all.data(), count * piece_columns(), rows); });
}

int SearchState::returns(double* returns, int64_t room) const {
  return filled(returns, room, players_, [&] { write_returns(*position_, returns); });
}

int SearchState::observe(int64_t seat, int16_t* cells, int64_t room) const {
  const Seat observer = seat_of(seat);
  return filled(cells, room, observation_size(),
                [&] { write_wide_observation(*position_, observer, cells); });
}

int SearchState::observe_bytes(int64_t seat, int8_t* cells, int64_t room) const {
  if (position_->cell_bytes() != sizeof *cells) {
    throw WrongTypeError("out: this game's observation needs int16, got int8");
  }
  const Seat observer = seat_of(seat);
  return filled(cells, room, observation_size(), [&] { position_->observe(observer, cells); });
}

Action SearchState::random_action(int64_t policy, uint64_t* rng) const {
  if (policy < 0 || policy >= std::ssize(kPolicyNames)) {
    throw OptionError("policy: expected UNIFORM or ENGAGED");
  }
  require_live(*position_);
  return with_generator(
      rng, [&](Rng& own) { return position_->random_action(static_cast<Policy>(policy), own); });
}

Action SearchState::play_random(int64_t policy, uint64_t* rng) {
  const Action action = random_action(policy, rng);
  position_->apply({action});
  return action;
}

Action SearchState::greedy_action(uint64_t* rng) const {
  require_live(*position_);
  return with_generator(rng, [&](Rng& own) { return position_->greedy_action(own); });
}

int SearchState::random_below(int64_t bound, uint64_t* rng) {
  if (bound < 1) throw OptionError("bound: expected at least 1, got " + std::to_string(bound));
  if (bound > INT32_MAX) {
    throw OptionError("bound: expected at most 2147483647, got " + std::to_string(bound));
  }
  return with_generator(rng, [=](Rng& own) { return own.below(static_cast<uint32_t>(bound)); });
}

void SearchState::refuse_seat(int64_t seat) const { tacta::refuse_seat(*position_, seat); }

void SearchState::refuse(int64_t action) const { refuse_action(*position_, action); }

}  // namespace tacta
