// The rules at work on one state. A War only points into a State, so one copy of the code serves
// every capacity. The methods are defined a file a phase; phases.hpp includes the inline ones.
#pragma once

#include <utility>

#include "tactica/facts.hpp"
#include "tactica/rules.hpp"

namespace tacta::tactica {

// Where play goes on after a move, until somebody has to be asked.
enum class Step {
  kWait,
  kLandmarks,
  kThinning,
  kStartTurn,
  kBarracks,
  kDrawing,
  kNextSide,
  kResume,
  kWindow,
  kFollow,
  kEscorts,
  kDiscards,
  kForfeits
};

// Where a move can end, around the unit's hex.
struct Reach {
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

enum class Source { kPrinted, kTraining, kTerrain, kLosingSide, kAura, kCloseRange, kCard };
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

using Points = std::array<int, kPointsParts>;

class War {
 public:
  template <class Size>
  War(const Rules& its_rules, State<Size>& state)
      : rules(its_rules),
        now(state.now),
        sides(state.sides),
        knowledge(state.knowledge),
        tiles(state.tiles),
        rng(state.rng) {}

  const Rules& rules;
  Progress& now;
  Side* sides;
  Knowledge* knowledge;
  uint8_t* tiles;
  Rng& rng;
  Facts* facts = nullptr;
  bool bmi2 = false;

  // menu.hpp
  template <class Sink>
  void offer(Sink& sink) const;

  // flow.hpp
  inline void apply(Action action);
  inline Step answer(Action action);
  inline void run(Step step);
  inline Step start_turn();
  inline Step next_side();
  inline Step resume();

  // setup.cpp
  Step start_war();
  Step start_battle();
  void draw_tiles();
  Step next_landmark();
  Step place_landmark(Cell cell, Level level);
  Step next_thinning();
  Step thin(Action action);
  int wins(int team) const;
  int losses(int team) const;
  int losing_streak(int team) const;
  int extra_mustering(Seat seat) const;

  // barracks.cpp
  Step next_in_barracks();
  bool may_build(int kind) const;
  uint32_t combinations() const;
  Units sacrifices(Seat seat) const;
  Step combine(int kind);
  Step place_spire(Cell cell);
  void remove_spire(Seat seat);
  Step sacrifice(int slot);

  // recruitment.hpp
  inline int cards_due(Seat seat) const;
  inline Range troop_draws(Seat seat) const;
  inline Step next_draw();

  // mustering.hpp
  inline int mustering_actions(Seat seat) const;
  inline bool is_wall_hex(Cell cell, Seat owner) const;
  inline uint32_t wall_hexes(Seat seat) const;
  inline bool any_wall_hex(Seat seat) const;
  inline Cards musterable() const;
  inline Units trainable() const;
  inline Step train(int slot);
  inline Step muster(int kind);
  inline Step place(Cell cell);
  inline void enlist(int kind, Cell cell, Did did);

  // movement.hpp
  inline bool in_contact_with(SeatSet seats, Point point) const;
  inline Units lock_of(UnitRef unit) const;
  inline Units locked_units(Seat seat) const;
  inline Units held_units(Seat seat) const;
  inline Units movers() const;
  inline Reach reach(UnitRef unit, int mov) const;
  inline Reach destinations() const;
  inline Step move(Action action);
  inline Step next_follower();

  // combat.hpp
  inline int range_of(int slot) const;
  inline int mov_in_weather(int mov) const;
  inline Units unit_targets(UnitRef unit, Seat enemy) const;
  inline Walls wall_targets(UnitRef unit, Seat enemy) const;
  inline Target target(Seat enemy, bool wall, int index) const;
  inline Units attackers(Seat seat) const;
  template <class Note = IgnoreModifiers>
  int offence(UnitRef unit, const Target* target, Note note = {}) const;
  template <class Note = IgnoreModifiers>
  int defence(UnitRef unit, Note note = {}) const;
  inline Step attack(Meaning named);
  inline void strike(UnitRef attacker, Seat enemy, bool wall, int index);

  // rescue.hpp
  inline Units hostages_held(Seat seat, Seat captor) const;
  inline Units rescuers() const;
  inline Step rescue(int slot);
  inline int rescue_rank(Cell cell) const;
  inline int best_rescue_rank() const;
  inline Step place_rescued(Cell cell);

  // effects.hpp
  inline Units card_targets(const Use& use, Seat owner) const;
  inline SeatSet card_target_sides(const Use& use) const;
  inline bool has_target(const Use& use) const;
  inline Cards playable() const;
  inline Cards counters() const;
  inline Cards played_this_turn(Seat seat) const;
  inline Step play_card(int kind);
  inline Step announce();
  inline Step open_window(Seat seat, int kind);
  inline Step counter(int kind);
  inline Step next_responder();
  inline Step take_effect();

  // resolution.hpp
  inline Casualties casualties() const;
  inline Walls falling_walls(Seat seat) const;
  inline Units escorts(Seat seat, const Casualties& falling) const;
  inline Step next_escort();
  inline void remove_casualties(Seat seat, Units captured, Units routed);
  inline void swap_places(UnitRef leader, UnitRef escort);
  inline void return_cards(Seat seat);
  inline Cards discard_named(int subset) const;
  inline int repeats_in_hand() const;
  inline Step next_discard();
  inline Step next_forfeit();

