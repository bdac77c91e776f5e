// Questions about a war, by name. Public facts answer them all, but for the mover's choices.
#include "core/errors.hpp"
#include "core/values/questions.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

Value stage(const WarView& war) {
  const Progress& now = war.now;
  const bool over = now.phase == Phase::kOver;
  return object({{"battle", now.battle + 1},
                 {"turn", now.turn},
                 {"phase", name_of(kPhaseNames, now.phase)},
                 {"decision", over ? Value() : name_of(kDecisionNames, now.decision)}});
}

// By seat: the battles that its team has won, or null if it is out of the war.
Value standings(const WarView& war) {
  List wins;
  for (Seat seat : each(war.rules.seats()))
    wins.push_back(has(war.now.in_war, seat) ? Value(war.wins(war.rules.teams[seat])) : Value());
  return wins;
}

Value reach_of(War& war, UnitRef unit) {
  if (war.now.decision == Decision::kFollow && unit.seat == war.now.active &&
      is_legal(war, war.rules.unit_actions + unit.slot))
    apply(war, war.rules.unit_actions + unit.slot);
  Reach reach;
  if (war.now.decision == Decision::kDestination && war.now.pending.unit == unit) {
    reach = war.destinations();
  } else if (!has(war.held_units(unit.seat), unit.slot)) {
    reach = war.reach(unit, war.mov_of(unit), war.point_of(unit));
  }
  const auto route = [&](int index, int extra_cost) {
    const Cell cell = war.rules.board.cell(reach.start + hex::window_way(index));
    return object({{"hex", hex_value(war.rules, cell)},
                   {"cost", cost_to(reach, index) + extra_cost},
                   {"path", path_value(war, reach, index)}});
  };
  List hexes;
  for (int index : each(reach.hexes)) hexes.push_back(route(index, 0));
  return object({{"hexes", std::move(hexes)},
                 {"retreat", reach.exits ? route(cheapest_exit(reach), 1) : Value()}});
}

Value targets_of(const WarView& war, UnitRef unit) {
  List targets;
  const auto add = [&](const Target& target) {
    targets.push_back(object({{"unit", unit_value(target.unit)},
                              {"seat", target.unit.seat},
                              {"hex", hex_value(war.rules, war.rules.board.cell(target.point))},
                              {"damage", war.offence(unit, &target)}}));
  };
  for (Seat enemy : each(war.rules.enemies[unit.seat])) {
    for (int slot : each(war.unit_targets(unit, enemy))) add(war.target(enemy, false, slot));
    for (int wall : each(war.wall_targets(unit, enemy))) add(war.target(enemy, true, wall));
  }
  return targets;
}

// By card: why the mover cannot use it now, if the decision takes cards of its kind at all.
Value refusals(const WarView& war) {
  Value reasons = Object();
  for (int kind = 0; kind < std::ssize(war.rules.kinds); ++kind) {
    const Action action = war.rules.card_actions + kind;
    if (is_legal(war, action)) continue;
    try {
      refuse(war, action);
    } catch (const IllegalMoveError& error) {
      if (error.code() != "wrong_decision") reasons.set(war.rules.kinds[kind].key, error.what());
    }
  }
  return reasons;
}

// All that a frontend shows `seat` beside the view.
Value advice(Scratch& scratch, Seat seat) {
  War& war = scratch.war;
  const bool moves = seat != kNobody && seat == war.now.to_move;
  SeatSet crownless = 0;
  for (Seat side : each(war.now.standing)) {
    if (war.sides[side].captured & war.rules.crown) crownless |= bit(side);
  }
  Value told = object({{"casualties", casualties_value(war)},
                       {"captured_crowns", seats_value(crownless)},
                       {"refusals", moves ? refusals(war) : Value(Object())}});
  told.set("stakes", counter_forecast(scratch));
  told.set("assaults", assaults(scratch));
  return std::move(told.set("orders", moves ? legal_orders(scratch) : List()));
}

}  // namespace

Value query(Scratch& scratch, std::string_view name, const Reader& arguments) {
  War& war = scratch.war;
  const auto targets = [&] {
    const UnitRef unit = read_unit(war, arguments.only({"unit", "at"})["unit"]);
    suppose(war, {{unit, arguments["at"]}});
    return targets_of(war, unit);
  };
  const auto order = [&] {
    const Reader notation = arguments.only({"notation"})["notation"];
    const std::string* const text = notation.value().get_if<std::string>();
    return parse_order(scratch, text ? *text : notation.text(0));
  };
  return answer_question(
      name, "query",
      {{"stage", [&] { return arguments.only({}), stage(war); }},
       {"standings", [&] { return arguments.only({}), standings(war); }},
       {"unit", [&] { return unit_value(read_unit(war, arguments.only({"unit"})["unit"])); }},
       {"hex",
        [&] { return hex_value(war.rules, read_hex(war.rules, arguments.only({"hex"})["hex"])); }},
       {"reach", [&] { return reach_of(war, read_unit(war, arguments.only({"unit"})["unit"])); }},
       {"targets", targets},
       {"forecast", [&] { return forecast(war, arguments); }},
       {"joint_forecast", [&] { return joint_forecast(war, arguments); }},
       {"counter_forecast", [&] { return arguments.only({}), counter_forecast(scratch); }},
       {"advice",
        [&] {
          const Reader seat = arguments.only({"seat"})["seat"];
          return advice(scratch, seat.integer_or(kNobody, 0, war.rules.players - 1));
        }},
       {"orders", [&] { return arguments.only({}), legal_orders(scratch); }},
       {"order", order}});
}

}  // namespace tacta::tactica
