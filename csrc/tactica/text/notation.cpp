// Legal moves and decisions in words: notation, labels and prompts.
#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

using std::to_string;

Verb card_verb(const WarView& war, int kind) {
  if (war.now.decision == Decision::kCounter) return Verb::kCounter;
  constexpr Verb kByType[] = {Verb::kMuster, Verb::kPlay, Verb::kCombine};
  return kByType[static_cast<int>(war.rules.kinds[kind].type)];
}

std::string pass_label(const WarView& war) {
  switch (war.now.decision) {
    case Decision::kThin:
      return "Keep every card";
    case Decision::kCounter:
      return "Do not counter";
    case Decision::kFollow:
      return "End the ride";
    case Decision::kDiscard:
      return "Discard nothing";
    case Decision::kForfeit:
      return "Fight on";
    default:
      return "End " + std::string(name_of(kPhaseNames, war.now.phase));
  }
}

std::string duty(const WarView& war) {
  const Progress& now = war.now;
  const auto card = [&](int kind) { return war.rules.kinds[kind].name; };
  const std::string left = " (" + counted(now.actions_left, "action") + " left)";
  switch (now.decision) {
    case Decision::kLandmark:
      return "place a landmark, high or low (" + to_string(now.pending.landmarks) + " left)";
    case Decision::kThin:
      return "say whether to thin the deck";
    case Decision::kThinCount:
      return "say how many " + card(now.pending.card) + " cards to send to LOST";
    case Decision::kDraw:
      return (war.rules.edition.short_draws ? "split up to " : "split ") +
             counted(war.cards_due(now.active), "card") + " between troops and tactics";
    case Decision::kCombine:
      return "spend a combination, make a sacrifice or pass";
    case Decision::kMuster:
      return "muster, train, play a card or pass" + left;
    case Decision::kMovement:
      return "select a unit to move, rescue, play a card or pass" + left;
    case Decision::kCombat:
      return "select an attacker, rescue, play a card or pass";
    case Decision::kPlace:
      return "place the " + card(now.pending.card) +
             (war.rules.kinds[now.pending.card].combination.is_summon() ? " spire" : "");
    case Decision::kTarget:
      return "name a target for " + card(now.pending.card);
    case Decision::kCounter:
      return "counter " + side_name(now.pending.last_seat) + "'s " + card(now.pending.last_card) +
             " or pass";
    case Decision::kDestination:
      return "move the " + unit_name(war, now.pending.unit);
    case Decision::kFollow:
      return "select a unit to follow the " + unit_name(war, {now.active, now.pending.leader}) +
             " or pass";
    case Decision::kAttack:
      return "name a target for the " + unit_name(war, now.pending.unit);
    case Decision::kEscort:
      return "pick an escort for the " + unit_name(war, war.guarded_leader(now.active)->target);
    case Decision::kDiscard:
      return "discard any cards or pass";
    case Decision::kForfeit:
      return "fight on or forfeit";
    default:
      return "name the pile from which " + side_name(now.active) + " loses a card";
  }
}

}  // namespace

std::string prompt(const WarView& war) {
  if (war.now.phase == Phase::kOver) return "The war is over";
  return side_name(war.now.to_move) + " must " + duty(war);
}

bool answers(Decision decision, Verb verb) {
  using V = Verb;
  constexpr auto set = [](auto... verbs) { return (bit(static_cast<int>(verbs)) | ...); };
  // In the order of Decision.
  constexpr uint32_t kVerbs[] = {set(V::kLandmark),
                                 set(V::kPass, V::kThin),
                                 set(V::kLose),
                                 set(V::kDraw),
                                 set(V::kPass, V::kCombine, V::kSacrifice),
                                 set(V::kPass, V::kMuster, V::kPlay, V::kTrain),
                                 set(V::kPass, V::kPlay, V::kRescue, V::kSelect),
                                 set(V::kPass, V::kPlay, V::kRescue, V::kSelect),
                                 set(V::kPlace),
                                 set(V::kTarget),
                                 set(V::kPass, V::kCounter),
                                 set(V::kStay, V::kRetreat, V::kMove),
                                 set(V::kPass, V::kSelect),
                                 set(V::kAttack),
                                 set(V::kEscort),
                                 set(V::kPass, V::kDiscard),
                                 set(V::kPass, V::kForfeit),
                                 set(V::kPenalty),
                                 0};
  return has(kVerbs[static_cast<int>(decision)], static_cast<int>(verb));
}

