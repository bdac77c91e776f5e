// What the rules can tell about one state. A WarView only points into a State, so one copy of the
// code serves every capacity. The methods are defined a file a phase, and phases.hpp includes the
// inline ones.
#pragma once

#include "tactica/rules/rules.hpp"
#include "tactica/rules/state.hpp"

namespace tacta::tactica {

// Where a move can end, around the hex where it starts.
struct Reach {
  Point start;
  hex::Window by_cost[hex::kWindowRadius + 1] = {};  // A hex may also be under a higher cost.
  hex::Window hexes = 0;
  hex::Window passable = 0;  // Those that a move can go on from, the start included.
  hex::Window exits = 0;     // Those that it can retreat from.
};

// What a unit attacks: an enemy unit, or a wall if there is no slot.
struct Target {
  UnitRef unit;
  Point point;
};

enum class Source {
  kPrinted,
  kTraining,
  kTerrain,
  kLosingSide,
  kAura,
  kCloseRange,
  kCard,
  kMorale
};
// Receives each modifier of a rating: its source, the card that gives it and its amount.
struct IgnoreModifiers {
  void operator()(Source, int, int) const {}
};

struct Casualties {
  Units captured[kMaxSeats] = {}, routed[kMaxSeats] = {};
};

struct Range {
  int lowest, highest;
};

struct Draw {
  int troops, tactics;
};

using Points = std::array<int, kPointsParts>;

// What decides a battle whose turns have run out. A part that does not count is 0.
struct Claim {
  int hostages = 0, points = 0;

  auto operator<=>(const Claim&) const = default;
};

class WarView {
 public:
  template <class Size>
  WarView(const Rules& its_rules, const State<Size>& state)
      : WarView(its_rules, state.now, state.sides, state.knowledge, state.tiles, state.rng) {}

  const Rules& rules;
  const Progress& now;
  const Side* sides;
  const Knowledge* knowledge;
  const uint8_t* tiles;
  const Rng& rng;
  bool bmi2 = false;

  // legal_moves.hpp
  template <class Sink>
  TACTA_FLATTENED void offer(Sink& sink) const;

  // setup.cpp
  // Works out the board's bytes from the rest of the state.
  void draw_tiles(uint8_t* drawn) const;
  // Whether another battle may follow.
  bool is_early() const { return now.battle + 1 < rules.battles; }
  int deserters() const { return is_early() ? rules.deserters[now.battle] : 0; }
  // Whether one side is Player 1 for the whole battle.
  bool order_is_fixed() const { return now.battle > 0 && now.results[now.battle - 1] != kNone; }
  int wins(int team) const;
  int losses(int team) const;
  int extra_mustering(Seat seat) const;
  Bonus morale(Seat seat) const { return rules.victor[sides[seat].winning_streak]; }

  // barracks.cpp
  bool may_bring(int kind) const;
  uint32_t combinations() const;
  Units sacrifices(Seat seat) const;

  // recruitment.hpp
  inline int cards_due(Seat seat) const;
  inline Range troop_draws(Seat seat, int undrawn = 0) const;
  inline Draw draw_named(Meaning meaning) const;

  // mustering.hpp
  inline int mustering_actions(Seat seat) const;
  inline bool is_wall_hex(Cell cell, Seat owner) const;
  inline uint32_t wall_hexes(Seat seat) const;
  inline bool any_wall_hex(Seat seat) const;
  inline Cards musterable() const;
  inline Units trainees(Seat seat, Units units) const;
  inline Units trainable() const;

  // movement.hpp
  inline bool in_contact_with(SeatSet seats, Point point) const;
  inline Units lock_of(UnitRef unit) const;
  inline Units locked_units(Seat seat) const;
  inline Units held_units(Seat seat) const;
  inline Units locked_now() const;
  inline Units movers() const;
  inline const InEffect& ride() const;
  inline Reach reach(UnitRef unit, int mov, Point from, hex::Window riders = 0) const;
  inline Reach destinations() const;

  // combat.hpp
  inline int range_of(UnitRef unit) const;
  inline int mov_of(UnitRef unit) const;
  inline int mov_of(UnitRef unit, int plain) const;
  inline int off_bonus(const Use& use, UnitRef unit, bool close) const;
  inline int def_bonus(const Use& use, UnitRef unit) const;
  inline Units unit_targets(UnitRef unit, Seat enemy) const;
  inline Walls wall_targets(UnitRef unit, Seat enemy) const;
  inline Target target(Seat enemy, bool wall, int index) const;
  inline Units attackers(Seat seat) const;
  template <class Note = IgnoreModifiers>
  int offence(UnitRef unit, const Target* target, Note note = {}) const;
  template <class Note = IgnoreModifiers>
  int defence(UnitRef unit, Note note = {}) const;

  // rescue.hpp
  inline Units hostages_held(Seat seat, Seat captor) const;
  inline Units rescuers() const;
  inline int rescue_rank(Cell cell) const;
  inline int best_rescue_rank() const;

