#include <cstddef>
#include <cstring>

#include "tactica/ai/distances.hpp"
#include "tactica/ai/observation.hpp"
#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

enum Plane {
  kBoardPlane,
  kLevelPlane,
  kObstaclePlane,
  kWallPlane,
  kWallDamagePlane,
  kUnitPlane,
  kSeatPlane,
  kSlotPlane,
  kOffencePlane,
  kDefencePlane,
  kRangePlane,
  kTrainingPlane,
  kDamagePlane,
  kSpentPlane,
  kMarkPlane,
  kPlanes
};
constexpr int kWarNumbers = 11;
constexpr int kSideNumbers = 23;
constexpr int kOwnHeaps = 2, kSideHeaps = 7;

int8_t cell_value(int number) { return static_cast<int8_t>(std::min(number, 127)); }

class Observer {
 public:
  Observer(const WarView& war, Seat seat, int8_t* cells)
      : war_(war),
        rules_(war.rules),
        viewer_(seat),
        home_(std::max(seat, 0)),
        hexes_(static_cast<int>(rules_.on_board.size())),
        planes_(cells),
        next_(cells + kPlanes * hexes_),
        kinds_(static_cast<int>(rules_.kinds.size())) {
    for (int kind = 0; kind < kinds_; ++kind) {
      copies_[kind] = rules_.kinds[kind].copies;
      slots_[kind] = rules_.kinds[kind].slots;
    }
  }

  void write(const Seen* seen) {
    const bool same_terrain = seen && seen->anything && has_terrain_of(*seen);
    if (!same_terrain) {
      std::memcpy(planes_, rules_.on_board.data(), hexes_);
      std::memset(planes_ + hexes_, 0, (kWallPlane - 1) * hexes_);
      write_terrain();
    }
    const bool same_pieces = same_terrain && has_pieces_of(*seen);
    const int kept = (same_pieces ? kMarkPlane : kWallPlane) * hexes_;
    std::memset(planes_ + kept, 0, observation_size(rules_) - kept);
    if (!same_pieces) {
      // Units come last, so that one on a wall gives the hex its seat.
      for (Seat seat : each(rules_.seats())) write_works(seat);
      for (Seat seat : each(rules_.seats())) write_units(seat);
    }
    write_marks();
    write_war();
    for (int on = 0; on < rules_.players; ++on) write_side(rules_.seat_after(home_, on));
  }

 private:
  // One hex's cells in all planes. A byte store could alias any member, so it works on copies.
  struct Column {
    int8_t* top;
    int stride;
    int8_t& operator[](Plane plane) const { return top[plane * stride]; }
  };
  Column at(Cell cell) const { return {planes_ + rules_.hex_number[cell], hexes_}; }
  int8_t allegiance(Seat seat) const { return has(rules_.enemies[home_], seat) ? -1 : 1; }
  int8_t seat_number(Seat seat) const { return cell_value(1 + rules_.seats_on(home_, seat)); }
  template <class... Numbers>
  void add(Numbers... numbers) {
    ((*next_++ = cell_value(numbers)), ...);
  }
  void add_heap(Cards cards) { add_by_kind(cards, copies_); }
  void add_units(Units units) { add_by_kind(units, slots_); }
  // A loop over the kinds has a fixed length, so unlike one over the cards it is never
  // mispredicted.
  void add_by_kind(uint64_t set, const uint64_t* runs) {
    int8_t* const counts = std::exchange(next_, next_ + kinds_);
    const int kinds = set ? kinds_ : 0;
    for (int kind = 0; kind < kinds; ++kind)
      counts[kind] = static_cast<int8_t>(count(set & runs[kind]));
  }

  // The planes before the walls'.
  bool has_terrain_of(const Seen& seen) const {
    const Progress& now = war_.now;
    bool same = now.landmark_count == seen.now.landmark_count &&
                now.low_landmarks == seen.now.low_landmarks &&
                std::ranges::equal(now.landmarks, seen.now.landmarks);
    for (Seat seat : each(rules_.seats())) {
      const Side &side = war_.sides[seat], &old = seen.sides[seat];
      same &= side.spire == old.spire && side.spire_cell == old.spire_cell;
    }
    return same;
  }

