#include "game/match/bot_seat.hpp"

#include "core/text.hpp"
#include "game/bots/bots.hpp"
#include "game/bots/levels.hpp"
#include "game/limits.hpp"
#include "game/match/match.hpp"

namespace tacta {

namespace {

constexpr size_t kMaxKindBytes = 40;

std::string read_kind(const Reader& kind, const Host* host) {
  Reader::Names kinds(std::begin(kBotNames), std::end(kBotNames));
  kinds.push_back("custom");
  if (host) kinds.insert(kinds.end(), host->named_bots.begin(), host->named_bots.end());
  if (!host && !find_name(kinds, kind.text(kMaxKindBytes))) return kind.text(kMaxKindBytes);
  return std::string(kinds[kind.choice(kinds)]);
}

}  // namespace

bool BotSeat::is_custom() const { return std::ranges::count(kBotNames, kind) == 0; }

std::optional<BotSeat> BotSeat::read(const Reader& bot, const Host* host) {
  if (bot.absent()) return std::nullopt;
  bot.only({"kind", "level", "seconds", "turn_seconds"});
  // With more, its record would not open.
  const double max_seconds = host ? std::min(host->max_think_seconds, kMaxSeconds) : kMaxSeconds;
  BotSeat seat;
  if (!bot["kind"].absent()) seat.kind = read_kind(bot["kind"], host);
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
