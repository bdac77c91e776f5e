// What a seat may know, gathered fact by fact.
#include <numeric>

#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

Value card_values(const Rules& rules) {
  constexpr std::string_view kTypes[] = {"troop", "tactic", "combination"};
  Object cards;
  for (const Kind& kind : rules.kinds) {
    if (kind.type == Type::kCombination && !rules.advanced) continue;
    const Stats& stats = kind.stats;
    cards.push_back(
        {kind.key, object({{"name", kind.name},
                           {"type", kTypes[static_cast<int>(kind.type)]},
                           {"text", kind.text},
                           {"copies", count(kind.copies)},
                           {"stats", !kind.slots ? Value()
                                                 : object({{"offence", stats.off},
                                                           {"defence", stats.def},
                                                           {"range", stats.range},
                                                           {"movement", stats.mov}})}})});
  }
  return cards;
}

Value board_value(const WarView& war) {
  const hex::Board& board = war.rules.board;
  List terrain;
  for (int row = 0; row < board.rows(); ++row) {
    List levels(board.columns());
    for (int column = 0; column < board.columns(); ++column) {
      if (!war.rules.on_board[row * board.columns() + column]) continue;
      levels[column] = kLevelNames[war.level(board.cell(hex::point_at(row, column)))];
    }
    terrain.emplace_back(std::move(levels));
  }
  return object(
      {{"rows", board.rows()}, {"columns", board.columns()}, {"terrain", std::move(terrain)}});
}

Value unit_view(const WarView& war, UnitRef unit, Units held) {
  const Side& side = war.sides[unit.seat];
  const Kind& kind = war.kind_of(unit.slot);
  List effects;
  for (Seat seat : each(war.rules.seats())) {
    for (const InEffect& effect : war.sides[seat].effects) {
      if (effect.target == unit) effects.push_back(card_value(war.rules, effect.card));
    }
  }
  Value shown = object({{"id", unit.id()},
                        {"seat", unit.seat},
                        {"card", kind.key},
                        {"name", kind.name},
                        {"hex", hex_value(war.rules, war.cell_of(unit))},
                        {"offence", war.offence(unit, nullptr)},
                        {"defence", war.defence(unit)},
                        {"range", war.range_of(unit.slot)},
                        {"movement", war.mov_in_weather(kind.stats.mov)},
                        {"training", side.training[unit.slot]},
                        {"damage", side.damage[unit.slot]},
                        {"moved", has(side.moved, unit.slot)},
                        {"acted", has(side.acted, unit.slot)},
                        {"locked", has(held, unit.slot)},
                        {"effects", std::move(effects)}});
  if (unit.seat == war.now.active && has(war.now.have_rescued, unit.slot))
    shown.set("rescued", true);
  return shown;
}

Value points_value(const WarView& war, int team) {
  if (!war.rules.victory_points) return {};
  const Points points = war.points(team);
  Value result = object({{"total", std::accumulate(points.begin(), points.end(), 0)}});
  for (int part = 0; part < kPointsParts; ++part) result.set(kPointsNames[part], points[part]);
  return result;
}

Value hostages_value(const WarView& war, Seat captor) {
  List hostages;
  for (Seat owner : each(war.rules.enemies[captor])) {
    for (int slot : each(war.hostages_held(owner, captor))) {
      hostages.push_back(object(
          {{"unit", UnitRef(owner, slot).id()}, {"seat", owner}, {"card", war.kind_of(slot).key}}));
    }
  }
  return hostages;
}

