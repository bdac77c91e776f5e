#include "game/match/outside.hpp"

#include "core/values/json.hpp"
#include "game/bots/bots.hpp"
#include "game/checks.hpp"
#include "game/documents/positions.hpp"

namespace tacta {

std::string question_about(const Game& game, std::optional<double> seconds,
                           const BuiltinCards& builtins) {
  require_live(game.position());
  const Seat seat = game.position().to_move();
  JsonWriter view;  // In TACTA it is most of the request.
  game.write_view(seat, view);
  Value rest = Object();
  rest.set("moves", game.legal_moves()).set("events", game.news_for(seat));
  rest.set("position", written_position(game.position(), builtins, seat)).set("seconds", seconds);
  return "{\"seat\":" + std::to_string(seat) + ",\"view\":" + view.take() + "," +
         write_json(rest).substr(1);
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
  // In TACTICA, a quick answer would tell that it holds no counter.
  const Action action = game.has_orders()
                            ? analyse(game.position(), plan, interrupt).moves.front().action
                            : best_action(game.position(), plan, interrupt);
  return object({{"move", game.position().notation({action})}});
}

}  // namespace tacta
