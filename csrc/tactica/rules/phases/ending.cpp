// How battles and wars end, and what carries over between battles.
#include <numeric>

#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

namespace {

int team_of(const Rules& rules, SeatSet sides) {
  return sides ? rules.teams[lowest(sides)] : kNone;
}

template <class Test>
SeatSet sides_where(const WarView& war, SeatSet among, Test test) {
  SeatSet found = 0;
  for (Seat seat : each(among)) found |= SeatSet{test(war.sides[seat])} << seat;
  return found;
}

// The one team among `sides` with the highest score; kNone for a tie.
template <class Score>
int leading_team(const Rules& rules, SeatSet sides, Score score) {
  int leader = kNone;
  std::optional<decltype(score(0))> best;
  for (; sides; sides &= rules.enemies[lowest(sides)]) {
    const int team = team_of(rules, sides);
    const auto its_score = score(team);
    if (best && its_score < *best) continue;
    leader = its_score == best ? kNone : team;
    best = its_score;
  }
  return leader;
}

Step end_war(War& war, int team, Reason reason) {
  Progress& now = war.now;
  now.phase = Phase::kOver;
  now.decision = Decision::kNothing;
  now.to_move = now.active = kNobody;
  now.waiting = 0;
  now.winner = static_cast<uint8_t>(team);
  now.reason = reason;
  if (war.facts) war.record({.event = Event::kWarEnded, .amount = team, .reason = reason});
  return Step::kWait;
}

void pay_ransom(War& war, Seat seat) {
  const Walls walls = war.sides[seat].walls;
  const bool paid = count(walls) > war.rules.ransom;
  if (war.facts) war.record({.event = Event::kRansom, .seat = seat, .amount = paid});
  int due = war.rules.ransom;
  for (int wall : each(walls)) {
    if (due-- > 0) war.destroy_wall(seat, wall);
  }
  if (paid) return;
  war.now.in_war &= static_cast<uint8_t>(~bit(seat));
  war.now.standing &= war.now.in_war;
}

// Takes a side's units, markers and spire off the field.
void withdraw(War& war, Seat seat) {
  Side& side = war.sides[seat];
  war.show_into_resupply(seat, war.rules.cards_of(side.field));
  for (int slot : each(side.field)) war.remove({seat, slot}, side.training_resupply);
  war.remove_spire(seat);
  if (!side.marker_count) return;
  std::fill_n(side.effects + kCardPhases, std::exchange(side.marker_count, uint8_t{0}), InEffect{});
  war.find_affected();
}

void gather_cards(War& war, Seat seat) {
  const Rules& rules = war.rules;
  Side& side = war.sides[seat];
  withdraw(war, seat);
  const Cards absent = rules.cards_of(side.captured | side.routed);
  for (Seat observer : each(rules.seats())) {
    Knowledge& known = war.known(observer, seat);
    known = {.kept = known.kept | rules.plus(rules.plus(known.resupply, known.seen), absent)};
  }
  // Dealing a shuffled pile in turn loses a random half of it, rounded up.
  Units dealt = 0;
  for (int due = (count(side.routed) + 1) / 2; due > 0; --due) {
    dealt |= bit(war.random_of(side.routed & ~dealt, war.rng));
  }
  const Units face_down = rules.edition.routed_dealt_face_down ? dealt : 0;
  war.show_into_lost(seat, rules.cards_of(((side.captured & ~rules.crown) | dealt) & ~face_down));
  if (face_down) war.lose_among(seat, rules.cards_of(side.routed), rules.cards_of(face_down));
  side.captured = side.routed = 0;
  side.hand = side.resupply = 0;
  side.pile = rules.minus(rules.deck, side.lost);
  side.training_pile += std::exchange(side.training_resupply, uint8_t{0});
}

void lose_at_random(War& war, Seat seat, int pile, bool deserts = false) {
  const Cards cards = war.sides[seat].pile & war.rules.backs[pile];
  const int kind = war.rules.kind_of_card[war.random_of(cards, war.rng)];
  war.lose_unseen(seat, war.rules.with(0, kind));
  if (war.facts)
    war.record(
        {.event = Event::kPenalty, .seat = seat, .card = kind, .deserts = deserts, .amount = pile});
}

Step prepare_next_battle(War& war, int team) {
  const Rules& rules = war.rules;
  Progress& now = war.now;
  const SeatSet losers = team == kNone ? 0 : now.in_war & ~rules.members[team];
  for (Seat seat : each(rules.seats())) {
    const Side& side = war.sides[seat];
    int deserters = has(losers, seat) ? war.deserters() - count(side.captured & rules.troops) : 0;
    gather_cards(war, seat);
    while (deserters-- > 0 && (side.pile & rules.backs[kTroops]))
      lose_at_random(war, seat, kTroops, true);
  }
  war.reward(team);
  ++now.battle;
  return war.start_battle();
}

Step end_battle(War& war, int team, Reason reason) {
  const Rules& rules = war.rules;
  Progress& now = war.now;
  now.results[now.battle] = static_cast<uint8_t>(team);
  if (war.facts) war.record({.event = Event::kBattleEnded, .amount = team, .reason = reason});
  if (rules.at_most_one_team(now.in_war)) return end_war(war, team, reason);
  const bool last = !war.is_early();
  if (last && team != kNone) return end_war(war, team, reason);
  const bool ransoms =
      reason != Reason::kBothCrowns && (!last || rules.edition.ransom_after_last_battle);
  for (Seat seat : each(ransoms ? now.in_war : 0)) {
    if (war.sides[seat].captured & rules.crown) pay_ransom(war, seat);
  }
  if (rules.at_most_one_team(now.in_war)) {
    return end_war(war, team_of(rules, now.in_war), Reason::kRansom);
  }
  if (!last) return prepare_next_battle(war, team);
  const int leader = leading_team(rules, now.in_war, [&](int its) { return war.wins(its); });
  return end_war(war, leader, leader == kNone ? Reason::kDraw : Reason::kMostWins);
}

// Takes sides out of the battle. If that ends it, this returns what follows.
std::optional<Step> beat(War& war, SeatSet beaten, Reason reason) {
  const Rules& rules = war.rules;
  Progress& now = war.now;
  if (!beaten) return std::nullopt;
  now.standing &= static_cast<uint8_t>(~beaten);
  for (Seat seat : each(war.facts ? beaten : 0)) {
    war.record({.event = Event::kBeaten, .seat = seat, .reason = reason});
  }
  if (rules.at_most_one_team(now.in_war))
    return end_battle(war, team_of(rules, now.in_war), reason);
  if (rules.at_most_one_team(now.standing)) {
    return end_battle(war, team_of(rules, now.standing), reason);
  }
  for (Seat seat : each(beaten)) withdraw(war, seat);
  return std::nullopt;
}

int team_with_enough_points(const WarView& war) {
  return leading_team(war.rules, war.now.standing,
                      [&](int team) { return war.total_points(team) >= war.rules.victory_points; });
}

}  // namespace

