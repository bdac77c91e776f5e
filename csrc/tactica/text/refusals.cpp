// Says which rule an illegal action breaks, from what the mover knows.
#include "core/errors.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

using std::to_string;

[[noreturn]] void fail(const char* code, const std::string& rule) {
  throw IllegalMoveError(code, rule);
}

void require_action(const WarView& war) {
  if (war.now.phase == Phase::kCombat || war.now.actions_left) return;
  fail("no_actions_left", side_name(war.now.active) + " has no " +
                              std::string(name_of(kPhaseNames, war.now.phase)) + " action left");
}

void require_on_field(const WarView& war, UnitRef unit) {
  if (has(war.sides[unit.seat].field, unit.slot)) return;
  fail("no_such_unit", "Unit " + to_string(unit.id()) + " is not on the field");
}

void require_fresh(const WarView& war, UnitRef unit) {
  require_action(war);
  if (war.now.phase == Phase::kCombat && has(war.active().acted, unit.slot)) {
    fail("already_acted", "The " + unit_name(war, unit) + " already has an action token");
  }
  if (war.now.phase == Phase::kMovement && has(war.active().moved, unit.slot)) {
    fail("already_moved", "The " + unit_name(war, unit) + " has had its movement action");
  }
}

// Each of these returns if the action is no answer to the decision at all.

void refuse_card(const WarView& war, const Kind& kind) {
  const Progress& now = war.now;
  const Cards hand = war.sides[now.to_move].hand;
  if (kind.type == Type::kCombination) {
    if (now.decision != Decision::kCombine) return;
    if (kind.combination.cost & ~hand) {
      fail("not_in_hand", kind.name + " costs " + card_names(war.rules, kind.combination.cost));
    }
    if (!kind.slots) fail("no_target", kind.name + " has no target. " + kind.text);
    const std::string creature =
        several(kind.combination.creatures) ? "either creature of its card" : "the " + kind.name;
    fail("cannot_summon",
         (kind.combination.is_summon()
              ? "A spire needs a free hex next to an own wall, no other own spire, and "
              : "It needs a free hex next to an own wall, and ") +
             creature + " neither on the field nor a hostage");
  }
  const Verb verb = kind.type == Type::kTroop ? Verb::kMuster : Verb::kPlay;
  if (!answers(now.decision, verb) && now.decision != Decision::kCounter) return;
  if (!(hand & kind.copies)) fail("not_in_hand", "There is no " + kind.name + " in the hand");
  if (now.decision == Decision::kCounter) {
    fail("cannot_counter",
         kind.name + " does not cancel " + war.rules.kinds[now.pending.last_card].name);
  }
  if (kind.type == Type::kTroop) {
    require_action(war);
    fail("bad_hex", "A troop needs a free hex next to an own wall, and there is none");
  }
  const Use& use = kind.uses[card_phase(now.phase)];
  if (!use.exists()) {
    fail("wrong_phase",
         kind.name + " has no use in " + std::string(name_of(kPhaseNames, now.phase)));
  }
  if (now.tactic_used) fail("tactic_used", "A side may play only one tactics card in a phase");
  if (use.aim == Aim::kRider && now.actions_left < war.rules.movement_actions) {
    fail("horse_not_first", kind.name + " must be the first movement action");
  }
  fail("no_target", kind.name + " has no target. " + kind.text);
}

void refuse_training(const WarView& war, UnitRef unit) {
  if (!answers(war.now.decision, Verb::kTrain)) return;
  require_on_field(war, unit);
  require_action(war);
  if (!war.active().training_pile) fail("cannot_train", "The training pile is empty");
  fail("cannot_train", war.at_wall(war.cell_of(unit), unit.seat)
                           ? "The " + unit_name(war, unit) + " is fully trained"
                           : "Only a unit on or next to an own wall can be trained");
}

void refuse_rescue(const WarView& war, UnitRef unit) {
  if (!answers(war.now.decision, Verb::kRescue)) return;
  require_on_field(war, unit);
  if (war.now.phase == Phase::kCombat || !war.rules.edition.free_movement_rescue) {
    require_fresh(war, unit);
  } else if (has(war.now.have_rescued, unit.slot)) {
    fail("already_acted", "The " + unit_name(war, unit) + " has already rescued in this phase");
  }
  fail("cannot_rescue",
       "A rescuer must be on or next to a wall of an enemy that holds its side's cards");
}

void refuse_unit(const WarView& war, UnitRef unit) {
  const Progress& now = war.now;
  const Decision decision = now.decision;
  const bool own = answers(decision, Verb::kSelect) || answers(decision, Verb::kSacrifice) ||
                   answers(decision, Verb::kEscort);
  if (!own && decision != Decision::kTarget && decision != Decision::kAttack) return;
  require_on_field(war, unit);
  const std::string name = "The " + unit_name(war, unit);
  if (own && unit.seat != now.active) fail("no_such_unit", name + " is another side's");
  switch (decision) {
    case Decision::kCombine:
      fail("cannot_summon", "A sacrifice must be a troop within reach of an own spire");
    case Decision::kEscort:
      fail("bad_target", name + " is not one of the possible escorts");
    case Decision::kTarget:
      fail("bad_target", name + " is no target for " + war.rules.kinds[now.pending.card].name +
                             ". " + war.rules.kinds[now.pending.card].text);
    case Decision::kAttack:
      if (!has(war.rules.enemies[now.active], unit.seat)) fail("bad_target", name + " is no enemy");
      fail("beyond_range", name + " is beyond RNG " + to_string(war.range_of(now.pending.unit)));
    case Decision::kCombat:
      require_fresh(war, unit);
      fail("no_target", name + " has no target within RNG " + to_string(war.range_of(unit)));
    case Decision::kFollow:
      if (has(now.locked, unit.slot)) break;
      fail("bad_target", "Only a unit that stood next to the ride's leader may follow it, once");
    default:
      require_fresh(war, unit);
  }
  fail("locked", name + " is next to an enemy, so it cannot move without disengaging");
}

