#include "game/caller_arrays.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "game/checks.hpp"

namespace tacta {

void check_room(const void* array, int64_t room, int needed) {
  if (!array) throw OptionError("the array: it is NULL");
  if (room >= needed) return;
  throw OptionError("the array's room: expected at least " + std::to_string(needed) + ", got " +
                    std::to_string(room));
}

void write_returns(const Position& position, double* returns) {
  const int players = position.players();
  const SeatSet winners = position.is_over() ? position.winners() : 0;
  for (Seat seat = 0; seat < players; ++seat) returns[seat] = seat_return(winners, players, seat);
}

int observation_size(const Position& position) {
  int size = 1;
  for (int extent : position.observation_shape()) size *= extent;
  return size;
}

void write_wide_observation(const Position& position, Seat seat, int16_t* cells) {
  check_seat(position, seat);
  if (position.cell_bytes() == sizeof *cells) return position.observe(seat, cells);
  thread_local std::vector<int8_t> narrow;
  narrow.resize(observation_size(position));
  position.observe(seat, narrow.data());
  std::ranges::copy(narrow, cells);
}

}  // namespace tacta
