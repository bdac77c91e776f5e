// The rules at work on one state: a WarView that may also change it. A War is made only from a
// mutable State or War, and code that only reads takes a WarView.
#pragma once

#include <type_traits>
#include <utility>

#include "tactica/rules/facts.hpp"
#include "tactica/rules/war_view.hpp"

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

class War : public WarView {
 public:
  template <class Size>
  War(const Rules& its_rules, State<Size>& state)
      : WarView(its_rules, state),
        now(state.now),
        sides(state.sides),
        knowledge(state.knowledge),
        tiles(state.tiles),
        rng(state.rng) {}
  // The view is made anew, so that the compiler sees that both halves point to one state.
  War(War& other)
      : WarView(other.rules, other.now, other.sides, other.knowledge, other.tiles, other.rng),
        now(other.now),
        sides(other.sides),
        knowledge(other.knowledge),
        tiles(other.tiles),
        rng(other.rng),
        facts(other.facts) {
    bmi2 = other.bmi2;
  }

  // The view's members again, for writing.
  Progress& now;
  Side* sides;
  Knowledge* knowledge;
  uint8_t* tiles;
  Rng& rng;
  Knowledge& known(Seat observer, Seat owner) {
    return knowledge[knowledge_index(observer, owner)];
  }
  Side& active() { return sides[now.active]; }
  War out_of_line() { return War(*this); }

  Facts* facts = nullptr;

  // flow.hpp
  TACTA_FLATTENED void apply(Action action);
  TACTA_FLATTENED Step answer(Action action);
  TACTA_FLATTENED void run(Step step);
  inline Step start_turn();
  inline Step next_side();
  inline Step resume();

  // setup.cpp
  Step start_war();
  Step start_battle();
  void count_streaks(Seat seat);
  Step next_landmark();
  Step place_landmark(Cell cell, Level level);
  Step next_thinning();
  Step thin(Action action);

  // barracks.cpp
  Step next_in_barracks();
  Step combine(int kind);
  Step place_spire(Cell cell);
  void remove_spire(Seat seat);
  Step sacrifice(int slot);

  // subversion.cpp
  void subvert(UnitRef troop);

  // recruitment.hpp
  inline Step choose_draw(Meaning meaning);
  inline Step next_draw();

  // mustering.hpp
  inline Step train(int slot);
  inline Step muster(int kind);
  inline Step place(Cell cell);
  inline void enlist(int kind, Cell cell, Event event);

  // movement.hpp
  inline Step move(Action action);
  inline Step next_follower();

  // combat.hpp
  inline Step attack(Meaning named);
  inline void strike(UnitRef attacker, Seat enemy, bool wall, int index);
  inline void wound(UnitRef attacker, Seat enemy, bool wall, int index, int amount);
  inline void boost_past_attack(UnitRef unit);

  // rescue.hpp
  inline Step rescue(int slot);
  inline Step place_rescued(Cell cell);

  // tactics.hpp
  inline Step play_card(int kind);
  inline Step aim_card(int kind);
  inline Step announce();
  inline Step open_window(Seat seat, int kind);
  inline Step counter(int kind);
  inline Step next_responder();
  inline Step take_effect();
  inline void remember(const Pending& played);
  inline void promote(UnitRef unit, int levels);

  // markers.cpp
  void add_marker(Seat seat, InEffect marker);
  void drop_markers(UnitRef unit);
  void age_markers(Seat seat);
  void find_affected();

  // resolution.hpp
  inline Step next_escort();
  inline void remove_casualties(Seat seat, Units captured, Units routed);
  inline void swap_places(UnitRef leader, UnitRef escort);
  inline void return_cards(Seat seat);
  inline Step next_discard();
  inline Step next_forfeit();

  // ending.cpp
  void reward(int team);
  void destroy_wall(Seat seat, int wall);
  Step judge(SeatSet overdue);
  Step forfeit();
  Step penalise(int pile);
  Step run_out_of_turns();

  // knowledge.hpp: each way for a card to change place, with what the other seats learn from it.
  inline void show_from_hand(Seat seat, int kind);
  inline void show_into_hand(Seat seat, int kind);
  inline void show_into_resupply(Seat seat, Cards cards);
  inline void show_into_lost(Seat seat, Cards cards);
  inline void discard_unseen(Seat seat, Cards cards);
  inline void lose_unseen(Seat seat, Cards cards);
  inline void lose_among(Seat seat, Cards shown, Cards cards);
  inline void spy(Seat observer, Seat owner);

  void put(UnitRef unit, Point point) {
    sides[unit.seat].field |= bit(unit.slot);
    sides[unit.seat].places.set(unit.slot, point);
    tiles[rules.board.cell(point)] |= unit_tile(unit.seat);
  }
  void lift(UnitRef unit) {
    sides[unit.seat].field &= ~bit(unit.slot);
    tiles[cell_of(unit)] &= static_cast<uint8_t>(~(tile::kUnit | tile::kTeam));
  }
  // Lifts a unit for good, and sends its training to `training_heap`.
  void remove(UnitRef unit, uint8_t& training_heap) {
    lift(unit);
    training_heap += std::exchange(sides[unit.seat].training[unit.slot], uint8_t{0});
    if (has(sides[unit.seat].affected, unit.slot)) out_of_line().drop_markers(unit);
  }
  void note_capture() { now.last_capture = rules.quiet_turns ? now.turn : 0; }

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
    if (facts) record({.event = Event::kPhaseStarted});
    return to_every_side(step);
  }

  void record(Fact fact) { append_fact(*facts, fact, now); }
  void record_unit(Event event, UnitRef unit, UnitRef other = {}, Cell other_cell = hex::kNoCell) {
    if (!facts) return;
    record({.event = event,
            .seat = unit.seat,
            .slot = unit.slot,
            .cell = cell_of(unit),
            .other = other,
            .other_cell = other_cell});
  }
  void record_cards(Event event, Seat seat, Cards cards) {
    if (facts && cards) record({.event = event, .seat = seat, .cards = cards});
  }
  void record_card(Event event, Seat seat, int card) {
    if (facts) record({.event = event, .seat = seat, .card = card});
  }
};
static_assert(!std::is_constructible_v<War, const Rules&, const State<Small>&> &&
              !std::is_constructible_v<War, const War&>);

}  // namespace tacta::tactica
