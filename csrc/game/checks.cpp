#include "game/checks.hpp"

#include <string>

#include "core/errors.hpp"
#include "core/values/json.hpp"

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

void refuse_seat(const Position& position, int64_t seat) {
  throw OptionError("seat: expected 0 to " + std::to_string(position.players() - 1) + ", got " +
                    std::to_string(seat));
}

void check_seat(const Position& position, Seat seat) {
  if (seat < 0 || seat >= position.players()) refuse_seat(position, seat);
}

void check_viewer(const Position& position, Seat seat) {
  if (seat != kNobody) check_seat(position, seat);
}

void check_start(const Position& model, const Position& start, const std::string& name) {
  const auto fail = [&](const std::string& why) { throw OptionError(name + ": " + why); };
  if (start.name() != model.name()) {
    fail("expected a game of " + std::string(model.name()) + ", got " + std::string(start.name()));
  }
  if (start.is_over()) fail("this game is over");
  if (&start.options() == &model.options()) return;  // They share an engine.
  for (const auto& [key, expected] : *model.options().get_if<Object>()) {
    const Value* const found = start.options().find(key);
    if (found && *found != expected) {
      fail("expected " + key + " to be " + write_json(expected) + ", got " + write_json(*found));
    }
  }
  if (start.card_set() != model.card_set()) fail("its card set differs from the game's");
  if (start.options() != model.options() || start.kind() != model.kind()) {
    fail("its options differ from the game's");
  }
}

}  // namespace tacta
