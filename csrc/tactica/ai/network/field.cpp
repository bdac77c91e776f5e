#include "tactica/ai/network/field.hpp"

#include <new>

#include "core/hash.hpp"
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {
namespace {

constexpr int kFar = 12;  // Steps beyond which all distances are alike.

float nearness(int steps) { return 1 / (1 + static_cast<float>(steps)); }

Units yet_to_attack(const WarView& war, Seat seat) {
  return has_yet_to_end(war, Phase::kCombat, seat) ? ~war.sides[seat].acted : 0;
}

Units yet_to_move(const WarView& war, Seat seat) {
  return moves_left(war, seat) ? ~war.sides[seat].moved : 0;
}

}  // namespace

bool has_yet_to_end(const WarView& war, Phase phase, Seat seat) {
  const Progress& now = war.now;
  if (now.phase == phase) return now.active == seat || has(now.waiting, seat);
  return now.phase < phase ||
         (now.phase == Phase::kResolution && now.decision != Decision::kEscort);
}

int moves_left(const WarView& war, Seat seat) {
  const bool is_moving = war.now.phase == Phase::kMovement && war.now.active == seat;
  if (is_moving) return war.now.actions_left;
  return has_yet_to_end(war, Phase::kMovement, seat) ? war.rules.movement_actions : 0;
}

bool is_afield(const WarView& war, UnitRef unit) {
  return unit.exists() && has(war.sides[unit.seat].field, unit.slot);
}

uint64_t field_key(const WarView& war) {
  const auto bytes = [](auto... numbers) {
    static_assert(sizeof...(numbers) <= 8);
    uint64_t word = 0;
    ((word = word << 8 | static_cast<uint8_t>(numbers)), ...);
    return word;
  };
  const Progress& now = war.now;
  WideHasher hasher;
  hasher.add(bytes(now.battle, now.standing, now.weather, now.phase == Phase::kMovement,
                   now.pending.unit.seat, now.pending.unit.slot, now.landmark_count),
             now.low_landmarks);
  for (Cell landmark : std::span(now.landmarks, now.landmark_count)) hasher.add(landmark);
  for (Seat seat = 0; seat < war.rules.players; ++seat) {
    const Side& side = war.sides[seat];
    hasher.add(uint64_t{side.field} << 32 | side.spire_cell << 16 | bytes(side.walls, side.spire),
               uint64_t{yet_to_attack(war, seat) & side.field} << 32 |
                   (yet_to_move(war, seat) & side.field));
    for (const auto& [card, target, phase, turns] : side.in_effect()) {
      hasher.add(
          bytes(card, target.seat, target.slot, phase, side.losing_streak, side.winning_streak));
    }
    for (int slot : each(side.field)) {
      const Point point = side.places[slot];
      hasher.add(bytes(point.q, point.r, side.training[slot], side.damage[slot]));
    }
  }
  return hasher.value();
}

template <class Self, class Visit>
void Field::for_each_enemy(Self& field, Seat seat, Visit visit) {
  for (Seat enemy : each(field.war_.rules.enemies[seat])) {
    for (int index = field.first_[enemy]; index < field.first_[enemy + 1]; ++index) {
      visit(field.pieces_[index]);
    }
  }
}

Field::Field(const WarView& war, const Yardsticks& yardsticks)
    : war_(war), yardsticks_(yardsticks) {
  Piece* next = pieces_;
  for (Seat seat = 0; seat < war.rules.players; ++seat) {
    first_[seat] = static_cast<int>(next - pieces_);
    const Side& side = war.sides[seat];
    const Units ready = yet_to_attack(war, seat), unmoved = yet_to_move(war, seat);
    const Units mobile = unmoved ? unmoved & ~war.held_units(seat) : 0;
    for (int slot : each(side.field)) {
      Piece& piece = *new (next++) Piece(recruit({seat, slot}));
      piece.point = side.places[slot];
      piece.range = war.range_of(piece.unit);
      piece.mov = war.mov_of(piece.unit);
      piece.off = war.offence(piece.unit, nullptr);
      piece.hits = war.defence(piece.unit) + 1;
      piece.need = piece.hits - side.damage[slot];
      piece.worth = yardsticks.worth(slot, side.training[slot]);
      piece.ready = has(ready, slot);
      piece.mobile = has(mobile, slot);
    }
  }
  first_[war.rules.players] = static_cast<int>(next - pieces_);
  // Under Rout, a troop leaves the field at one damage less.
  for (Seat seat : each(war.now.standing)) {
    for (const InEffect& effect : war.sides[seat].in_effect(kCombatCard)) {
      if (war.does(effect, Effect::kRout)) --pieces_[find(effect.target) - pieces_].need;
    }
  }
  for (Piece& target : std::span(pieces_, next)) {
    for_each_enemy(*this, target.unit.seat, [&](const Piece& enemy) {
      const int steps = hex::steps_between(enemy.point, target.point);
      target.fire += (enemy.ready & (steps <= enemy.range)) * dealt(enemy, target, steps);
      target.fire_soon +=
          (enemy.ready & (steps <= enemy.range + enemy.mobile * enemy.mov)) * enemy.off;
    });
  }
  share_out_attacks();
}

const Piece* Field::find(UnitRef unit) const {
  if (!is_afield(war_, unit)) return nullptr;
  return pieces_ + first_[unit.seat] + count(war_.sides[unit.seat].field & (bit(unit.slot) - 1));
}

Piece Field::recruit(UnitRef unit) const {
  const Stats& stats = war_.rules.stats[unit.slot];
  Piece piece{};
  piece.unit = unit;
  piece.off = stats.off + war_.morale(unit.seat).off;
  piece.hits = piece.need = stats.def + war_.morale(unit.seat).def + 1;
  const int weather = war_.now.weather;
  const Combination change =
      weather == kNone ? Combination{} : war_.rules.kinds[weather].combination;
  piece.range = std::max(1, stats.range + change.range);
  piece.mov = std::max(1, stats.mov + change.mov);
  piece.worth = yardsticks_.worth(unit.slot);
  piece.melee = stats.range == 1;
  piece.ready = piece.mobile = true;
  return piece;
}

int Field::dealt(const Piece& attacker, const Piece& target, int steps) const {
  const bool hampered = (steps == 1) & !attacker.melee & target.melee;
  return std::max(0, attacker.off - hampered * war_.rules.ranged_penalty);
}

// The best bargains are taken first, and by melee units first, which have the fewest targets.
void Field::share_out_attacks() {
  Piece* targets[kMaxSeats * kMaxSlots];
  int found = 0;
  for (Piece& piece : std::span(pieces_, first_[war_.rules.players])) {
    piece.falls = piece.need <= 0;
    if (!piece.falls && piece.fire >= piece.need) targets[found++] = &piece;
  }
  std::sort(targets, targets + found, [](const Piece* one, const Piece* other) {
    const float ours = one->worth * other->need, theirs = other->worth * one->need;
    return ours != theirs ? ours > theirs : one < other;
  });
  for (Piece* const target : std::span(targets, found)) {
    Piece* used[kMaxSeats * kMaxSlots];
    int attackers = 0, damage = 0;
    for (bool melee : {true, false}) {
      for_each_enemy(*this, target->unit.seat, [&](Piece& enemy) {
        const int steps = hex::steps_between(enemy.point, target->point);
        if ((enemy.melee != melee) | !enemy.ready | enemy.spent | (steps > enemy.range) |
            (damage >= target->need))
          return;
        damage += dealt(enemy, *target, steps);
        used[attackers++] = &enemy;
      });
    }
    target->falls = damage >= target->need;
    for (Piece* const enemy : std::span(used, attackers)) enemy->spent = target->falls;
  }
}

void Field::add_enemies(const Piece& piece, Point point, Row<kUnitInputs>& row) const {
  const Piece* const real = find(piece.unit);
  const int reach = piece.range + piece.mobile * piece.mov;
  int nearest = kFar, margin = kFar, to_crown = kFar;
  int fire = 0, fire_soon = 0, fire_next = 0, fire_later = 0;
  int targets = 0, touching = 0, touching_ranged = 0;
  float prize = 0, prize_alone = 0, prize_soon = 0;
  for_each_enemy(*this, piece.unit.seat, [&](const Piece& enemy) {
    const int steps = hex::steps_between(enemy.point, point);
    const int clearance = steps - enemy.range;
    nearest = std::min(nearest, steps);
    margin = std::min(margin, clearance - enemy.mov);
    if (has(war_.rules.crown, enemy.unit.slot)) to_crown = std::min(to_crown, steps);
    fire_later += (clearance <= 2 * enemy.mov) * enemy.off;
    if (clearance > enemy.mov && steps > reach) return;
    fire += (enemy.ready & (clearance <= 0)) * dealt(enemy, piece, steps);
    fire_soon += (enemy.ready & (clearance <= enemy.mobile * enemy.mov)) * enemy.off;
    fire_next += (clearance <= enemy.mov) * enemy.off;
    touching += steps == 1;
    touching_ranged += (steps == 1) & !enemy.melee;
    // What the others can add leaves out this piece, where it really stands.
    int help = enemy.fire, help_soon = enemy.fire_soon;
    if (real && real->ready) {
      const int from = hex::steps_between(enemy.point, real->point);
      help -= (from <= real->range) * dealt(*real, enemy, from);
      help_soon -= (from <= real->range + real->mobile * real->mov) * real->off;
    }
    const bool open = piece.ready & (enemy.need > 0), in_range = open & (steps <= piece.range);
    const int damage = dealt(piece, enemy, steps);
    targets += in_range;
    prize = std::max(prize, (in_range & (damage + help >= enemy.need)) * enemy.worth);
    prize_alone = std::max(prize_alone, (in_range & (damage >= enemy.need)) * enemy.worth);
    prize_soon =
        std::max(prize_soon,
                 (open & (steps <= reach) & (piece.off + help_soon >= enemy.need)) * enemy.worth);
  });
  const int gap = std::max(0, nearest - piece.range);
  row.add(nearest == 1, gap == 0, gap <= piece.mov, gap / 6.0f, nearness(gap),
          nearest < piece.range);
  row.add(std::clamp(margin, -3, 4) / 3.0f, margin == 1, nearness(to_crown) * 2);
  row.add(ratio(fire, piece.need, 2), fire >= piece.need, ratio(fire_soon, piece.need, 3) / 2,
          fire_soon >= piece.need);
  row.add(ratio(fire_next, piece.hits, 3) / 2, fire_next >= piece.hits,
          ratio(fire_later, piece.hits, 6) / 4);
  row.add(targets / 2.0f, prize, prize_alone, prize_soon, touching / 2.0f, touching_ranged);
}

void Field::add_ground(const Piece& piece, Point point, Row<kUnitInputs>& row) const {
  const Rules& rules = war_.rules;
  const auto [seat, slot] = piece.unit;
  const Side& side = war_.sides[seat];
  const Cell cell = rules.board.cell(point);
  const Units friends = side.field & ~bit(slot);
  const Units beside = side.places.within(friends, point, 1);
  row.add(count(beside) / 2.0f, (beside & rules.auras) != 0,
          count(side.places.within(friends, point, 3)) / 4.0f);

  const Point home = war_.line(seat).middle;
  const int from_home = hex::steps_between(home, point);
  int to_walls = 2 * kFar, detour = 0;
  bool at_wall = false, on_wall = false;
  for (Seat enemy : each(war_.standing_enemies(seat))) {
    const Line& line = war_.line(enemy);
    at_wall |= war_.at_wall(cell, enemy);
    on_wall |= (line.on[cell] & war_.sides[enemy].walls) != 0;
    const int steps = hex::steps_between(line.middle, point);
    if (steps >= to_walls) continue;
    to_walls = steps;
    detour = from_home + steps - hex::steps_between(line.middle, home);
  }
  row.add(war_.at_wall(cell, seat), from_home / 8.0f, at_wall, on_wall, to_walls / 8.0f,
          detour / 6.0f);

  const uint8_t ground = war_.tiles[cell] & tile::kGround;
  int outside = 0, obstacles = 0, climbs = 0;
  for (Point way : hex::kAround) {
    const uint8_t next = war_.tiles[cell + rules.board.offset(way)];
    outside += next == tile::kOutside;
    obstacles += (next & tile::kObstacle) != 0;
    climbs += !(next & tile::kObstacle) & ((next & tile::kGround) != ground);
  }
  const Level level = war_.level(cell);
  const Bonus bonus = rules.terrain[level];
  const bool at_spire =
      side.spire != kNone && hex::steps_between(rules.board.point(side.spire_cell), point) <=
                                 rules.kinds[side.spire].combination.reach;
  row.add(outside / 2.0f, obstacles - outside, climbs / 3.0f, level != kNeutral,
          (bonus.off + bonus.def) * yardsticks_.per_hits, at_spire);
}

void Field::write(const Piece& piece, Point point, int16_t* cells) const {
  const Rules& rules = war_.rules;
  const auto [seat, slot] = piece.unit;
  const bool is_crown = has(rules.crown, slot);
  bool helped = false, hindered = false;
  war_.for_effects_on(
      piece.unit, [&](int, const Use& use) { (is_hostile(use.aim) ? hindered : helped) = true; });
  const bool falls = piece.falls && point == piece.point;
  Row<kUnitInputs> row;
  row.add(piece.worth, piece.off * yardsticks_.per_hits, piece.hits * yardsticks_.per_off,
          piece.melee, (piece.range - 1) / 2.0f, piece.mov / 2.0f, is_crown,
          !is_crown && !has(rules.troops, slot));
  row.add(ratio(war_.sides[seat].training[slot], rules.training_levels), piece.need <= 0,
          ratio(piece.hits - piece.need, piece.hits, 1), piece.need == 1 && piece.hits > 1);
  row.add(piece.ready, piece.mobile, war_.now.pending.unit == piece.unit, helped, hindered, falls,
          falls * piece.worth);
  add_enemies(piece, point, row);
  add_ground(piece, point, row);
  row.write(cells);
}

}  // namespace tacta::tactica
