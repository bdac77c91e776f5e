#include "game/bots/reports.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "game/bots/search.hpp"
#include "game/limits.hpp"

namespace tacta {
namespace {

void add_study(search::Plan& plan, search::Study study) {
  if (std::ranges::count(plan.studied, study.moves, &search::Study::moves)) return;
  if (std::ssize(plan.studied) == kMaxStudiedMoves)
    throw OptionError("moves: expected at most " + std::to_string(kMaxStudiedMoves));
  plan.studied.push_back(std::move(study));
}

// Whether the order's move at `step` has this action.
bool takes(const Value& order, size_t step, const Value& action) {
  const List& moves = order.at("moves").list();
  return step < moves.size() && moves[step].at("action") == action;
}

Value stage_of(const Game& game) {
  if (!game.has_orders()) return object({{"battle", {}}, {"turn", {}}});
  const Value stage = game.ask("stage");
  return object({{"battle", stage.at("battle")}, {"turn", stage.at("turn")}});
}

// A move that a search tried, with the order that it starts.
struct Finding : search::RankedMove {
  Value move;
  Value order;  // Null in TACTA.

  const Value& whole() const { return order.is_null() ? move : order; }
};

Value order_begun(const Game& game, const List& orders, const search::RankedMove& tried,
                  const search::Analysis& analysis) {
  if (tried.action < 0) return game.find_order(analysis.studied[~tried.action].notation);
  const auto first = std::ranges::find_if(
      orders, [&](const Value& order) { return takes(order, 0, tried.action); });
  if (first->at("moves").list().size() == 1) return *first;
  Action second = tried.next;
  if (second == kUnlisted) {  // The search did not get so far, so the first impression decides.
    const std::unique_ptr<Position> halfway = game.position().clone();
    halfway->apply({tried.action});
    second = best_action(*halfway, {.iterations = 1, .goal = analysis.goal}, uninterrupted);
  }
  return *std::find_if(first, orders.end(),
                       [&](const Value& order) { return takes(order, 1, second); });
}

// Best first.
std::vector<Finding> findings_of(const Game& game, const search::Analysis& analysis) {
  const Value orders = game.has_orders() ? game.legal_orders() : Value();
  std::vector<Finding> findings;
  for (const search::RankedMove& tried : analysis.moves) {
    Finding found{tried, game.describe(search::moves_named(tried.action, analysis.studied)[0]), {}};
    if (game.has_orders()) {
      found.order = order_begun(game, orders.list(), tried, analysis);
      // The search may come to a studied order by itself too.
      const auto twin = analysis.studied.empty()
                            ? findings.end()
                            : std::ranges::find(findings, found.order, &Finding::order);
      if (twin != findings.end()) {
        twin->visits += found.visits;
        twin->value += (found.value - twin->value) * found.visits / twin->visits;
        twin->action = std::min(twin->action, found.action);
        continue;
      }
    }
    findings.push_back(std::move(found));
  }
  return findings;
}

}  // namespace

void study(search::Plan& plan, const Game& game, int64_t action) {
  add_study(plan, {{game.find_move(action)}, {}});
}

void study(search::Plan& plan, const Game& game, std::string_view notation) {
  add_study(plan, {game.find_moves(notation), std::string(notation)});
}

Value analysis_report(const Game& game, const search::Analysis& analysis) {
  List moves;
  for (Finding& found : findings_of(game, analysis)) {
    moves.push_back(object({{"move", std::move(found.move)},
                            {"order", std::move(found.order)},
                            {"visits", found.visits},
                            {"value", found.value},
                            {"margin", found.margin}}));
  }
  List line;
  const std::unique_ptr<Position> guess = game.position().clone();
  guess->resample(guess->to_move(), analysis.line_seed);
  for (const auto& [seat, action] : analysis.line) {
    for (Move move : search::moves_named(action, analysis.studied)) {
      line.push_back(object({{"seat", seat}, {"move", describe_in(*guess, move)}}));
      guess->apply(move);
    }
  }
  return object({{"seat", game.position().to_move()},
                 {"moves", std::move(moves)},
                 {"line", std::move(line)},
                 {"iterations", analysis.iterations},
                 {"seconds", analysis.seconds},
                 {"memory", static_cast<int64_t>(analysis.memory)}})
      .extend(stage_of(game));
}

Value verdict_report(const Game& game, const search::Analysis& analysis) {
  const Action studied = search::Plan{.studied = analysis.studied}.studied_actions().front();
  const std::vector<Finding> findings = findings_of(game, analysis);
  const Finding& best = findings.front();
  const Finding& played = *std::ranges::find(findings, studied, &Finding::action);
  return object({{"ply", game.ply()},
                 {"seat", game.position().to_move()},
                 {"move", played.whole()},
                 {"best", best.whole()},
                 {"value", played.value},
                 {"loss", std::max(0.0, best.value - played.value)},
                 {"margin_loss",
                  best.margin ? Value(std::max(0.0, *best.margin - *played.margin)) : Value()}})
      .extend(stage_of(game));
}

List choices_made(const Game& game, Interrupt& interrupt) {
  const List history = game.history(interrupt);
  List choices;
  for (size_t index = 0; index < history.size();) {
    interrupt.poll();
    const Game then = game.at(game.ply() - std::ssize(history) + index);
    const Value* played = &history[index++];
    size_t alternatives = then.position().listed_actions().size();
    const Value orders = then.has_orders() ? then.legal_orders() : List();
    for (const Value& order : orders.list()) {
      if (!takes(order, 0, played->at("action"))) continue;
      if (order.at("moves").list().size() == 2) {
        if (index == history.size()) return choices;  // The order is not whole yet.
        if (!takes(order, 1, history[index].at("action"))) continue;
        ++index;
      }
      played = &order, alternatives = orders.list().size();
      break;
    }
    if (alternatives > 1)
      choices.push_back(object({{"ply", then.ply()}, {"notation", played->at("notation")}}));
  }
  return choices;
}

List review(const Game& game, const search::Plan& plan, Interrupt& interrupt) {
  List verdicts;
  for (const Value& choice : choices_made(game, interrupt)) {
    const Game then = game.at(choice.at("ply").integer());
    search::Plan its_plan = plan;
    study(its_plan, then, choice.at("notation").text());
    verdicts.push_back(verdict_report(then, analyse(then.position(), its_plan, interrupt)));
  }
  return verdicts;
}

}  // namespace tacta
