// Reads the stage of the war and its decision from a position. read_sides.cpp reads the sides.
#include "tactica/position/position.hpp"
#include "tactica/position/reader.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

using D = Decision;

// The decisions that a phase can hold, its default first.
std::vector<Decision> decisions_of(Phase phase) {
  switch (phase) {
    case Phase::kSetup:
      return {D::kLandmark, D::kThin, D::kThinCount, D::kDraw};
    case Phase::kBarracks:
      return {D::kCombine, D::kPlace, D::kTarget, D::kDestination, D::kFollow};
    case Phase::kRecruitment:
      return {D::kDraw};
    case Phase::kMustering:
      return {D::kMuster, D::kPlace, D::kTarget, D::kCounter};
    case Phase::kMovement:
      return {D::kMovement, D::kPlace, D::kTarget, D::kCounter, D::kDestination, D::kFollow};
    case Phase::kCombat:
      return {D::kCombat, D::kPlace, D::kTarget, D::kCounter, D::kAttack};
    default:
      return {D::kDiscard, D::kEscort, D::kForfeit, D::kPenalty};
  }
}

// The members of `seats` in ascending order from `start`, or the reverse of that.
std::vector<Seat> order_of(const WarView& war, SeatSet seats, Seat start, bool reversed) {
  std::vector<Seat> order;
  for (int on = 0; on < war.rules.players; ++on) {
    const Seat seat = war.rules.seat_after(start, on);
    if (has(seats, seat)) order.push_back(seat);
  }
  if (reversed) std::ranges::reverse(order);
  return order;
}

uint8_t those_after(const std::vector<Seat>& order, Seat seat) {
  SeatSet later = 0;
  for (auto it = order.rbegin(); *it != seat; ++it) later |= bit(*it);
  return static_cast<uint8_t>(later);
}

uint8_t read_byte(const Reader& number, int fallback, int lowest, int highest) {
  return static_cast<uint8_t>(number.integer_or(fallback, lowest, highest));
}

}  // namespace

void read_position(War blank, const Reader& position) { PositionReader(blank, position).read(); }

void PositionReader::read() {
  if (!position_["version"].absent()) check_format_version(position_, kCardSetVersion);
  position_.only({"version", "options", "card_set", "battle", "turn", "results", "first", "phase",
                  "decision", "active", "to_move", "actions_left", "landmarks", "weather",
                  "pending", "outcome", "sides", "last_capture"});
  sides_ = position_["sides"].items(rules_.players, rules_.players);
  for (const Reader& side : sides_) {
    side.only({"units",      "hand",      "pile",    "resupply", "lost",        "captured",
               "routed",     "retreated", "played",  "effects",  "tactic_used", "walls",
               "training",   "landmarks", "spire",   "beaten",   "chosen",      "escort",
               "shown_lost", "knowledge", "undrawn", "markers"});
  }
  const auto for_sides = [&](void (PositionReader::*read_part)(Seat)) {
    for (Seat seat : each(rules_.seats())) (this->*read_part)(seat);
  };
  read_stage();
  for_sides(&PositionReader::read_walls);
  read_standing();
  read_turn();
  read_movers();
  war_.draw_tiles(war_.tiles);
  read_landmarks();
  for_sides(&PositionReader::read_units);
  for_sides(&PositionReader::read_spire);
  war_.draw_tiles(war_.tiles);
  for_sides(&PositionReader::read_effects);
  for_sides(&PositionReader::read_markers);
  war_.find_affected();
  if (now_.phase == Phase::kMovement) now_.locked = war_.held_units(now_.active);
  if (now_.phase == Phase::kCombat) now_.attackers = war_.attackers(now_.active);
  read_pending();
  for (const auto& [slot, target] : attacks_) read_attack(slot, target);
  for_sides(&PositionReader::read_knowledge);
  for_sides(&PositionReader::read_heaps);
  for_sides(&PositionReader::read_chosen);
  for_sides(&PositionReader::read_escort);
  for_sides(&PositionReader::check_knowledge);
  Action actions[kMaxActions];
  require(now_.phase == Phase::kOver || legal_actions(war_, actions), position_["decision"],
          "this decision would have no legal move");
}