  // ending.cpp
  void reward(int team);
  void destroy_wall(Seat seat, int wall);
  Step judge(SeatSet overdue);
  Step forfeit();
  uint32_t penalties(Seat seat) const;
  Step penalise(int pile);
  Step reach_turn_limit();
  Points points(int team) const;

  // knowledge.hpp: each way for a card to change place, with what the other seats learn from it.
  inline void show_from_hand(Seat seat, int kind);
  inline void show_into_hand(Seat seat, int kind);
  inline void show_into_resupply(Seat seat, Cards cards);
  inline void show_into_lost(Seat seat, Cards cards);
  inline void discard_unseen(Seat seat, Cards cards);
  inline void lose_unseen(Seat seat, Cards cards);
  inline void spy(Seat observer, Seat owner);

  // What `observer` knows of `owner`. An owner's own entry is what everybody knows.
  Knowledge& known(Seat observer, Seat owner) const {
    return knowledge[owner * rules.players + (observer == kNobody ? owner : observer)];
  }
  Side& active() const { return sides[now.active]; }
  const Line& line(Seat seat) const { return rules.lines[now.battle * rules.players + seat]; }
  SeatSet standing_enemies(Seat seat) const { return rules.enemies[seat] & now.standing; }
  Point point_of(UnitRef unit) const { return sides[unit.seat].places[unit.slot]; }
  Cell cell_of(UnitRef unit) const { return rules.board.cell(point_of(unit)); }
  const Kind& kind_of(int slot) const { return rules.kinds[rules.kind_of_slot[slot]]; }
  const Use& use_of(int kind) const { return rules.kinds[kind].uses[card_phase(now.phase)]; }
  Level level(Cell cell) const {
    return static_cast<Level>((tiles[cell] & tile::kLevel) >> tile::kLevelShift);
  }
  bool is_free(Cell cell) const {
    return !(tiles[cell] & (tile::kUnit | tile::kObstacle | tile::kWall));
  }
  bool takes_landmark(Cell cell) const {
    return is_free(cell) && (line(now.active).landmark_reach[cell] & active().walls);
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
  // The use in effect for a side in a phase, if it has that effect.
  const Use* in_effect(Seat seat, int phase, Effect effect) const {
    const int card = sides[seat].effects[phase].card;
    if (card == kNone) return nullptr;
    const Use& use = rules.kinds[card].uses[phase];
    return use.effect == effect ? &use : nullptr;
  }
  int random_of(uint64_t set, Rng& dice) const { return random_member(set, dice, bmi2); }

  void put(UnitRef unit, Point point) {
    sides[unit.seat].field |= bit(unit.slot);
    sides[unit.seat].places.set(unit.slot, point);
    tiles[rules.board.cell(point)] |= static_cast<uint8_t>(tile::kUnit | rules.teams[unit.seat]);
  }
  void lift(UnitRef unit) {
    sides[unit.seat].field &= ~bit(unit.slot);
    tiles[cell_of(unit)] &= static_cast<uint8_t>(~(tile::kUnit | tile::kTeam));
  }
  // Lifts a unit for good, and sends its training to `training_heap`.
  void remove(UnitRef unit, uint8_t& training_heap) {
    lift(unit);
    training_heap += std::exchange(sides[unit.seat].training[unit.slot], uint8_t{0});
  }

  Step ask(Decision decision) {
    now.decision = decision;
    now.to_move = now.active;
    return Step::kWait;
  }
  // Makes the next waiting side, from `start` on, the active one. False if none is waiting.
  bool activate_next(Seat start) {
    if (!now.waiting) return false;
    now.active = static_cast<int8_t>(first_from(now.waiting, start));
    now.waiting &= static_cast<uint8_t>(~bit(now.active));
    return true;
  }
  Step to_every_side(Step step) {
    now.waiting = now.standing;
    return step;
  }
  Step start_phase(Phase phase, Step step) {
    now.phase = phase;
    if (facts) record({.did = Did::kPhaseStarted});
    return to_every_side(step);
  }

  // Out-of-line methods are called on a copy, so that the hot loop's own can stay in registers.
  War cold() const { return *this; }
  void record(Fact fact) const { append_fact(*facts, fact, now); }
  void record_unit(Did did, UnitRef unit, UnitRef other = {},
                   Cell other_cell = hex::kNoCell) const {
    if (!facts) return;
    record({.did = did,
            .seat = unit.seat,
            .slot = unit.slot,
            .cell = cell_of(unit),
            .other = other,
            .other_cell = other_cell});
  }
  void record_cards(Did did, Seat seat, Cards cards) const {
    if (facts && cards) record({.did = did, .seat = seat, .cards = cards});
  }
  void record_card(Did did, Seat seat, int card) const {
    if (facts) record({.did = did, .seat = seat, .card = card});
  }
};

}  // namespace tacta::tactica
