// What attacks would do, from where the units stand or could stand.
#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

// `rate` works out OFF or DEF, and reports each modifier.
template <class Rate>
Value rating(const Rules& rules, Rate rate) {
  // In the order of Source.
  constexpr std::array<std::string_view, 8> kSources = {
      "printed", "training", "terrain", "losing_side", "aura", "close_range", "card", "morale"};
  constexpr std::array<std::string_view, 8> kLabels = {
      "Wall",    "Training",
      "Terrain", "Defending own walls after a loss",
      "",        "Ranged against adjacent melee",
      "",        "Morale after a win"};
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

// An enemy's unit by its slot, or its wall by its place in the line.
struct Victim {
  Seat seat;
  bool wall;
  int index;

  bool is_in_reach(const WarView& war, UnitRef attacker) const {
    return has(war.rules.enemies[attacker.seat], seat) &&
           has(wall ? war.wall_targets(attacker, seat) : war.unit_targets(attacker, seat), index);
  }
};

// A hex with a unit on a wall means the wall, if all the attackers could strike that.
Victim read_victim(const WarView& war, const Reader& named, std::span<const Stance> attackers) {
  if (!names_hex(named)) {
    const UnitRef unit = read_unit(war, named);
    return {unit.seat, false, unit.slot};
  }
  const Cell cell = read_hex(war.rules, named);
  const auto [owner, place] = wall_at(war, cell);
  const Victim wall{owner, true, place};
  const UnitRef unit = unit_at(war, cell);
  if (!unit.exists() && owner == kNobody) named.fail("there is no unit and no wall on this hex");
  const auto reaches_wall = [&](const Stance& one) { return wall.is_in_reach(war, one.unit); };
  if (!unit.exists() || (owner != kNobody && std::ranges::all_of(attackers, reaches_wall)))
    return wall;
  return {unit.seat, false, unit.slot};
}

std::vector<Victim> all_victims(const WarView& war) {
  std::vector<Victim> victims;
  for (Seat seat : each(war.rules.seats())) {
    for (int slot : each(war.sides[seat].field)) victims.push_back({seat, false, slot});
    for (int wall : each(war.sides[seat].walls)) victims.push_back({seat, true, wall});
  }
  return victims;
}

// Of the active side, in Combat.
std::vector<UnitRef> attackers_of(const WarView& war, const Victim& victim) {
  std::vector<UnitRef> attackers;
  for (int slot : each(war.now.attackers)) {
    const UnitRef unit{war.now.active, slot};
    if (victim.is_in_reach(war, unit)) attackers.push_back(unit);
  }
  return attackers;
}

Value blow_value(const WarView& war, const Victim& victim) {
  const auto [seat, wall, index] = victim;
  const Casualties falling = war.casualties();
  const char* result = wall ? (has(war.falling_walls(seat), index) ? "destroyed" : "holds")
                       : has(falling.captured[seat], index) ? "captured"
                       : has(falling.routed[seat], index)   ? "routed"
                                                            : "holds";
  return object({{"damage", (wall ? war.sides[seat].wall_damage : war.sides[seat].damage)[index]},
                 {"defence", wall ? war.rules.wall_def : war.defence({seat, index})},
                 {"result", result}});
}

// Adds each attack to `attacks`, and returns what they do together.
Value play_attacks(War& war, const std::vector<Stance>& attackers, const Reader& named,
                   List& attacks) {
  suppose(war, attackers);
  const Victim victim = read_victim(war, named, attackers);
  const auto [enemy, wall, index] = victim;
  const Target target = war.target(enemy, wall, index);
  for (const Stance& attacker : attackers) {
    const UnitRef unit = attacker.unit;
    if (!has(war.rules.enemies[unit.seat], enemy)) named.fail("expected an enemy of the attacker");
    if (!victim.is_in_reach(war, unit)) {
      named.fail("the attacker cannot reach this target from " +
                 war.rules.board.name(war.cell_of(unit)));
    }
    const auto offence = [&](auto note) { return war.offence(unit, &target, note); };
    attacks.push_back(object({{"unit", unit_value(unit)},
                              {"hex", hex_value(war.rules, war.cell_of(unit))},
                              {"offence", rating(war.rules, offence)}}));
    war.strike(unit, enemy, wall, index);
  }
  Value defence = rating(war.rules, [&](auto note) {
    if (!victim.wall) return war.defence(target.unit, note);
    note(Source::kPrinted, kNone, war.rules.wall_def);
    return war.rules.wall_def;
  });
  Value answer = casualties_value(war);
  return std::move(answer.extend(blow_value(war, victim)).set("defence", std::move(defence)));
}

}  // namespace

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

