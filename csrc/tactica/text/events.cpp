// Turns the facts of a move into the events that one seat saw.
#include "tactica/rules/phases.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

using std::to_string;

// In the order of Event.
constexpr std::array<std::string_view, 35> kEventNames = {
    "battle_started", "turn_started", "phase_started",  "landmark_placed", "drew",
    "thinned",        "discarded",    "overflowed",     "returned",        "lost",
    "spied",          "countered",    "card_cancelled", "card_resolved",   "combined",
    "weather_ended",  "card_played",  "spire_placed",   "unit_placed",     "summoned",
    "trained",        "sacrificed",   "routed",         "moved",           "retreated",
    "attacked",       "captured",     "rescued",        "swapped",         "wall_destroyed",
    "penalty",        "ransom",       "beaten",         "battle_ended",    "war_ended"};

// In the order of Reason.
constexpr std::array<std::string_view, 11> kReasonTexts = {
    "the walls fell",          "every Crown is a hostage",
    "a Crown was not rescued", "no unit was left",
    "by victory points",       "by forfeit",
    "at the turn limit",       "a ransom went unpaid",
    "by battles won",          "no side won more battles",
    "in a stalemate"};

class Narrator {
 public:
  Narrator(const Rules& rules, Seat viewer, Value path = {})
      : rules_(rules), viewer_(viewer), path_(std::move(path)) {}

  Value event(const Fact& fact) {
    event_ = object({{"type", name_of(kEventNames, fact.event)}});
    who_ = fact.seat == kNobody ? "" : side_name(fact.seat);
    if (fact.seat != kNobody) event_.set("seat", fact.seat);
    const std::string text = fact.slot != kNone                                    ? of_unit(fact)
                             : fact.cards || fact.event == Event::kSpied           ? of_cards(fact)
                             : fact.card != kNone && fact.event != Event::kPenalty ? of_card(fact)
                                                                                   : of_war(fact);
    event_.set("text", text);
    return std::move(event_);
  }

 private:
  std::string at(const char* key, Cell cell) {
    event_.set(key, hex_value(rules_, cell));
    return cell == hex::kNoCell ? "" : rules_.board.name(cell);
  }
  std::string owned(UnitRef unit) const {
    return side_name(unit.seat) + "'s " +
           (unit.exists() ? rules_.kinds[rules_.kind_of_slot[unit.slot]].name : "wall");
  }

  std::string of_unit(const Fact& fact) {
    const UnitRef unit(fact.seat, fact.slot);
    const int kind = rules_.kind_of_slot[fact.slot];
    event_.set("unit", unit.id()).set("card", card_value(rules_, kind));
    const std::string hex = at("hex", fact.cell), name = owned(unit) + " at " + hex;
    switch (fact.event) {
      case Event::kUnitPlaced:
        return owned(unit) + " enters at " + hex;
      case Event::kSummoned:
        return owned(unit) + " rises from the spire at " + hex;
      case Event::kMoved:
        event_.set("path", path_);
        return owned(unit) + " moves from " + hex + " to " + rules_.board.name(fact.other_cell);
      case Event::kRetreated:
        event_.set("path", path_);
        return name + " retreats";
      case Event::kAttacked:
        event_.set("target", unit_value(fact.other))
            .set("damage", fact.amount)
            .set("total", fact.total);
        return name + " deals " + to_string(fact.amount) + " damage to " + owned(fact.other) +
               " at " + at("target_hex", fact.other_cell);
      case Event::kCaptured:
        event_.set("by", fact.other.seat);
        return side_name(fact.other.seat) + " captures " + name;
      case Event::kRescued: {
        const bool returns = rules_.stats[fact.slot].rescued_to_field;
        event_.set("rescuer", fact.other.id()).set("to", returns ? "field" : "resupply");
        return owned(fact.other) + " at " + hex + " rescues the " + rules_.kinds[kind].name;
      }
      case Event::kSwapped:
        event_.set("target", fact.other.id());
        return name + " swaps places with " + owned(fact.other) + " at " +
               at("target_hex", fact.other_cell);
      default:
        return name + " is " + std::string(name_of(kEventNames, fact.event));
    }
  }

  // The faces are given only to those who saw them.
  std::string of_cards(const Fact& fact) {
    const bool seen = fact.seat == viewer_ || fact.event == Event::kReturned ||
                      (fact.event == Event::kLost && !fact.face_down);
    const int troops = count(fact.cards & rules_.backs[kTroops]),
              tactics = count(fact.cards) - troops;
    event_.set("troops", troops).set("tactics", tactics);
    event_.set("cards", cards_value(rules_, seen ? fact.cards : 0));
    const std::string cards = seen       ? card_names(rules_, fact.cards)
                              : !tactics ? counted(troops, "troop")
                              : !troops
                                  ? counted(tactics, "tactic")
                                  : counted(troops, "troop") + " and " + counted(tactics, "tactic");
    switch (fact.event) {
      case Event::kDrew:
        return who_ + " draws " + cards;
      case Event::kDiscarded:
        return who_ + " discards " + cards;
      case Event::kOverflowed:
        return who_ + "'s hand is too full and sheds " + cards;
      case Event::kReturned:
        return who_ + " takes back " + cards;
      case Event::kSpied:
        event_.set("side", fact.other.seat);
        return who_ + " sees " + side_name(fact.other.seat) + "'s hand: " + cards;
      default:
        return who_ + " sends " + cards + " to LOST";
    }
  }

