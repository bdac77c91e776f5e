// Questions about a war that public facts answer: its stage, reach, targets and forecasts.
#include <tuple>

#include "core/values/questions.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

UnitRef read_unit(const WarView& war, const Reader& id) {
  const UnitRef unit = unit_with_id(war, id.integer(0, 1'000'000));
  if (!unit.exists()) id.fail("no unit on the field has this id");
  return unit;
}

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

Value casualties_value(const WarView& war) {
  const Casualties falling = war.casualties();
  List captured, routed, walls;
  for (Seat seat : each(war.rules.seats())) {
    for (int slot : each(falling.captured[seat])) captured.push_back(unit_value({seat, slot}));
    for (int slot : each(falling.routed[seat])) routed.push_back(unit_value({seat, slot}));
    for (int wall : each(war.falling_walls(seat))) {
      walls.push_back(hex_value(war.rules, war.line(seat).cells[wall]));
    }
  }
  return object({{"captured", std::move(captured)},
                 {"routed", std::move(routed)},
                 {"walls", std::move(walls)}});
}

// `rate` works out OFF or DEF, and reports each modifier.
template <class Rate>
Value rating(const Rules& rules, Rate rate) {
  // In the order of Source.
  constexpr std::array<std::string_view, 7> kSources = {
      "printed", "training", "terrain", "losing_side", "aura", "close_range", "card"};
  constexpr std::array<std::string_view, 7> kLabels = {
      "Wall",    "Training",
      "Terrain", "Defending own walls after a loss",
      "",        "Ranged against adjacent melee",
      ""};
  List modifiers;
  const int total = rate([&](Source source, int card, int amount) {
    if (!amount && source != Source::kPrinted) return;
    modifiers.push_back(
        object({{"source", name_of(kSources, source)},
                {"label", card == kNone ? Value(name_of(kLabels, source)) : rules.kinds[card].name},
                {"amount", amount}}));
  });
  return object({{"total", total}, {"modifiers", std::move(modifiers)}});
}

// It plays the attack on the scratch state.
Value forecast(War& war, const Reader& attacker, const Reader& named) {
  if (attacker.absent() && named.absent()) return casualties_value(war);
  const UnitRef unit = read_unit(war, attacker);
  const bool wall = named.value().get_if<List>() || named.value().get_if<std::string>();
  Seat enemy;
  int index;
  if (wall) {
    std::tie(enemy, index) = wall_at(war, read_hex(war.rules, named));
    if (enemy == kNobody) named.fail("there is no wall on this hex; name a unit by its id");
  } else {
    const UnitRef defender = read_unit(war, named);
    enemy = defender.seat;
    index = defender.slot;
  }
  if (!has(war.rules.enemies[unit.seat], enemy)) named.fail("expected an enemy of the attacker");
  const bool in_range =
      has(wall ? war.wall_targets(unit, enemy) : war.unit_targets(unit, enemy), index);
  if (!in_range) named.fail("the attacker cannot reach this target from where it stands");

  const Target target = war.target(enemy, wall, index);
  Value offence = rating(war.rules, [&](auto note) { return war.offence(unit, &target, note); });
  Value defence = rating(war.rules, [&](auto note) {
    if (!wall) return war.defence(target.unit, note);
    note(Source::kPrinted, kNone, war.rules.wall_def);
    return war.rules.wall_def;
  });
  war.strike(unit, enemy, wall, index);
  const Casualties falling = war.casualties();
  const char* result = wall ? (has(war.falling_walls(enemy), index) ? "destroyed" : "holds")
                       : has(falling.captured[enemy], index) ? "captured"
                       : has(falling.routed[enemy], index)   ? "routed"
                                                             : "holds";
  Value answer = casualties_value(war);
  answer.set("offence", std::move(offence)).set("defence", std::move(defence));
  answer.set("damage", (wall ? war.sides[enemy].wall_damage : war.sides[enemy].damage)[index]);
  return std::move(answer.set("result", result));
}

}  // namespace

Value query(War scratch, std::string_view name, const Reader& arguments) {
  const auto unit = [&] { return read_unit(scratch, arguments.only({"unit"})["unit"]); };
  return answer_question(name, "query",
                         {{"stage", [&] { return arguments.only({}), stage(scratch); }},
                          {"reach", [&] { return reach_of(scratch, unit()); }},
                          {"targets", [&] { return targets_of(scratch, unit()); }},
                          {"forecast", [&] {
                             arguments.only({"unit", "target"});
                             return forecast(scratch, arguments["unit"], arguments["target"]);
                           }}});
}

}  // namespace tacta::tactica