  // tactics.hpp
  inline SeatSet target_sides(const Use& use, Seat player) const;
  inline Units card_targets(const Use& use, Seat owner) const;
  inline bool has_target(const Use& use) const;
  inline Cards playable() const;
  inline Cards counters() const;
  inline Cards played_this_turn(Seat seat) const;

  // resolution.hpp
  inline Casualties casualties() const;
  inline Walls falling_walls(Seat seat) const;
  inline const InEffect* guarded_leader(Seat seat) const;
  inline Units escorts(Seat seat, const Casualties& falling) const;
  inline Cards discard_named(int subset) const;
  inline int repeats_in_hand() const;

  // ending.cpp
  uint32_t penalties(Seat seat) const;
  Points points(int team) const;
  int total_points(int team) const;
  Claim claim(int team) const;
  // The team that would win if the turns ran out now; kNone for a tie.
  int leader_by_claim() const;
  // Unless there is a capture first. 0 without that rule.
  int stalemate_turn() const {
    return rules.quiet_turns ? now.last_capture + rules.quiet_turns : 0;
  }
  int last_turn() const {
    return rules.quiet_turns ? std::min(stalemate_turn(), rules.turn_limit) : rules.turn_limit;
  }

  // markers.cpp
  // Works out a side's `affected` from the effects.
  Units affected_units(Seat seat) const;

  // What `observer` knows of `owner`. An owner's own entry is what everybody knows.
  const Knowledge& known(Seat observer, Seat owner) const {
    return knowledge[knowledge_index(observer, owner)];
  }
  const Side& active() const { return sides[now.active]; }
  const Line& line(Seat seat) const { return rules.lines[now.battle * rules.players + seat]; }
  SeatSet standing_enemies(Seat seat) const { return rules.enemies[seat] & now.standing; }
  Point point_of(UnitRef unit) const { return sides[unit.seat].places[unit.slot]; }
  Cell cell_of(UnitRef unit) const { return rules.board.cell(point_of(unit)); }
  const Kind& kind_of(int slot) const { return rules.kinds[rules.kind_of_slot[slot]]; }
  const Use& use_of(int kind) const {
    return rules.kinds[kind].uses[std::max(0, card_phase(now.phase))];
  }
  const Use& use_of(const InEffect& effect) const {
    return rules.kinds[effect.card].uses[effect.phase];
  }
  Level level(Cell cell) const {
    return static_cast<Level>((tiles[cell] & tile::kLevel) >> tile::kLevelShift);
  }
  uint8_t unit_tile(Seat seat) const {
    return static_cast<uint8_t>(tile::kUnit | rules.teams[seat]);
  }
  bool is_free(Cell cell) const {
    return !(tiles[cell] & (tile::kUnit | tile::kObstacle | tile::kWall));
  }
  bool takes_landmark(Cell cell) const {
    // No branch: which hexes are free cannot be predicted.
    return (line(now.active).landmark_reach[cell] & active().walls) * is_free(cell) != 0;
  }
  bool at_wall(Cell cell, Seat owner) const {
    return (line(owner).on[cell] | line(owner).beside[cell]) & sides[owner].walls;
  }
  // Those of `units`, of `seat`, that are on or next to a wall of `owner`.
  Units at_walls(Seat seat, Units units, Seat owner) const {
    Units found = 0;
    for (int slot :
         each(sides[seat].places.within(units, line(owner).middle, rules.walls / 2 + 1))) {
      found |= Units{at_wall(cell_of({seat, slot}), owner)} << slot;
    }
    return found;
  }
  // The other units of its side that are next to it.
  Units neighbours(UnitRef unit, Units among = ~Units{0}) const {
    const Side& side = sides[unit.seat];
    return side.places.within(side.field & among & ~bit(unit.slot), point_of(unit), 1);
  }
  bool does(const InEffect& effect, Effect what) const {
    return effect.card != kNone && use_of(effect).effect == what;
  }
  // Calls `visit(card, use)` for each side's effects on a unit.
  template <class Visit>
  void for_effects_on(UnitRef unit, Visit visit) const {
    if (!has(sides[unit.seat].affected, unit.slot)) return;
    for (Seat seat = 0; seat < rules.players; ++seat) {
      for (const InEffect& effect : sides[seat].in_effect()) {
        if (effect.target == unit) visit(effect.card, use_of(effect));
      }
    }
  }
  int random_of(uint64_t set, Rng& dice) const { return random_member(set, dice, bmi2); }

  // Methods that are not inline are called on this copy, so that the hot loop's own view can stay
  // in registers.
  WarView out_of_line() const { return *this; }

 protected:
  WarView(const Rules& its_rules, const Progress& its_progress, const Side* its_sides,
          const Knowledge* its_knowledge, const uint8_t* its_tiles, const Rng& its_rng)
      : rules(its_rules),
        now(its_progress),
        sides(its_sides),
        knowledge(its_knowledge),
        tiles(its_tiles),
        rng(its_rng) {}

  int knowledge_index(Seat observer, Seat owner) const {
    return owner * rules.players + (observer == kNobody ? owner : observer);
  }
};

}  // namespace tacta::tactica