Value forecast(War& war, const Reader& arguments) {
  arguments.only({"unit", "target", "at"});
  const Reader unit = arguments["unit"], target = arguments["target"], at = arguments["at"];
  if (unit.absent() && target.absent() && at.absent()) return casualties_value(war);
  List attacks;
  Value answer = play_attacks(war, {{read_unit(war, unit), at}}, target, attacks);
  return std::move(answer.set("offence", *attacks[0].find("offence")));
}

Value joint_forecast(War& war, const Reader& arguments) {
  const std::vector<Reader> units =
      arguments.only({"units", "target", "at"})["units"].items(1, kMaxSeats * kMaxSlots);
  const Reader at = arguments["at"];
  const std::vector<Reader> hexes =
      at.absent() ? std::vector(units.size(), at) : at.items(units.size(), units.size());
  std::vector<Stance> attackers;
  for (const Reader& named : units) {
    const UnitRef unit = read_unit(war, named);
    if (std::ranges::count(attackers, unit, &Stance::unit)) named.fail("a unit attacks only once");
    attackers.push_back({unit, hexes[attackers.size()]});
  }
  List attacks;
  Value answer = play_attacks(war, attackers, arguments["target"], attacks);
  return std::move(answer.set("attacks", std::move(attacks)));
}

List counter_forecast(Scratch& scratch) {
  War& war = scratch.war;
  List stakes;
  if (war.now.decision != Decision::kCounter || war.now.phase != Phase::kCombat) return stakes;
  const auto compare = [&](UnitRef attacker, const Victim& victim) {
    Value outcomes[2];
    for (int counters : {0, 1}) {
      war.now.pending.counters = static_cast<uint8_t>(counters);
      war.now.pending.responders = 0;
      war.next_responder();
      if (attacker.exists()) war.strike(attacker, victim.seat, victim.wall, victim.index);
      outcomes[counters] = blow_value(war, victim);
      scratch.reset();
    }
    if (outcomes[0] == outcomes[1]) return;
    const Target target = war.target(victim.seat, victim.wall, victim.index);
    stakes.push_back(object({{"attacker", unit_value(attacker)},
                             {"target", unit_value(target.unit)},
                             {"hex", hex_value(war.rules, war.rules.board.cell(target.point))},
                             {"stands", std::move(outcomes[0])},
                             {"cancelled", std::move(outcomes[1])}}));
  };
  for (const Victim& victim : all_victims(war)) {
    compare({}, victim);
    for (UnitRef attacker : attackers_of(war, victim)) compare(attacker, victim);
  }
  return stakes;
}

List assaults(Scratch& scratch) {
  War& war = scratch.war;
  List found;
  if (war.now.decision != Decision::kCombat && war.now.decision != Decision::kAttack) return found;
  for (const Victim& victim : all_victims(war)) {
    const auto attempt = [&](std::span<const UnitRef> attackers) {
      const Target target = war.target(victim.seat, victim.wall, victim.index);
      List ids;
      for (UnitRef unit : attackers) {
        war.strike(unit, victim.seat, victim.wall, victim.index);
        ids.push_back(unit_value(unit));
      }
      Value blow = blow_value(war, victim);
      scratch.reset();
      blow.set("attackers", std::move(ids)).set("target", unit_value(target.unit));
      return std::move(blow.set("hex", hex_value(war.rules, war.rules.board.cell(target.point))));
    };
    const auto holds = [](const Value& blow) { return *blow.find("result") == Value("holds"); };
    const std::vector<UnitRef> attackers = attackers_of(war, victim);
    bool needs_more = attackers.size() > 1;
    for (const UnitRef& unit : attackers)
      needs_more &= holds(found.emplace_back(attempt({&unit, 1})));
    for (size_t count = 2; needs_more; ++count) {
      Value joint = attempt({attackers.data(), count});
      needs_more = holds(joint) && count < attackers.size();
      if (!needs_more) found.push_back(std::move(joint));
    }
  }
  return found;
}

}  // namespace tacta::tactica