  std::string of_card(const Fact& fact) {
    const std::string& name = rules_.kinds[fact.card].name;
    event_.set("card", card_value(rules_, fact.card));
    switch (fact.event) {
      case Event::kCountered:
        return who_ + " counters with " + name;
      case Event::kCardCancelled:
        return who_ + "'s " + name + " is cancelled";
      case Event::kCardResolved:
        return who_ + "'s " + name + " takes effect";
      case Event::kCombined:
        return who_ + " spends " + card_names(rules_, rules_.kinds[fact.card].combination.cost) +
               " for " + name;
      case Event::kWeatherEnded:
        return "The " + name + " clears";
      case Event::kSpirePlaced:
        return who_ + " builds a spire at " + at("hex", fact.cell);
      default: {
        const UnitRef target = fact.other;
        event_.set("target", unit_value(target));
        event_.set("side", byte_value(target.exists() ? kNone : target.seat));
        const std::string hex = at("hex", fact.cell), played = who_ + " plays " + name;
        if (target.exists()) return played + " on " + owned(target) + " at " + hex;
        return played + (hex.empty() ? " on " + side_name(target.seat) : " at " + hex);
      }
    }
  }

  std::string because(Reason reason) {
    event_.set("reason", name_of(kReasonNames, reason));
    return " (" + std::string(name_of(kReasonTexts, reason)) + ")";
  }

  std::string result(const Fact& fact, const std::string& of) {
    const SeatSet winners = fact.amount == kNone ? 0 : rules_.members[fact.amount];
    event_.set("winners", seats_value(winners));
    std::string names;
    for (Seat seat : each(winners)) names += (names.empty() ? "" : " and ") + side_name(seat);
    if (!winners) return "Nobody wins " + of + because(fact.reason);
    return names + (several(winners) ? " win " : " wins ") + of + because(fact.reason);
  }

  std::string of_war(const Fact& fact) {
    const Progress& then = fact.then;
    const std::string battle = to_string(then.battle + 1);
    switch (fact.event) {
      case Event::kLandmarkPlaced:
        event_.set("level", kLevelNames[fact.amount]);
        return who_ + " places a " + std::string(kLevelNames[fact.amount]) + " landmark at " +
               at("hex", fact.cell);
      case Event::kWallDestroyed:
        return who_ + " loses the wall at " + at("hex", fact.cell);
      case Event::kPenalty: {
        const int card = fact.seat == viewer_ ? fact.card : kNone;
        event_.set("pile", kPileNames[fact.amount]).set("card", card_value(rules_, card));
        if (fact.deserts)
          return who_ + "'s " + (card == kNone ? "troop" : rules_.kinds[card].name) + " deserts";
        return who_ + " loses " + (card == kNone ? "a card" : rules_.kinds[card].name) +
               " from the " + std::string(kPileNames[fact.amount]) + " pile";
      }
      case Event::kRansom:
        event_.set("paid", fact.amount != 0);
        return who_ + (fact.amount ? " pays" : " cannot pay") + " the Crown's ransom";
      case Event::kBeaten:
        return who_ + " is beaten" + because(fact.reason);
      case Event::kBattleEnded:
        event_.set("battle", then.battle + 1);
        return result(fact, "Battle " + battle);
      case Event::kWarEnded:
        return result(fact, "the war");
      default:
        break;
    }
    const std::string phase(name_of(kPhaseNames, then.phase));
    event_.set("battle", then.battle + 1).set("turn", then.turn).set("phase", phase);
    event_.set("first", then.first);
    if (fact.event == Event::kPhaseStarted) return "The " + phase + " phase begins";
    return (fact.event == Event::kBattleStarted ? "Battle " + battle
                                                : "Turn " + to_string(then.turn)) +
           " begins, with " + side_name(then.first) + " as Player 1";
  }

  const Rules& rules_;
  Seat viewer_;
  Value path_;
  Value event_;
  std::string who_;
};

Value move_event(const WarView& war, Action action, Seat viewer) {
  const Decision decision = war.now.decision;
  const Seat mover = war.now.to_move;
  const bool secret =
      mover != viewer && (decision == Decision::kThinCount || decision == Decision::kDraw ||
                          decision == Decision::kDiscard);
  Value event = object({{"type", secret ? "secret_move" : "move"},
                        {"seat", mover},
                        {"decision", name_of(kDecisionNames, decision)}});
  if (secret) return std::move(event.set("text", side_name(mover) + " chooses in secret"));
  const Named move = name_move(war, action);
  event.set("kind", name_of(kVerbNames, move.verb)).set("action", action);
  event.set("notation", notation(war, action));
  return std::move(event.set("text", side_name(mover) + ": " + move_label(war, move)));
}

Value path_taken(const WarView& war, Action action) {
  if (war.now.decision != Decision::kDestination || action == kStay) return {};
  const Reach reach = war.destinations();
  if (action == kRetreat) return path_value(war, reach, cheapest_exit(reach));
  const Point end = war.rules.board.point(war.rules.meanings[action].index);
  return path_value(war, reach, hex::window_index(end - reach.start));
}

}  // namespace

std::string_view event_name(Event event) { return name_of(kEventNames, event); }

void narrate_start(const WarView& war, Seat seat, List& events) {
  const Progress& now = war.now;
  Fact fact = {.event = now.phase == Phase::kSetup ? Event::kBattleStarted : Event::kPhaseStarted,
               .then = now};
  if (now.phase == Phase::kOver) {
    fact = {.event = Event::kWarEnded, .amount = now.winner, .reason = now.reason};
  }
  events.push_back(Narrator(war.rules, seat).event(fact));
}

void narrate(War war, Action action, Seat seat, List& events) {
  events.push_back(move_event(war, action, seat));
  Narrator narrator(war.rules, seat, path_taken(war, action));
  for (const Fact& fact : apply_and_record(war, action)) events.push_back(narrator.event(fact));
}

}  // namespace tacta::tactica
