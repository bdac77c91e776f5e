#include "game/match/outside.hpp"

#include "game/bots/bots.hpp"
#include "game/checks.hpp"
#include "game/documents/positions.hpp"

namespace tacta {

Value question_about(const Game& game, std::optional<double> seconds,
                     const BuiltinCards& builtins) {
  require_live(game.position());
  const Seat seat = game.position().to_move();
  Value question = object({{"seat", seat}});
  question.set("view", game.view(seat)).set("moves", game.legal_moves());
  question.set("events", game.news_for(seat));
  question.set("position", written_position(game.position(), builtins, seat));
  question.set("seconds", seconds);
  return question;
}

// It needs only the position, and lets other keys pass, so that a later host can send more.
Value answer_to(const Reader& question, const Host& host, uint64_t seed, Interrupt& interrupt) {
  const Reader position = question["position"], given = question["seconds"];
  position.members(1, 100);
  std::optional<double> seconds;
  if (!given.absent()) seconds = given.number(0, std::numeric_limits<double>::max());
  const Game game = game_from_position({}, position.value(), nullptr, host.builtins, seed);
  require_live(game.position());
  if (host.choose) return object({{"move", host.choose(game, seconds)}});
  const search::Plan plan{.seconds = seconds ? share_of_clock(game.position(), *seconds) : 0,
                          .seed = seed};
  return object(
      {{"move", game.position().notation({best_action(game.position(), plan, interrupt)})}});
}

}  // namespace tacta
