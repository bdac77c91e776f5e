// Questions about a war, by name. Public facts answer them all, but for the mover's orders.
#include "core/values/questions.hpp"
#include "tactica/rules/phases.hpp"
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

Value reach_of(const WarView& war, UnitRef unit) {
  Reach reach;
  if (war.now.decision == Decision::kDestination && war.now.pending.unit == unit) {
    reach = war.destinations();
  } else if (!has(war.held_units(unit.seat), unit.slot)) {
    reach = war.reach(unit, war.mov_in_weather(war.rules.stats[unit.slot].mov), war.point_of(unit));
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
       {"unit", [&] { return unit_value(read_unit(war, arguments.only({"unit"})["unit"])); }},
       {"hex",
        [&] { return hex_value(war.rules, read_hex(war.rules, arguments.only({"hex"})["hex"])); }},
       {"reach", [&] { return reach_of(war, read_unit(war, arguments.only({"unit"})["unit"])); }},
       {"targets", targets},
       {"forecast", [&] { return forecast(war, arguments); }},
       {"joint_forecast", [&] { return joint_forecast(war, arguments); }},
       {"orders", [&] { return arguments.only({}), legal_orders(scratch); }},
       {"order", order}});
}

}  // namespace tacta::tactica