  // The planes before the marks'. Of a side, only its heaps of cards do not show in them.
  bool has_pieces_of(const Seen& seen) const {
    bool same = viewer_ == seen.viewer && war_.now.battle == seen.now.battle &&
                war_.now.weather == seen.now.weather;
    for (Seat seat = 0; same && seat < rules_.players; ++seat) {
      same = std::memcmp(&war_.sides[seat].field, &seen.sides[seat].field,
                         sizeof(Side) - offsetof(Side, field)) == 0;
    }
    return same;
  }

  void write_terrain() {
    constexpr int8_t kHeights[] = {0, 1, -1};
    for (int index = 0; index < war_.now.landmark_count; ++index) {
      const Cell landmark = war_.now.landmarks[index];
      at(landmark)[kObstaclePlane] = 1;
      for (Point way : hex::kAround) {
        const Cell cell = landmark + rules_.board.offset(way);
        if (war_.tiles[cell] != tile::kOutside) at(cell)[kLevelPlane] = kHeights[war_.level(cell)];
      }
    }
  }

  void write_works(Seat seat) {
    const Side& side = war_.sides[seat];
    const Line& line = war_.line(seat);
    const int8_t sign = allegiance(seat), number = seat_number(seat);
    for (int wall : each(side.walls)) {
      const Column hex = at(line.cells[wall]);
      hex[kWallDamagePlane] = cell_value(side.wall_damage[wall]);
      hex[kWallPlane] = sign;
      hex[kSeatPlane] = number;
    }
    if (side.spire == kNone) return;
    at(side.spire_cell)[kObstaclePlane] = 2;
    at(side.spire_cell)[kSeatPlane] = number;
  }

  void write_units(Seat seat) {
    const Side& side = war_.sides[seat];
    const int8_t sign = allegiance(seat), number = seat_number(seat);
    for (int slot : each(side.field)) {
      const UnitRef unit(seat, slot);
      const int offence = war_.offence(unit, nullptr), defence = war_.defence(unit);
      const int range = war_.range_of(unit), training = side.training[slot];
      const int damage = side.damage[slot];
      const int spent = has(side.moved, slot) + 2 * has(side.acted, slot);
      const Column hex = at(war_.cell_of(unit));
      hex[kUnitPlane] = sign;
      hex[kSeatPlane] = number;
      hex[kSlotPlane] = static_cast<int8_t>(slot + 1);
      hex[kOffencePlane] = cell_value(offence);
      hex[kDefencePlane] = cell_value(defence);
      hex[kRangePlane] = static_cast<int8_t>(range);
      hex[kTrainingPlane] = static_cast<int8_t>(training);
      hex[kDamagePlane] = cell_value(damage);
      hex[kSpentPlane] = static_cast<int8_t>(spent);
    }
  }

  void write_marks() {
    const auto mark = [&](UnitRef unit, int8_t flag) {
      if (unit.exists() && has(war_.sides[unit.seat].field, unit.slot)) {
        at(war_.cell_of(unit))[kMarkPlane] |= flag;
      }
    };
    const Pending& pending = war_.now.pending;
    mark(pending.unit, 1);
    if (pending.cell != hex::kNoCell) at(pending.cell)[kMarkPlane] |= 1;
    mark({war_.now.active, pending.leader}, 2);
    for (Seat seat : each(war_.now.standing)) {
      for (const InEffect& effect : war_.sides[seat].in_effect()) {
        mark(effect.target, effect.target.seat == seat ? 4 : 8);
      }
    }
  }

  void write_war() {
    const Progress& now = war_.now;
    next_[static_cast<int>(now.phase)] = 1;
    next_ += kPhaseNames.size();
    if (now.decision != Decision::kNothing) next_[static_cast<int>(now.decision)] = 1;
    next_ += kDecisionNames.size();
    const auto card = [](int kind) { return kind == kNone ? 0 : kind + 1; };
    static constexpr Side kNoSide = {};
    const Side& own = viewer_ == kNobody ? kNoSide : war_.sides[viewer_];
    const int countdown = now.phase == Phase::kSetup ? now.pending.landmarks
                          : rules_.quiet_turns       ? war_.stalemate_turn() + 1 - now.turn
                                                     : 0;
    add(now.battle + 1, now.turn, now.actions_left, now.tactic_used, countdown,
        card(now.pending.card), card(now.pending.last_card), now.pending.counters,
        card(now.weather), now.weather_turns, own.chosen_troops);
    add_heap(own.pile);
    add_heap(own.chosen);
  }