bool follows_select(Decision decision, Verb verb) {
  return answers(decision, Verb::kSelect) &&
         answers(decision == Decision::kCombat ? Decision::kAttack : Decision::kDestination, verb);
}

Named name_move(const WarView& war, Action action) {
  const Progress& now = war.now;
  const Pending& pending = now.pending;
  const Meaning meaning = war.rules.meanings[action];
  const int index = meaning.index;
  const Seat owner = war.rules.seat_after(now.to_move, meaning.seats_on);
  const auto with_unit = [&](Verb verb, UnitRef unit) {
    return Named{.verb = verb, .unit = unit, .cell = war.cell_of(unit)};
  };
  switch (meaning.block) {
    case Block::kFixed:
      if (action == kPass) return {};
      if (action == kThin) return {.verb = Verb::kThin};
      if (action == kForfeit) return {.verb = Verb::kForfeit};
      if (action >= kPenalties) return {.verb = Verb::kPenalty, .number = action - kPenalties};
      return with_unit(action == kStay ? Verb::kStay : Verb::kRetreat, pending.unit);
    case Block::kNumber:
      if (now.decision != Decision::kDraw)
        return {.verb = Verb::kLose, .card = pending.card, .number = index};
      [[fallthrough]];
    case Block::kShortDraw: {
      const Draw draw = war.draw_named(meaning);
      return {.verb = Verb::kDraw, .number = draw.troops, .tactics = draw.tactics};
    }
    case Block::kCard:
      return {.verb = card_verb(war, index), .card = index};
    case Block::kSeat:
      return {.verb = Verb::kTarget, .card = pending.card, .target = {owner, kNone}};
    case Block::kTrain:
      return with_unit(Verb::kTrain, {owner, index});
    case Block::kRescue:
      return with_unit(Verb::kRescue, {owner, index});
    case Block::kUnit: {
      const UnitRef unit(owner, index);
      if (now.decision == Decision::kCombine) return with_unit(Verb::kSacrifice, unit);
      if (now.decision == Decision::kEscort) return with_unit(Verb::kEscort, unit);
      if (now.decision == Decision::kTarget) {
        return {
            .verb = Verb::kTarget, .card = pending.card, .cell = war.cell_of(unit), .target = unit};
      }
      if (now.decision != Decision::kAttack) return with_unit(Verb::kSelect, unit);
      return {
          .verb = Verb::kAttack, .unit = pending.unit, .cell = war.cell_of(unit), .target = unit};
    }
    case Block::kWall:
      return {.verb = Verb::kAttack,
              .unit = pending.unit,
              .cell = war.line(owner).cells[index],
              .target = {owner, kNone}};
    case Block::kHex:
      if (now.decision == Decision::kPlace) {
        return {.verb = Verb::kPlace, .card = pending.card, .cell = index};
      }
      if (now.decision == Decision::kDestination) {
        return {.verb = Verb::kMove, .unit = pending.unit, .cell = index};
      }
      return {.verb = Verb::kLandmark, .cell = index, .number = kHigh};
    case Block::kLowLandmark:
      return {.verb = Verb::kLandmark, .cell = index, .number = kLow};
    default:
      return {.verb = Verb::kDiscard, .cards = war.discard_named(index)};
  }
}

