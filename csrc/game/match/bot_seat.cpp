#include "game/match/bot_seat.hpp"

#include "game/bots/bots.hpp"
#include "game/bots/levels.hpp"
#include "game/limits.hpp"

namespace tacta {

std::optional<BotSeat> BotSeat::read(const Reader& bot, double max_seconds) {
  if (bot.absent()) return std::nullopt;
  bot.only({"kind", "level", "seconds", "turn_seconds"});
  max_seconds = std::min(max_seconds, kMaxSeconds);  // Or its record would not open.
  Reader::Names kinds(std::begin(kBotNames), std::end(kBotNames));
  kinds.push_back(kCustom);
  BotSeat seat;
  if (!bot["kind"].absent()) seat.kind = kinds[bot["kind"].choice(kinds)];
  seat.level = bot["level"].integer_or(0, 1, kLevels);
  if (seat.level && seat.kind != "search") bot["level"].fail("only \"search\" has a level");
  if (!bot["turn_seconds"].absent()) seat.turn_seconds = bot["turn_seconds"].number(0, max_seconds);
  if (!bot["seconds"].absent()) {
    seat.seconds = bot["seconds"].number(0, max_seconds);
    if (seat.seconds > 0 && seat.turn_seconds) bot.fail("give either seconds or turn_seconds");
  } else if (seat.kind == "search" && !seat.level && !seat.turn_seconds) {
    seat.seconds = std::min(kSearchSeconds, max_seconds);
  }
  return seat;
}

Value BotSeat::describe() const {
  Value bot = object({{"kind", kind}, {"seconds", seconds}});
  if (level) bot.set("level", level);
  if (turn_seconds) bot.set("turn_seconds", turn_seconds);
  return bot;
}

}  // namespace tacta