void PositionReader::read_stage() {
  const Reader phase = position_["phase"], decision = position_["decision"];
  now_.phase = static_cast<Phase>(
      phase.choice_or(static_cast<int>(Phase::kMustering), as_names(kPhaseNames)));
  require(now_.phase != Phase::kBarracks || rules_.advanced, phase,
          "only the advanced game has this phase");
  const bool over = now_.phase == Phase::kOver;
  now_.battle = read_byte(position_["battle"], 1, 1, rules_.battles) - 1;
  const int last_team = *std::ranges::max_element(rules_.teams);
  if (!position_["results"].absent()) {
    int battle = 0;
    for (const Reader& result :
         position_["results"].items(now_.battle + over, now_.battle + over)) {
      now_.results[battle++] = read_byte(result, kNone, 0, last_team);
    }
  }
  const Reader outcome = position_["outcome"];
  require(over != outcome.absent(), outcome, "expected an outcome exactly if the phase is over");
  if (over) {
    outcome.only({"team", "reason"});
    now_.winner = read_byte(outcome["team"], kNone, 0, last_team);
    now_.reason = static_cast<Reason>(outcome["reason"].choice(as_names(kReasonNames)));
    require(now_.reason != Reason::kBothCrowns, outcome["reason"], "this ends a battle, not a war");
    for (const char* key : {"decision", "active", "to_move"}) {
      require(position_[key].absent(), position_[key], "a finished war has none");
    }
    return;
  }
  const std::vector<Decision> allowed = decisions_of(now_.phase);
  Reader::Names names;
  for (Decision each_one : allowed) names.push_back(name_of(kDecisionNames, each_one));
  now_.decision = allowed[decision.choice_or(0, names)];
  const bool thins = now_.decision == D::kThin || now_.decision == D::kThinCount;
  const bool forfeits = now_.decision == D::kForfeit || now_.decision == D::kPenalty;
  require((rules_.thinning || !thins) && (rules_.forfeit || !forfeits), decision,
          "the options leave this decision out");
}

void PositionReader::read_standing() {
  now_.in_war = static_cast<uint8_t>(rules_.seats());
  now_.first = static_cast<uint8_t>(rules_.first.value_or(0));
  for (Seat seat : each(rules_.seats()))
    war_.sides[seat].landmarks = static_cast<uint8_t>(rules_.landmarks);
  for (int battle = 0; battle < now_.battle; ++battle) war_.reward(now_.results[battle]);
  now_.first = read_byte(position_["first"], now_.first, 0, rules_.players - 1);

  int landmarks = 0;
  for (Seat seat : each(rules_.seats())) {
    Side& side = war_.sides[seat];
    const bool beaten = sides_[seat]["beaten"].boolean_or(false);
    require(!beaten || now_.phase != Phase::kSetup, sides_[seat]["beaten"],
            "nobody is beaten during set-up");
    if (!side.walls) now_.in_war &= static_cast<uint8_t>(~bit(seat));
    if (side.walls && !beaten) now_.standing |= static_cast<uint8_t>(bit(seat));
    war_.count_streaks(seat);
    side.landmarks =
        read_byte(sides_[seat]["landmarks"], side.landmarks, 0, rules_.players * rules_.landmarks);
    landmarks += side.landmarks;
  }
  require(landmarks <= rules_.players * rules_.landmarks, position_["sides"],
          "the sides own more landmarks than the game has");
  require(now_.phase == Phase::kOver || !rules_.at_most_one_team(now_.standing), position_["sides"],
          "a battle needs two teams that have walls and are not beaten");
}