std::string notation(const WarView& war, Action action) {
  const Rules& rules = war.rules;
  const Named move = name_move(war, action);
  std::string text(name_of(kVerbNames, move.verb));
  const auto add = [&](std::string_view word) { (text += ' ') += word; };
  if (move.verb == Verb::kLose) add(to_string(move.number));
  if (move.verb == Verb::kDraw) {
    add(to_string(move.number) + "/" + to_string(move.tactics));
  }
  if (move.card != kNone && move.verb != Verb::kTarget) add(rules.kinds[move.card].key);
  if (move.verb == Verb::kMove || move.verb == Verb::kAttack) {
    add(rules.board.name(war.cell_of(move.unit)) + "-" + rules.board.name(move.cell));
  } else if (move.cell != hex::kNoCell) {
    add(rules.board.name(move.cell));
  }
  if (move.target.seat != kNone && !move.target.exists()) {
    add(move.verb == Verb::kAttack ? "wall" : "seat " + to_string(move.target.seat));
  }
  if (move.verb == Verb::kLandmark) add(kLevelNames[move.number]);
  if (move.verb == Verb::kPenalty) add(kPileNames[move.number]);
  for (int card : each(move.cards)) add(rules.kinds[rules.kind_of_card[card]].key);
  return text;
}

std::string move_label(const WarView& war, const Named& move) {
  const std::string card = move.card == kNone ? "" : war.rules.kinds[move.card].name;
  const std::string hex = move.cell == hex::kNoCell ? "" : war.rules.board.name(move.cell);
  std::string verb(name_of(kVerbNames, move.verb));
  verb[0] = static_cast<char>(verb[0] - 'a' + 'A');
  switch (move.verb) {
    case Verb::kPass:
      return pass_label(war);
    case Verb::kLandmark:
      return (move.number == kHigh ? "High landmark at " : "Low landmark at ") + hex;
    case Verb::kThin:
      return "Thin the deck";
    case Verb::kLose:
      return "Lose " + to_string(move.number) + " " + card;
    case Verb::kDraw:
      return "Draw " + counted(move.number, "troop") + " and " + counted(move.tactics, "tactic");
    case Verb::kCombine:
      return "Combine for " + card;
    case Verb::kMuster:
    case Verb::kPlay:
      return verb + " " + card;
    case Verb::kCounter:
      return "Counter with " + card;
    case Verb::kPlace:
      return "Place " + card +
             (war.rules.kinds[move.card].combination.is_summon() ? " spire at " : " at ") + hex;
    case Verb::kTarget:
      return "Target " +
             (move.target.exists() ? unit_name(war, move.target) : side_name(move.target.seat));
    case Verb::kAttack:
      return "Attack " +
             (move.target.exists() ? unit_name(war, move.target) : "the wall at " + hex);
    case Verb::kMove:
      return "Move to " + hex;
    case Verb::kStay:
      return "Stay at " + hex;
    case Verb::kRetreat:
      return "Retreat from the field";
    case Verb::kRescue:
      return "Rescue with " + unit_name(war, move.unit);
    case Verb::kEscort:
      return "Escort by " + unit_name(war, move.unit);
    case Verb::kDiscard:
      return "Discard " + card_names(war.rules, move.cards);
    case Verb::kForfeit:
      return "Forfeit the battle";
    case Verb::kPenalty:
      return "A card of the " + std::string(kPileNames[move.number]) + " pile";
    default:
      return verb + " " + unit_name(war, move.unit);
  }
}

Value describe(const WarView& war, Action action) {
  const Named move = name_move(war, action);
  Value result = object({{"kind", name_of(kVerbNames, move.verb)},
                         {"label", move_label(war, move)},
                         {"card", card_value(war.rules, move.card)},
                         {"unit", unit_value(move.unit)},
                         {"hex", hex_value(war.rules, move.cell)},
                         {"target", unit_value(move.target)}});
  if (move.target.seat != kNone && !move.target.exists()) result.set("side", move.target.seat);
  if (move.verb == Verb::kLandmark) result.set("level", kLevelNames[move.number]);
  if (move.verb == Verb::kLose) result.set("count", move.number);
  if (move.verb == Verb::kDraw) {
    result.set("troops", move.number).set("tactics", move.tactics);
  }
  if (move.verb == Verb::kDiscard) result.set("cards", cards_value(war.rules, move.cards));
  if (move.verb == Verb::kPenalty) result.set("pile", kPileNames[move.number]);
  return result;
}

}  // namespace tacta::tactica