// Passes on the victors' landmarks and finds the next Player 1. Two teams are still in the war.
void War::reward(int team) {
  const SeatSet victors = team == kNone ? 0 : rules.members[team] & now.in_war;
  for (Seat seat : each(victors)) {
    if (!sides[seat].landmarks) continue;
    --sides[seat].landmarks;
    ++sides[first_from(now.in_war & ~victors, seat)].landmarks;
  }
  now.first = static_cast<uint8_t>(first_from(victors ? victors : now.in_war, now.first));
}

void War::destroy_wall(Seat seat, int wall) {
  const Cell cell = line(seat).cells[wall];
  sides[seat].walls &= static_cast<uint8_t>(~bit(wall));
  tiles[cell] ^= tile::kWall;
  note_capture();
  if (facts) record({.event = Event::kWallDestroyed, .seat = seat, .cell = cell});
}

// End checks 1 to 5. `overdue` are the sides whose Crown was a hostage before this Resolution.
Step War::judge(SeatSet overdue) {
  const SeatSet razed =
      sides_where(*this, now.in_war, [](const Side& side) { return !side.walls; });
  now.in_war &= static_cast<uint8_t>(~razed);
  if (auto next = beat(*this, razed, Reason::kWalls)) return *next;
  const auto crownless = [&](const Side& side) { return (side.captured & rules.crown) != 0; };
  if (sides_where(*this, now.standing, crownless) == now.standing) {
    return end_battle(*this, kNone, Reason::kBothCrowns);
  }
  if (!rules.points_only) {
    if (auto next = beat(*this, overdue & now.standing, Reason::kCrown)) return *next;
    const SeatSet empty =
        sides_where(*this, now.standing, [](const Side& side) { return !side.field; });
    if (auto next = beat(*this, empty, Reason::kEmptyField)) return *next;
  }
  const int team = rules.victory_points ? team_with_enough_points(*this) : kNone;
  if (team != kNone) return end_battle(*this, team, Reason::kVictoryPoints);
  return to_every_side(Step::kDiscards);
}

