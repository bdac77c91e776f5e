#include "tactica/ai/network/inputs.hpp"

#include <cmath>

#include "tactica/rules/phases.hpp"

namespace tacta::tactica {
namespace {

// The tactics card that has been played, and has yet to take effect.
Cards card_in_play(const WarView& war) {
  const int kind = war.now.pending.card;
  const bool is_played = war.now.phase != Phase::kSetup && kind != kNone;
  return is_played ? war.rules.kinds[kind].copies & war.rules.firsts : 0;
}

// -1 unless it is a combination with an effect.
int combination_effect(const Rules& rules, int kind) {
  const bool is_one = kind != kNone && rules.kinds[kind].type == Type::kCombination;
  return is_one ? effect_number(rules.kinds[kind].uses[0]) : -1;
}

// The effect `also` counts once more.
template <int Size>
void add_by_effect(const Yardsticks& yardsticks, Cards cards, Row<Size>& row, int also = -1) {
  for (int effect = 0; effect < kEffects; ++effect)
    row.add(count(cards & yardsticks.by_effect[effect]) + (effect == also));
}

}  // namespace

Inputs::Inputs(const WarView& war, const Yardsticks& yardsticks)
    : war_(war), yardsticks_(yardsticks) {
  for (int team = 0; team < kMaxSeats && war.rules.members[team]; ++team)
    claims_[team] = war.claim(team);
}

void Inputs::write_war(int16_t* cells) const {
  const Rules& rules = war_.rules;
  const Progress& now = war_.now;
  Row<kWarInputs> row;
  row.add_one_of(static_cast<int>(Phase::kOver), static_cast<int>(now.phase));
  row.add_one_of(static_cast<int>(Decision::kNothing), static_cast<int>(now.decision));
  row.add_one_of(kBattles, rules.battles - 1 - now.battle);
  const int turns_left = war_.last_turn() - now.turn;
  row.add(ratio(now.turn, rules.turn_limit), now.turn <= 1, ratio(now.turn, 6, 1),
          ratio(3, 3 + turns_left));
  const Seat enemy = lowest(rules.enemies[0]);
  row.add(hex::steps_between(war_.line(0).middle, war_.line(enemy).middle) / 8.0f,
          rules.mustering[now.battle] / 2.0f, war_.order_is_fixed());
  row.add(rules.advanced, rules.victory_points > 0, rules.forfeit, rules.edition.short_draws);
  const Combination weather =
      now.weather == kNone ? Combination{} : rules.kinds[now.weather].combination;
  row.add(weather.range / 2.0f, weather.mov, now.weather == kNone ? 0 : now.weather_turns / 2.0f);
  row.add((count(rules.enemies[0]) - 1) / 2.0f, count(rules.members[0]) - 1,
          (count(now.standing) - 2) / 2.0f);
  row.add(yardsticks_.per_hits / yardsticks_.per_off, rules.wall_def * yardsticks_.per_off / 2,
          1 / yardsticks_.per_army / 16);
  const Bonus high = rules.terrain[kHigh], low = rules.terrain[kLow];
  row.add(war_.deserters() * yardsticks_.per_army * 3,
          (high.off + high.def - low.off - low.def) * yardsticks_.per_hits);
  row.add(rules.quiet_turns > 0, ratio(rules.quiet_turns, 8, 3), turns_left == 0, rules.points_only,
          (yardsticks_.mean_range - 1.5f) / 2, (rules.movement_actions - 3) / 3.0f);
  for (const Bonus morale : {rules.victor[1], rules.victor[2]})
    row.add(war_.is_early() *
            (morale.off * yardsticks_.per_off + morale.def * yardsticks_.per_hits));
  row.write(cells);
}

void Inputs::add_turn(Seat seat, Row<kSideInputs>& row) const {
  const Rules& rules = war_.rules;
  const Progress& now = war_.now;
  const Side& side = war_.sides[seat];
  const bool is_active = now.active == seat;
  const float place = ratio(rules.seats_on(now.first, seat), rules.players - 1);
  row.add(has(now.in_war, seat), has(now.standing, seat), now.to_move == seat, is_active, place,
          war_.order_is_fixed() * (2 * place - 1));
  int mustering = 0;
  if (is_active && now.phase == Phase::kMustering) {
    mustering = now.actions_left;
  } else if (has_yet_to_end(war_, Phase::kMustering, seat)) {
    mustering = now.turn == 0 ? rules.mustering[now.battle] + war_.extra_mustering(seat)
                : now.phase == Phase::kResolution ? rules.mustering[now.battle]
                                                  : war_.mustering_actions(seat);
  }
  row.add(mustering / 4.0f, moves_left(war_, seat) / 3.0f,
          has_yet_to_end(war_, Phase::kCombat, seat), is_active && now.tactic_used);
  const Bonus consolation = rules.loser[side.losing_streak];
  row.add(war_.wins(rules.teams[seat]), side.losing_streak,
          consolation.off * yardsticks_.per_hits * 2, consolation.def * yardsticks_.per_off * 2);
  const bool stands = is_active && now.pending.counters % 2 == 0;
  add_by_effect(yardsticks_, stands ? card_in_play(war_) : 0, row,
                stands ? combination_effect(rules, now.pending.card) : -1);
  row.add(is_active ? yardsticks_.worth_of_cards(card_in_play(war_)) : 0,
          is_active ? count(now.pending.followers) / 2.0f : 0);
}

// A secret choice counts as if it had taken effect.
void Inputs::add_cards(Seat seat, Row<kSideInputs>& row) const {
  const Rules& rules = war_.rules;
  const Side& side = war_.sides[seat];
  const Yardsticks& measure = yardsticks_;
  const Cards troops = rules.backs[kTroops], tactics = rules.backs[kTactics];
  const Cards thinned = war_.now.phase == Phase::kSetup ? side.chosen : 0;
  const Cards discarded = side.chosen ^ thinned;
  const Cards hand = rules.minus(side.hand, discarded), pile = rules.minus(side.pile, thinned);
  const Cards lost = rules.plus(side.lost, thinned);
  const bool has_named_draw = war_.now.decision == Decision::kDraw && side.has_chosen;
  const int troops_due = has_named_draw ? side.chosen_troops : 0;
  const int tactics_due = has_named_draw ? war_.cards_due(seat) - side.undrawn - troops_due : 0;

  const float in_pile = measure.worth_of_cards(pile & troops);
  const float due = troops_due * ratio(in_pile, count(pile & troops));
  const float in_hand = measure.worth_of_cards(hand & troops) + due;
  const int troops_held = count(hand & troops) + troops_due;
  const int tactics_held = count(hand & tactics) + tactics_due;
  row.add(in_hand / 3, troops_held / 3.0f, troops_held == 0, count(hand & measure.ranged) / 2.0f,
          tactics_held / 3.0f, (rules.hand - troops_held - tactics_held) / 3.0f);
  const float afield = measure.worth_of_units(side.field);
  const float hostages = measure.worth_of_units(side.captured & rules.troops);
  const float routed = measure.worth_of_units(side.routed);
  const float retreated = measure.worth_of_units(side.retreated);
  const float gone = measure.worth_of_cards(lost & troops) + hostages + routed / 2;
  const float in_battle = afield + in_hand + in_pile - due + retreated;
  const float scale = 2 * measure.per_army;
  row.add((in_pile - due) * scale, ratio(count(pile & measure.ranged), count(pile & troops)),
          in_battle * scale, std::sqrt(in_battle * scale), gone * scale,
          gone * gone * scale * measure.per_army, count(lost & measure.ranged) * scale);
  row.add(hostages * scale, count(side.captured) / 4.0f, routed / 2, retreated / 2, afield / 6,
          !side.field, count(side.field) == 1, in_battle == 0);

  add_by_effect(measure, hand, row);
  for (Cards copies : measure.by_effect) row.add(ratio(count(pile & copies), count(copies)));
  row.add(count(hand & measure.counters) / 2.0f,
          ratio(count(pile & tactics) - tactics_due, count(tactics)),
          ratio(count(lost & tactics), count(tactics)) * 2, (lost & measure.crown) != 0);
  row.add(side.training_pile / 8.0f, ratio(side.training_lost, rules.training_cards));
  bool can_summon = false, can_call_weather = false;
  for (int kind : each(rules.advanced ? rules.combinations : 0)) {
    (rules.kinds[kind].slots ? can_summon : can_call_weather) |=
        !(rules.kinds[kind].combination.cost & ~hand);
  }
  row.add(can_summon, can_call_weather);
}

void Inputs::add_works(Seat seat, Row<kSideInputs>& row) const {
  const Rules& rules = war_.rules;
  const Side& side = war_.sides[seat];
  int walls = 0, worst = 0;
  for (int wall : each(side.walls)) {
    const bool stands = side.wall_damage[wall] <= rules.wall_def;
    walls += stands;
    worst = std::max(worst, stands * side.wall_damage[wall]);
  }
  row.add(ratio(walls, rules.walls), ratio(1, 1 + walls) * 2, walls <= rules.ransom,
          ratio(worst, rules.wall_def + 1), count(war_.wall_hexes(seat)) / 12.0f);
  float crowding = 0;
  for (Cell landmark : std::span(war_.now.landmarks, war_.now.landmark_count)) {
    crowding += ratio(1, hex::steps_between(rules.board.point(landmark), war_.line(seat).middle));
  }
  row.add(side.landmarks / 3.0f, crowding / 2);
  const Units creatures = ~rules.troops & ~rules.crown;
  row.add((side.field & rules.crown) != 0, (side.captured & rules.crown) != 0,
          (side.captured & creatures) != 0);
  const bool has_spire = side.spire != kNone;
  row.add(
      has_spire,
      has_spire ? ratio(side.sacrifices, rules.kinds[side.spire].combination.sacrifices) * 2 : 0);
  const int points = rules.victory_points ? war_.total_points(rules.teams[seat]) : 0;
  const float share = ratio(points, rules.victory_points, 1);
  row.add(share, share * share, share == 1);
}

// How the battle stands if its turns run out, and what losing it would cost.
void Inputs::add_stakes(Seat seat, Row<kSideInputs>& row) const {
  const Rules& rules = war_.rules;
  const Claim own = claims_[rules.teams[seat]];
  Claim rival;
  for (Seat enemy : each(war_.standing_enemies(seat)))
    rival = std::max(rival, claims_[rules.teams[enemy]]);
  const int lead = (own > rival) - (own < rival);
  row.add(lead, lead * ratio(2, 2 + war_.last_turn() - war_.now.turn),
          std::clamp(own.hostages - rival.hostages, -4, 4) / 2.0f,
          std::clamp(own.points - rival.points, -4, 4) / 2.0f);
  const int due = war_.deserters();
  const int deserters = std::max(0, due - count(war_.sides[seat].captured & rules.troops));
  row.add(deserters * yardsticks_.per_army * 4, due && !deserters, ratio(deserters, 3, 1));
  row.add(war_.morale(seat).off * yardsticks_.per_off * 2,
          war_.morale(seat).def * yardsticks_.per_hits * 2);
}

void Inputs::write_side(Seat seat, int16_t* cells) const {
  Row<kSideInputs> row;
  add_turn(seat, row);
  add_cards(seat, row);
  add_works(seat, row);
  // In the last battle, the two goals are one.
  row.add(yardsticks_.goal == search::Goal::kBattles && war_.is_early());
  add_stakes(seat, row);
  row.write(cells);
}

void Inputs::write_move(Action action, int16_t* cells) const {
  const Named move = name_move(war_, action);
  write_subject(subject_of(move), cells);
  write_deed(action, move, cells + kUnitInputs);
}

Subject Inputs::subject_of(const Named& move) const {
  const Progress& now = war_.now;
  const bool has_target = is_afield(war_, move.target);
  if (has_target || (is_afield(war_, move.unit) && move.verb != Verb::kAttack)) {
    const UnitRef unit = has_target ? move.target : move.unit;
    const bool moves = now.decision == Decision::kDestination && now.pending.leader == kNone;
    return {unit, moves ? Subject::As::kMoved : Subject::As::kItIs,
            move.verb == Verb::kMove ? move.cell : war_.cell_of(unit)};
  }
  if (move.verb != Verb::kPlace && move.verb != Verb::kLandmark) return {};
  const Units slots = move.card == kNone ? 0 : war_.rules.kinds[move.card].slots;
  return {{now.to_move, slots ? lowest(slots) : 0}, Subject::As::kRecruit, move.cell};
}

void Inputs::write_subject(const Subject& subject, int16_t* cells) const {
  if (!subject.unit.exists()) {
    std::fill_n(cells, kUnitInputs, int16_t{0});
    return;
  }
  const Field& units = field();
  const bool is_new = subject.as == Subject::As::kRecruit;
  Piece piece = is_new ? units.recruit(subject.unit) : *units.find(subject.unit);
  piece.mobile &= subject.as != Subject::As::kMoved;
  units.write(piece, war_.rules.board.point(subject.cell), cells);
}

void Inputs::write_deed(Action action, const Named& move, int16_t* cells) const {
  const Rules& rules = war_.rules;
  const Progress& now = war_.now;
  const Kind* const kind = move.card == kNone ? nullptr : &rules.kinds[move.card];
  Row<kMoveInputs - kUnitInputs> row;
  row.add_one_of(static_cast<int>(kVerbNames.size()), static_cast<int>(move.verb));
  const bool passes = move.verb == Verb::kPass;
  for (Decision decision : {Decision::kMuster, Decision::kMovement, Decision::kCombat,
                            Decision::kCounter, Decision::kFollow}) {
    row.add(passes && now.decision == decision);
  }
  row.add(passes * now.actions_left / 3.0f, passes && now.attackers, now.phase == Phase::kCombat,
          now.pending.leader != kNone);

  const Cards cards = kind ? kind->copies & rules.firsts : move.cards;
  add_by_effect(yardsticks_, cards, row, combination_effect(rules, move.card));
  const Combination combination = kind ? kind->combination : Combination{};
  row.add(kind && kind->slots ? yardsticks_.worth(lowest(kind->slots))
                              : yardsticks_.worth_of_cards(cards),
          count(cards & yardsticks_.ranged), count(move.cards) / 2.0f, combination.range / 2.0f,
          combination.mov);

  const bool draws = move.verb == Verb::kDraw;
  const float troops = draws * move.number / 3.0f;
  const int undrawn = draws ? war_.cards_due(now.to_move) - move.number - move.tactics : 0;
  const int held = count(war_.sides[now.to_move].hand & rules.backs[kTroops]);
  const int usable =
      rules.mustering[now.battle] + (now.turn <= 1 ? war_.extra_mustering(now.to_move) : 0);
  row.add(troops, move.tactics / 3.0f, undrawn / 3.0f,
          draws * std::max(0, held + move.number - usable) / 2.0f,
          draws * std::max(0, usable - held - move.number) / 2.0f);
  row.add((move.verb == Verb::kLose) * move.number / 2.0f,
          move.verb == Verb::kLose && move.number > 0);
  row.add_one_of(3, move.verb == Verb::kPenalty || move.verb == Verb::kLandmark ? move.number : -1);

  const bool is_hostile =
      move.target.seat != kNone && has(rules.enemies[now.to_move], move.target.seat);
  const bool helps_enemy =
      now.decision == Decision::kCounter && !passes &&
      has(rules.enemies[now.to_move], now.active) == (now.pending.counters % 2 == 1);
  row.add(is_hostile, helps_enemy);
  if (move.verb == Verb::kAttack) {
    const Piece* const target = is_afield(war_, move.target) ? field().find(move.target) : nullptr;
    const Target struck = {move.target, rules.board.point(move.cell)};
    const int damage = war_.offence(move.unit, &struck);
    const int need =
        target ? target->need
               : rules.wall_def + 1 -
                     war_.sides[move.target.seat].wall_damage[rules.meanings[action].index];
    const float prize = target ? target->worth : 0;
    row.add(!target, need <= 0, need > 0 && damage >= need, (need > 0 && damage >= need) * prize,
            need > 0 ? ratio(damage, need, 1) : 0,
            ratio(std::clamp(damage - need, 0, damage), damage),
            (target && need > 0 && target->fire >= need) * prize);
  }
  row.write(cells);
}

}  // namespace tacta::tactica