void PositionReader::read_turn() {
  const bool setting_up = now_.phase == Phase::kSetup;
  now_.turn = setting_up ? read_byte(position_["turn"], 0, 0, 0)
                         : read_byte(position_["turn"], 1, 1, rules_.turn_limit);
  // Without that rule it is not kept, so that a position can be given to any card set.
  const int earliest = rules_.quiet_turns ? std::max(0, now_.turn - rules_.quiet_turns) : 0;
  const uint8_t last_capture =
      read_byte(position_["last_capture"], std::max(0, now_.turn - 1), earliest, now_.turn);
  now_.last_capture = rules_.quiet_turns ? last_capture : 0;
  const Reader weather = position_["weather"];
  if (weather.absent()) return;
  weather.only({"card", "turns"});
  const int kind = read_kind(weather["card"]);
  require(
      has(rules_.combinations, kind) && rules_.kinds[kind].combination.is_weather() && !setting_up,
      weather["card"], "expected a weather, in a turn of the advanced game");
  const int turns = rules_.kinds[kind].combination.turns;
  now_.weather = static_cast<uint8_t>(kind);
  now_.weather_turns = read_byte(weather["turns"], turns, 1, turns);
}

void PositionReader::read_movers() {
  const Decision decision = now_.decision;
  int actions = 0;
  if (now_.phase != Phase::kOver) {
    const bool by_seat = decision == D::kThin || decision == D::kThinCount ||
                         decision == D::kDraw || decision == D::kEscort || decision == D::kDiscard;
    const std::vector<Seat> order =
        order_of(war_, now_.standing, by_seat ? 0 : now_.first, decision == D::kLandmark);
    const bool responds = decision == D::kCounter || decision == D::kPenalty;
    const Reader to_move = position_["to_move"];
    const Reader named = position_["active"].absent() && !responds ? to_move : position_["active"];
    const Seat active = named.integer_or(order[0], 0, rules_.players - 1);
    require(has(now_.standing, active), named, "this side is out of the battle");
    now_.active = static_cast<int8_t>(active);
    now_.waiting = those_after(order, active);
    const Seat mover = responds ? first_from(war_.standing_enemies(active), active) : active;
    now_.to_move = static_cast<int8_t>(to_move.integer_or(mover, 0, rules_.players - 1));
    require(decision == D::kCounter || now_.to_move == mover, to_move,
            "this decision is another side's");
    if (now_.phase == Phase::kMustering) actions = war_.mustering_actions(active);
    if (now_.phase == Phase::kMovement) actions = rules_.movement_actions;
  }
  now_.actions_left = read_byte(position_["actions_left"], actions, 0, actions);
}

void PositionReader::read_landmarks() {
  for (const Reader& item : position_["landmarks"].items(0, rules_.players * rules_.landmarks)) {
    item.only({"hex", "level"});
    const Cell cell = read_unused_hex(item["hex"], tile::kWall | tile::kObstacle);
    war_.tiles[cell] |= tile::kObstacle;
    now_.low_landmarks |= static_cast<uint32_t>(item["level"].choice({"high", "low"}))
                          << now_.landmark_count;
    now_.landmarks[now_.landmark_count++] = static_cast<uint16_t>(cell);
  }
}

void PositionReader::read_pending() {
  const Reader pending = position_["pending"];
  switch (now_.decision) {
    case D::kLandmark:
      return read_landmarks_due(pending.only({"landmarks"}));
    case D::kThinCount:
      now_.pending.card = static_cast<uint8_t>(read_kind(pending.only({"card"})["card"]));
      return require(now_.pending.card < rules_.deck_kinds, pending["card"],
                     "expected a card of the deck");
    case D::kPlace:
      return read_placing(pending);
    case D::kTarget:
      read_card_in_play(pending.only({"card"}));
      return require(war_.use_of(now_.pending.card).aim != Aim::kWallHex, pending["card"],
                     "this card is placed, not aimed");
    case D::kCounter:
      return read_chain(pending);
    case D::kDestination:
    case D::kFollow:
      return read_ride(pending);
    case D::kAttack:
      now_.pending.unit = {now_.active,
                           read_own_unit(pending.only({"unit"})["unit"], now_.attackers,
                                         "expected an own unit that can attack")};
      return;
    default:
      pending.only({});
  }
}

