#include "game/bots/reports.hpp"

#include <algorithm>

#include "game/bots/search.hpp"

namespace tacta {

Value verdict_report(const Game& game, const search::Analysis& analysis) {
  const Action studied = search::Plan{.studied = analysis.studied}.studied_actions().front();
  const search::RankedMove& best = analysis.moves.front();
  const search::RankedMove& played =
      *std::ranges::find(analysis.moves, studied, &search::RankedMove::action);
  return object({{"ply", game.ply()},
                 {"seat", game.position().to_move()},
                 {"move", game.describe(analysis.studied.front())},
                 {"best", game.describe(search::move_named(best.action, analysis.studied))},
                 {"value", played.value},
                 {"loss", std::max(0.0, best.value - played.value)},
                 {"margin_loss",
                  best.margin ? Value(std::max(0.0, *best.margin - *played.margin)) : Value()}});
}

Value analysis_report(const Game& game, const search::Analysis& analysis) {
  const auto describe = [&](const Game& at, Action action) {
    return at.describe(search::move_named(action, analysis.studied));
  };
  List moves;
  for (const auto& [action, visits, value, margin] : analysis.moves) {
    moves.push_back(object({{"move", describe(game, action)},
                            {"visits", visits},
                            {"value", value},
                            {"margin", margin}}));
  }
  List line;
  Game guess = game.resample(game.position().to_move(), analysis.line_seed);
  for (const auto& [seat, action] : analysis.line) {
    line.push_back(object({{"seat", seat}, {"move", describe(guess, action)}}));
    if (action >= 0) {
      guess.play(action);
    } else {
      guess.play(guess.position().notation(analysis.studied[~action]));
    }
  }
  return object({{"seat", game.position().to_move()},
                 {"moves", std::move(moves)},
                 {"line", std::move(line)},
                 {"iterations", analysis.iterations},
                 {"seconds", analysis.seconds},
                 {"memory", static_cast<int64_t>(analysis.memory)}});
}

List review(Game game, search::Plan plan, Interrupt& interrupt) {
  List verdicts;
  for (List history = game.history(interrupt); !history.empty(); history.pop_back()) {
    game.undo();
    if (game.position().listed_actions().size() == 1) continue;
    plan.studied = {game.find_move(*history.back().find("notation")->get_if<std::string>())};
    verdicts.push_back(verdict_report(game, analyse(game.position(), plan, interrupt)));
  }
  std::ranges::reverse(verdicts);
  return verdicts;
}

}  // namespace tacta
