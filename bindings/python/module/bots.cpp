// The built-in bots, and the monitor through which another thread follows a search.
#include "bots.hpp"

#include "game_type.hpp"
#include "move_type.hpp"
#include "values.hpp"

namespace tacta::bindings {

using search::Monitor;

search::Plan plan_of(const Bot& bot, py::handle game, const py::tuple& moves) {
  search::Plan plan = bot.plan;
  for (const py::handle move : moves) study(plan, game, move);
  return plan;
}

void bind_bots(py::module_& module) {
  module.attr("BOT_NAMES") = std::vector(std::begin(kBotNames), std::end(kBotNames));
  module.attr("DEFAULT_MEMORY_MB") = search::kDefaultMemoryMb;

  Class type = Class::holding<Bot>(module, "tacta._core.Bot");
  type.method("__init__", [](py::handle self, std::string name, py::handle options, uint64_t seed) {
    constexpr Reader::Source kArguments = Reader::Source::kArguments;
    const Value given = from_python(options, kArguments, "");
    set_up(self, std::make_unique<Bot>(Reader(name, kArguments, "name"), Reader(given, kArguments),
                                       seed));
  });
  type.static_method("share_of_clock", [](const Game& game, double left) {
    return share_of_clock(game.position(), left);
  });
  // These two work on a copy, since another thread may play on in the game.
  type.method("choose", [](const Bot& bot, py::handle object, uint64_t turn) {
    const Game game = game_of(object);
    // The other bots take less time than a wait for the GIL.
    const Action action = bot.kind == Bot::Kind::kSearch
                              ? bot.choose(game.position(), turn, WithoutGil().interrupt())
                              : bot.choose(game.position(), turn, uninterrupted);
    return move_object(object, game, {action});
  });
  type.method("analyse", [](const Bot& bot, py::handle object, py::tuple moves, py::handle watching,
                            bool as_verdict) {
    const search::Plan plan = plan_of(bot, object, moves);
    Monitor* const monitor = watching.is_none() ? nullptr : &held_by<Monitor>(watching);
    const Game game = game_of(object);
    const search::Analysis found = [&] {
      WithoutGil released;
      // In the background no signal comes, and a poll would wait for a busy program's GIL.
      return analyse(game.position(), plan, monitor ? uninterrupted : released.interrupt(),
                     monitor);
    }();
    return (as_verdict ? verdict_report : analysis_report)(game, found);
  });

  Class::holding<Monitor>(module, "tacta._core.Monitor")
      .method("__init__", [](py::handle self) { set_up(self, std::make_unique<Monitor>()); })
      .method("stop", [](Monitor& monitor) { monitor.stop(); })
      .method("latest", [](const Monitor& monitor, const Game& game) {
        const std::optional<search::Analysis> latest = monitor.latest();
        return latest ? analysis_report(game, *latest) : Value();
      });
}

}  // namespace tacta::bindings