void PositionReader::read_landmarks_due(const Reader& pending) {
  const int owned = war_.active().landmarks;
  require(owned > 0, position_["active"], "this side has no landmark to place");
  now_.pending.landmarks = read_byte(pending["landmarks"], owned, 1, owned);
  int total = now_.landmark_count + now_.pending.landmarks;
  for (Seat seat : each(now_.waiting)) total += war_.sides[seat].landmarks;
  require(total <= rules_.players * rules_.landmarks, position_["landmarks"],
          "with those still to be placed, there are more landmarks than the game has");
}

void PositionReader::read_placing(const Reader& pending) {
  const Side& side = war_.active();
  if (now_.phase == Phase::kMovement || now_.phase == Phase::kCombat) {
    pending.only({"card", "unit", "rescued"});
    const int slot =
        pending["rescued"].integer(100 * now_.active, 100 * now_.active + rules_.slots - 1) % 100;
    require(has(side.captured, slot) && rules_.stats[slot].rescued_to_field, pending["rescued"],
            "expected a hostage that returns to the field");
    now_.pending.rescued = static_cast<uint8_t>(slot);
    now_.pending.card = rules_.kind_of_slot[slot];
    require(pending["card"].absent() || read_kind(pending["card"]) == now_.pending.card,
            pending["card"], "expected the rescued card");
    const Units there = war_.at_walls(now_.active, side.field, side.captor[slot]);
    now_.pending.unit = {
        now_.active,
        read_own_unit(pending["unit"], there, "expected an own unit at a wall of the captor")};
    return;
  }
  const Reader card = pending.only({"card"})["card"];
  const int kind = read_kind(card);
  now_.pending.card = static_cast<uint8_t>(kind);
  if (now_.phase == Phase::kBarracks) {
    require(has(rules_.combinations, kind) && rules_.kinds[kind].slots && war_.may_bring(kind),
            card, "expected a combination whose spire or creature this side can place");
  } else if (rules_.kinds[kind].type == Type::kTroop) {
    require(now_.actions_left, position_["actions_left"], "placing a troop takes an action");
    require(rules_.kinds[kind].copies, card, "the deck has no such card");
    claim(now_.active, rules_.with(0, kind), card);
  } else {
    read_card_in_play(pending);
    require(war_.use_of(kind).aim == Aim::kWallHex, card, "this card is not placed");
  }
}

void PositionReader::read_card_in_play(const Reader& pending) {
  const int kind = read_kind(pending["card"]);
  now_.pending.card = static_cast<uint8_t>(kind);
  if (now_.phase == Phase::kBarracks) {
    return require(has(rules_.combinations, kind) && war_.use_of(kind).exists(), pending["card"],
                   "expected a combination that has a target");
  }
  require(war_.active().played & rules_.kinds[kind].copies & rules_.usable[card_phase(now_.phase)],
          pending["card"],
          "expected a card of the active side's `played` with a use in this phase");
  require(war_.active().effects[card_phase(now_.phase)].card == kNone, pending["card"],
          "this side already has a card in effect from this phase");
  now_.tactic_used = true;
}

