#include "game/checks.hpp"

#include <string>

#include "core/errors.hpp"

namespace tacta {

void require_live(const Position& position) {
  if (position.is_over()) throw IllegalMoveError("game_over", "the game is over");
}

void refuse_action(const Position& position, int64_t action) {
  require_live(position);
  const int count = position.num_actions();
  if (action >= 0 && action < count) position.refuse(static_cast<Action>(action));
  throw IllegalMoveError("out_of_range",
                         "an action is a number from 0 to " + std::to_string(count - 1));
}

void check_seat(const Position& position, Seat seat) {
  if (seat >= 0 && seat < position.players()) return;
  throw OptionError("seat: expected 0 to " + std::to_string(position.players() - 1) + ", got " +
                    std::to_string(seat));
}

void check_viewer(const Position& position, Seat seat) {
  if (seat != kNobody) check_seat(position, seat);
}

}  // namespace tacta