// The set of piles that a forfeit by `seat` could cost a card.
uint32_t WarView::penalties(Seat seat) const {
  if (!is_early()) return 0;
  const Side& side = sides[seat];
  return (side.pile & rules.backs[kTroops] ? bit(kTroops) : 0) |
         (side.pile & rules.backs[kTactics] ? bit(kTactics) : 0) |
         (side.training_pile ? bit(kTrainingPile) : 0);
}

Step War::forfeit() {
  if (!penalties(now.active)) {
    return beat(*this, bit(now.active), Reason::kForfeit).value_or(Step::kForfeits);
  }
  now.decision = Decision::kPenalty;
  now.to_move = static_cast<int8_t>(first_from(standing_enemies(now.active), now.active));
  return Step::kWait;
}

Step War::penalise(int pile) {
  if (pile == kTrainingPile) {
    --active().training_pile;
    ++active().training_lost;
    if (facts)
      record({.event = Event::kPenalty, .seat = now.active, .card = kNone, .amount = pile});
  } else {
    lose_at_random(*this, now.active, pile);
  }
  return beat(*this, bit(now.active), Reason::kForfeit).value_or(Step::kForfeits);
}

Claim WarView::claim(int team) const {
  Claim claim;
  for (Seat captor : each(rules.points_only ? 0 : rules.members[team])) {
    for (Seat owner : each(rules.enemies[captor]))
      claim.hostages += count(hostages_held(owner, captor));
  }
  if (rules.quiet_turns || rules.points_only) claim.points = total_points(team);
  return claim;
}

int WarView::leader_by_claim() const {
  return leading_team(rules, now.standing, [&](int team) { return claim(team); });
}

Step War::run_out_of_turns() {
  return end_battle(*this, leader_by_claim(),
                    now.turn == stalemate_turn() ? Reason::kStalemate : Reason::kTurnLimit);
}

int WarView::total_points(int team) const {
  const Points parts = points(team);
  return std::accumulate(parts.begin(), parts.end(), 0);
}

Points WarView::points(int team) const {
  const SeatSet own = rules.members[team], enemies = rules.seats() & ~own;
  Points earned = {};
  for (int index = 0; index < now.landmark_count; ++index) {
    const Point landmark = rules.board.point(now.landmarks[index]);
    earned[kLandmarkPoints] +=
        in_contact_with(own, landmark) && !in_contact_with(enemies, landmark);
  }
  for (Seat enemy : each(enemies)) {
    uint32_t parts = 0;
    for (Seat seat : each(own)) {
      if (sides[enemy].captured & rules.crown && sides[enemy].captor[lowest(rules.crown)] == seat) {
        parts |= bit(kCrownHeld);
      }
      for (int slot :
           each(has(now.standing, enemy) ? at_walls(seat, sides[seat].field, enemy) : 0)) {
        const bool on = line(enemy).on[cell_of({seat, slot})] & sides[enemy].walls;
        parts |= bit((on ? kTroopOnWall : kTroopAtWall) + has(rules.crown, slot));
      }
    }
    for (int part : each(parts)) ++earned[part];
  }
  for (int part = 0; part < kPointsParts; ++part) earned[part] *= rules.points[part];
  return earned;
}

}  // namespace tacta::tactica
