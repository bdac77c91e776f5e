// Reads a side's cards in play, and its markers.
#include "tactica/position/reader.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {

// The index of the use that an effect names: by default, its card's first.
int PositionReader::read_use(const Reader& item, int kind) const {
  if (rules_.kinds[kind].type == Type::kCombination)
    return item["phase"].choice_or(0, {"barracks"});
  int phase = 0;
  while (phase + 1 < kCardPhases && !rules_.kinds[kind].uses[phase].exists()) ++phase;
  return item["phase"].choice_or(phase, {"mustering", "movement", "combat"});
}

// Before Combat a target may have retreated since, and one of Mustering may have been subverted.
UnitRef PositionReader::read_target(const Reader& named, Seat seat, int phase,
                                    const Use& use) const {
  if (use.aim == Aim::kEnemySide || use.effect == Effect::kSubvert) {
    require(named.absent(), named, "this card has no unit as its target now");
    return {};
  }
  const auto is_subverted = [&](const Side& side) { return (side.captured & use.targets) != 0; };
  if (phase == kMusteringCard && named.absent() &&
      std::ranges::any_of(std::span(war_.sides, rules_.players), is_subverted))
    return {};
  UnitRef target;
  for (Seat owner : each(phase < kCombatCard ? rules_.seats() : 0)) {
    for (int slot : each(war_.sides[owner].retreated)) {
      if (named.value() == Value(UnitRef(owner, slot).id())) target = {owner, slot};
    }
  }
  if (!target.exists()) target = read_unit(war_, named);
  require(has(war_.target_sides(use, seat), target.seat) && has(use.targets, target.slot), named,
          "the card cannot have this target");
  return target;
}

void PositionReader::read_effects(Seat seat) {
  Side& side = war_.sides[seat];
  const Reader played = sides_[seat]["played"], used = sides_[seat]["tactic_used"];
  const bool in_turn = has(now_.standing, seat) && turn_has_reached(Phase::kMustering);
  side.played = read_cards(played);
  require(!side.played || (in_turn && !(side.played & rules_.backs[kTroops])), played,
          "expected tactics cards, from Mustering until Resolution");
  claim(seat, side.played, played);
  const bool its_phase = seat == now_.active && in_turn && now_.phase != Phase::kResolution;
  require(!used.boolean_or(false) || its_phase, used,
          "only the active side of a phase with cards has this");
  now_.tactic_used |= used.boolean_or(false);

  for (const Reader& item : sides_[seat]["effects"].items(0, kCardPhases)) {
    item.only({"card", "phase", "unit"});
    const int kind = read_kind(item["card"]), phase = read_use(item, kind);
    const Use& use = rules_.kinds[kind].uses[phase];
    require(use.exists() && use.aim != Aim::kWallHex && rules_.kinds[kind].copies, item["card"],
            "this card has no lasting effect in that phase");
    const bool current = phase == card_phase(now_.phase);
    require(in_turn && phase <= card_phase(now_.phase) && !(current && has(now_.waiting, seat)),
            item, "this side has not reached that phase in this turn");
    require(side.effects[phase].card == kNone, item, "a side plays only one card in a phase");
    claim(seat, rules_.with(0, kind), item["card"]);
    side.effects[phase] = {static_cast<uint8_t>(kind), read_target(item["unit"], seat, phase, use),
                           static_cast<uint8_t>(phase)};
    now_.tactic_used |= current && its_phase;
  }
}

void PositionReader::read_markers(Seat seat) {
  for (const Reader& item : sides_[seat]["markers"].items(0, kMaxMarkers)) {
    item.only({"card", "phase", "unit", "turns"});
    require(has(now_.standing, seat) || now_.phase == Phase::kOver, item,
            "only a side that is fighting has markers");
    const int kind = read_kind(item["card"]), phase = read_use(item, kind);
    const Use& use = rules_.kinds[kind].uses[phase];
    const bool is_card = rules_.kinds[kind].type == Type::kTactic;
    require(is_card ? use.turns > 1 : has(rules_.combinations, kind) && spec_of(use.effect).lasts,
            item["card"], "expected a card of several turns, or a combination that lasts");
    const UnitRef unit = read_unit(war_, item["unit"]);
    require(has(is_hostile(use.aim) ? rules_.enemies[seat] : bit(seat), unit.seat) &&
                has(use.targets, unit.slot),
            item["unit"], "the card cannot have this target");
    const int turns = item["turns"].integer_or(1, 1, use.turns - is_card);
    war_.add_marker(seat, {static_cast<uint8_t>(kind), unit, static_cast<uint8_t>(phase),
                           static_cast<uint8_t>(turns)});
  }
}

}  // namespace tacta::tactica