void refuse_wall(const WarView& war, Seat owner, int wall) {
  if (war.now.decision != Decision::kAttack) return;
  if (!has(war.sides[owner].walls, wall)) fail("no_such_unit", "That wall is not on the field");
  if (!has(war.rules.enemies[war.now.active], owner)) fail("bad_target", "That is no enemy's wall");
  if (!has(war.rules.melee, war.now.pending.unit.slot)) {
    fail("bad_target", "Only a melee unit can attack a wall");
  }
  fail("beyond_range", "A wall can be attacked only from a hex next to it");
}

void refuse_hex(const WarView& war, Cell cell) {
  const Progress& now = war.now;
  if (now.decision == Decision::kDestination) {
    const bool follower =
        now.pending.leader != kNone && now.pending.leader != now.pending.unit.slot;
    fail("unreachable",
         "The " + unit_name(war, now.pending.unit) + " cannot end there: a step costs 1 MOV, or " +
             to_string(war.rules.climb) + " to climb; it passes no " +
             (now.pending.riders ? "landmark and no unit but a rider" : "unit or landmark") +
             ", and stops next to an enemy" +
             (follower ? ". A follower must end next to the ride's leader" : ""));
  }
  if (now.decision != Decision::kLandmark && now.decision != Decision::kPlace) return;
  if (cell == hex::kNoCell) fail("bad_hex", "That hex is not on the board");
  if (!war.is_free(cell)) fail("bad_hex", "The hex " + war.rules.board.name(cell) + " is not free");
  if (now.decision == Decision::kLandmark) {
    fail("bad_hex", "A landmark must be within " +
                        to_string(war.rules.landmark_distance[now.battle]) +
                        " hexes of an own wall");
  }
  fail("bad_hex", now.pending.rescued == kNone
                      ? "The hex must be next to an own wall"
                      : "A rescued unit goes next to both its rescuer and the captor's wall or, "
                        "failing that, as near to its rescuer as it can");
}

}  // namespace

void refuse_count(const WarView& war) {
  const Seat seat = war.now.active;
  if (war.now.decision == Decision::kThinCount) {
    const Kind& kind = war.rules.kinds[war.now.pending.card];
    fail("bad_count", "The pile has only " + to_string(count(war.active().pile & kind.copies)) +
                          " of " + kind.name);
  }
  if (war.rules.edition.short_draws) {
    const auto left = [&](Back back) { return count(war.active().pile & war.rules.backs[back]); };
    fail("bad_count", side_name(seat) + " may draw up to " + counted(war.cards_due(seat), "card") +
                          ", from " + counted(left(kTroops), "troop") + " and " +
                          counted(left(kTactics), "tactic"));
  }
  const Range troops = war.troop_draws(seat);
  fail("bad_count", side_name(seat) + " must draw " + counted(war.cards_due(seat), "card") +
                        ", with " + to_string(troops.lowest) + " to " + to_string(troops.highest) +
                        " troops");
}

void refuse(const WarView& war, Action action) {
  const Decision decision = war.now.decision;
  const Meaning meaning = war.rules.meanings[action];
  const Seat owner = war.rules.seat_after(war.now.to_move, meaning.seats_on);
  switch (meaning.block) {
    case Block::kFixed:
      if (action == kRetreat && decision == Decision::kDestination) {
        fail("cannot_retreat",
             "A retreat takes a troop, not on a ride, with 1 MOV left on an edge hex");
      }
      if (action >= kPenalties && decision == Decision::kPenalty)
        fail("empty_pile", "That pile is empty");
      break;
    case Block::kNumber:
      if (decision == Decision::kDraw || decision == Decision::kThinCount) refuse_count(war);
      break;
    case Block::kShortDraw:
      if (decision == Decision::kDraw) refuse_count(war);
      break;
    case Block::kCard:
      refuse_card(war, war.rules.kinds[meaning.index]);
      break;
    case Block::kSeat:
      if (decision != Decision::kTarget) break;
      fail("bad_target",
           side_name(owner) + " is no target for " + war.rules.kinds[war.now.pending.card].name);
    case Block::kTrain:
      refuse_training(war, {owner, meaning.index});
      break;
    case Block::kRescue:
      refuse_rescue(war, {owner, meaning.index});
      break;
    case Block::kUnit:
      refuse_unit(war, {owner, meaning.index});
      break;
    case Block::kWall:
      refuse_wall(war, owner, meaning.index);
      break;
    case Block::kHex:
    case Block::kLowLandmark:
      if (meaning.block == Block::kHex || decision == Decision::kLandmark)
        refuse_hex(war, meaning.index);
      break;
    case Block::kDiscard:
      if (decision != Decision::kDiscard) break;
      fail("not_in_hand", "A discard names cards of the hand, and of equal cards the first ones");
  }
  fail("wrong_decision", "Action " + to_string(action) + " is no answer now: " + prompt(war));
}

}  // namespace tacta::tactica