Value side_view(const WarView& war, Seat seat, Seat viewer) {
  const Rules& rules = war.rules;
  const Side& side = war.sides[seat];
  const Knowledge& known = war.known(viewer, seat);
  const int team = rules.teams[seat];
  const auto zone = [&](Cards cards, Cards known_to_others) {
    return zone_value(rules, cards, seat == viewer ? cards : known_to_others);
  };

  const char* status = has(war.now.standing, seat) ? "standing"
                       : has(war.now.in_war, seat) ? "beaten"
                                                   : "out";
  return object({{"seat", seat},
                 {"name", side_name(seat)},
                 {"team", team},
                 {"status", status},
                 {"wins", war.wins(team)},
                 {"losses", war.losses(team)},
                 {"walls", count(side.walls)},
                 {"landmarks", side.landmarks},
                 {"hand", zone(side.hand, known.hand)},
                 {"pile", zone(side.pile, 0)},
                 {"resupply", zone(side.resupply, known.resupply)},
                 {"lost", zone(side.lost, side.shown_lost)},
                 {"training", object({{"pile", side.training_pile},
                                      {"resupply", side.training_resupply},
                                      {"lost", side.training_lost}})},
                 {"hostages", hostages_value(war, seat)},
                 {"routed", cards_value(rules, rules.cards_of(side.routed))},
                 {"retreated", cards_value(rules, rules.cards_of(side.retreated))},
                 {"played", cards_value(rules, war.played_this_turn(seat))},
                 {"points", points_value(war, team)}});
}

Value chain_value(const WarView& war) {
  if (war.now.decision != Decision::kCounter) return {};
  const Pending& pending = war.now.pending;
  const UnitRef target = pending.unit;
  return object(
      {{"seat", war.now.active},
       {"card", card_value(war.rules, pending.card)},
       {"target", unit_value(target)},
       {"side", byte_value(target.exists() ? kNone : target.seat)},
       {"hex", hex_value(war.rules, target.exists() ? war.cell_of(target) : pending.cell)},
       {"counters", pending.counters},
       {"last_seat", pending.last_seat},
       {"last_card", card_value(war.rules, pending.last_card)}});
}

UnitRef selected_unit(const WarView& war) {
  const Progress& now = war.now;
  if (now.decision == Decision::kFollow) return {now.active, now.pending.leader};
  if (now.decision != Decision::kEscort) return now.pending.unit;
  return war.active().effects[kCombatCard].target;
}

}  // namespace

Value view(const WarView& war, Seat viewer) {
  const Rules& rules = war.rules;
  const Progress& now = war.now;
  List walls, spires, units, sides;
  for (Seat seat : each(rules.seats())) {
    const Side& side = war.sides[seat];
    for (int wall : each(side.walls)) {
      walls.push_back(object({{"seat", seat},
                              {"hex", hex_value(rules, war.line(seat).cells[wall])},
                              {"defence", rules.wall_def},
                              {"damage", side.wall_damage[wall]}}));
    }
    if (side.spire != kNone) {
      spires.push_back(object({{"seat", seat},
                               {"card", card_value(rules, side.spire)},
                               {"hex", hex_value(rules, side.spire_cell)},
                               {"sacrifices", side.sacrifices},
                               {"needed", rules.kinds[side.spire].combination.sacrifices}}));
    }
    const Units held = war.held_units(seat);
    for (int slot : each(side.field)) units.push_back(unit_view(war, {seat, slot}, held));
    sides.push_back(side_view(war, seat, viewer));
  }
  const bool over = now.phase == Phase::kOver;
  const bool has_actions = now.phase == Phase::kMustering || now.phase == Phase::kMovement;
  Value shown =
      object({{"battle", now.battle + 1},
              {"battles", rules.battles},
              {"turn", now.turn},
              {"turn_limit", rules.turn_limit},
              {"phase", name_of(kPhaseNames, now.phase)},
              {"decision", over ? Value() : name_of(kDecisionNames, now.decision)},
              {"prompt", prompt(war)},
              {"first", now.first},
              {"active", byte_value(now.active)},
              {"actions_left", has_actions ? Value(now.actions_left) : Value()},
              {"selected", unit_value(selected_unit(war))},
              {"card", card_value(rules, now.pending.card)},
              {"chain", chain_value(war)},
              {"chosen", viewer == kNobody ? Value() : chosen_value(war, viewer)},
              {"results", results_value(now)},
              {"victory_points", rules.victory_points ? Value(rules.victory_points) : Value()},
              {"weather", weather_value(war)},
              {"board", board_value(war)},
              {"landmarks", landmarks_value(war)},
              {"walls", std::move(walls)},
              {"spires", std::move(spires)},
              {"units", std::move(units)},
              {"sides", std::move(sides)},
              {"cards", card_values(rules)}});
  if (viewer != kNobody && war.sides[viewer].undrawn)
    shown.set("undrawn", war.sides[viewer].undrawn);
  return shown;
}

}  // namespace tacta::tactica