  void write_side(Seat seat) {
    const Progress& now = war_.now;
    const Side& side = war_.sides[seat];
    const int points =
        rules_.victory_points ? war_.out_of_line().total_points(rules_.teams[seat]) : 0;
    add(allegiance(seat), has(now.standing, seat), now.first == seat, now.active == seat,
        now.to_move == seat, war_.out_of_line().wins(rules_.teams[seat]), side.losing_streak,
        count(side.walls), side.landmarks, side.training_pile, side.training_resupply,
        side.training_lost, side.sacrifices, points, side.has_chosen);
    for (Cards heap : {side.hand, side.pile, side.resupply, side.lost}) {
      add(count(heap & rules_.backs[kTroops]), count(heap & rules_.backs[kTactics]));
    }
    const Knowledge& known = war_.known(viewer_, seat);
    add_heap(seat == viewer_ ? side.hand : known.hand);
    add_heap(seat == viewer_ ? side.resupply : known.resupply);
    add_heap(seat == viewer_ ? side.lost : side.shown_lost);
    add_heap(war_.played_this_turn(seat));
    add_units(side.captured);
    add_units(side.routed);
    add_units(side.retreated);
  }

  const WarView& war_;
  const Rules& rules_;
  Seat viewer_, home_;
  int hexes_;
  int8_t* planes_;
  int8_t* next_;
  int kinds_;
  uint64_t copies_[kMaxKinds], slots_[kMaxKinds];
};

void write_features(const WarView& war, const Named& move, float* row) {
  row[static_cast<int>(move.verb)] = 1;
  row += kVerbNames.size();
  const auto set = [row](int index, int number) { row[index] = static_cast<float>(number); };
  const int kind = move.unit.exists() ? war.rules.kind_of_slot[move.unit.slot] : move.card;
  set(0, kind == kNone ? 0 : kind + 1);
  set(1, move.verb == Verb::kDiscard ? count(move.cards) : move.number);
  if (move.verb == Verb::kDraw) set(6, war.cards_due(war.now.active) - move.number - move.tactics);
  if (move.cell == hex::kNoCell) return;
  const Point point = war.rules.board.point(move.cell);
  set(2, point.r + 1);
  set(3, hex::column_of(point) + 1);
  set(4, (war.level(move.cell) == kHigh) - (war.level(move.cell) == kLow));
  set(5, steps_to_enemy(war, point));
  if (move.unit.exists()) {
    const Target target = {move.target, point};
    set(6, hex::steps_between(war.point_of(move.unit), point));
    set(7, war.offence(move.unit, move.verb == Verb::kAttack ? &target : nullptr));
    set(8, war.defence(move.unit));
    set(9, war.range_of(move.unit));
  }
  if (move.target.exists()) {
    set(10, war.rules.kind_of_slot[move.target.slot] + 1);
    set(11, war.defence(move.target));
    set(12, war.sides[move.target.seat].damage[move.target.slot]);
  } else if (move.verb == Verb::kAttack) {
    set(11, war.rules.wall_def);
    set(12, war.sides[move.target.seat].wall_damage[wall_at(war, move.cell).second]);
  }
}
static_assert(kActionFeatures == kVerbNames.size() + 13);

}  // namespace

int observation_size(const Rules& rules) {
  const size_t kinds = rules.kinds.size();
  return static_cast<int>(kPlanes * rules.on_board.size() + kPhaseNames.size() +
                          kDecisionNames.size() + kWarNumbers + kOwnHeaps * kinds +
                          rules.players * (kSideNumbers + kSideHeaps * kinds));
}

void observe(const WarView& shared, Seat seat, int8_t* cells, Seen* seen) {
  dispatch(shared, [=](WarView& war) {
    Observer(war, seat, cells).write(seen);
    if (!seen) return;
    seen->anything = true;
    seen->viewer = seat;
    seen->now = war.now;
    std::memcpy(seen->sides, war.sides, war.rules.players * sizeof(Side));
  });
}

void action_features(const WarView& shared, const Action* actions, int count, float* rows) {
  std::fill_n(rows, count * kActionFeatures, 0.0f);
  dispatch(shared, [&](WarView& war) {
    for (int index = 0; index < count; ++index) {
      write_features(war, name_move(shared, actions[index]), rows + index * kActionFeatures);
    }
  });
}

}  // namespace tacta::tactica