void PositionReader::read_chain(const Reader& pending) {
  Pending& chain = now_.pending;
  read_card_in_play(pending);
  const Use& use = war_.use_of(chain.card);
  const char* key = use.aim == Aim::kWallHex ? "hex" : use.aim == Aim::kEnemySide ? "side" : "unit";
  const Reader target = pending.only({"card", key, "counters", "last_seat", "last_card"})[key];
  bool valid;
  if (use.aim == Aim::kWallHex) {
    chain.cell = static_cast<uint16_t>(read_hex(rules_, target));
    valid = war_.is_wall_hex(chain.cell, now_.active);
  } else {
    chain.unit = use.aim == Aim::kEnemySide ? UnitRef(read_enemy(now_.active, target), kNone)
                                            : read_unit(war_, target);
    valid = has(war_.target_sides(use, now_.active), chain.unit.seat) &&
            (!chain.unit.exists() || has(war_.card_targets(use, chain.unit.seat), chain.unit.slot));
  }
  require(valid, target, "the card cannot have this target");

  chain.counters = read_byte(pending["counters"], 0, 0, rules_.players * rules_.hand);
  chain.last_seat = read_byte(pending["last_seat"], now_.active, 0, rules_.players - 1);
  const Reader last = pending["last_card"];
  chain.last_card = last.absent() ? chain.card : static_cast<uint8_t>(read_kind(last));
  require(chain.counters || (chain.last_seat == now_.active && chain.last_card == chain.card),
          pending, "without counters, the last card is the first");
  require(war_.sides[chain.last_seat].played & rules_.kinds[chain.last_card].copies, last,
          "expected a card of that side's `played`");
  const SeatSet enemies = war_.standing_enemies(chain.last_seat);
  if (position_["to_move"].absent())
    now_.to_move = static_cast<int8_t>(first_from(enemies, chain.last_seat));
  require(has(enemies, now_.to_move), position_["to_move"],
          "expected an enemy of the last card's player");
  chain.responders = those_after(order_of(war_, enemies, chain.last_seat, false), now_.to_move);
}

void PositionReader::read_ride(const Reader& pending) {
  Pending& ride = now_.pending;
  const Side& side = war_.active();
  const Units unlocked = side.field & ~war_.locked_now();
  const bool follows = now_.decision == D::kFollow;
  if (!follows && pending["leader"].absent()) {
    ride.unit = {now_.active, read_own_unit(pending.only({"unit"})["unit"], war_.movers(),
                                            "expected an own unit that can move")};
    return;
  }
  pending.only(follows ? Reader::Names{"leader", "followers", "riders", "displaced"}
                       : Reader::Names{"unit", "leader", "followers", "riders", "displaced"});
  const Units leaders = war_.does(war_.ride(), Effect::kRide) ? bit(war_.ride().target.slot) : 0;
  ride.leader = static_cast<uint8_t>(
      read_own_unit(pending["leader"], leaders, "expected the target of a ride that is in effect"));
  if (!follows) {
    ride.unit = {now_.active, read_own_unit(pending["unit"], unlocked,
                                            "expected an own unit that is not locked")};
  }
  const Units others = unlocked & ~bit(ride.leader) & ~(follows ? 0 : bit(ride.unit.slot));
  for (const Reader& follower : pending["followers"].items(follows, 6)) {
    ride.followers |=
        bit(read_own_unit(follower, others, "expected another own unit that is not locked"));
  }
  for (const char* key : {"riders", "displaced"})
    require_edition(rules_.edition.riders_pass_each_other, pending[key]);
  if (rules_.edition.riders_pass_each_other) read_riders(pending);
}

void PositionReader::read_riders(const Reader& pending) {
  Pending& ride = now_.pending;
  const Side& side = war_.active();
  const bool started = ride.unit.slot != ride.leader;
  const Units waiting = ride.followers | (started && ride.unit.exists() ? bit(ride.unit.slot) : 0);
  ride.riders = waiting | bit(ride.leader);
  for (const Reader& rider : pending["riders"].items(0, 7)) {
    ride.riders |=
        bit(read_own_unit(rider, started ? side.field : ride.riders,
                          "expected an own unit: before the leader has moved, it or a follower"));
  }
  if (pending["displaced"].absent()) return;
  const Units near = side.places.within(waiting, side.places[ride.leader], hex::kWindowRadius);
  ride.displaced = static_cast<uint8_t>(
      read_own_unit(pending["displaced"], started ? near : 0,
                    "expected a follower that has yet to move, on the hex that the leader left"));
}

}  // namespace tacta::tactica
