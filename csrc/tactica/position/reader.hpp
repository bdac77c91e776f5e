// Reads a position into a blank state. Whatever it accepts meets every assumption of the rules, so
// that it plays safely to the end.
#pragma once

#include "tactica/position/unknowns.hpp"

namespace tacta::tactica {

class PositionReader {
 public:
  PositionReader(War& blank, const Reader& position)
      : war_(blank),
        rules_(blank.rules),
        now_(blank.now),
        position_(position),
        rng_(Rng(blank.rng).next(), 0) {}

  void read();

 private:
  // read_stage.cpp: the stage of the war and the decision.
  void read_stage();
  void read_standing();
  void read_turn();
  void read_landmarks();
  void read_movers();
  void read_pending();
  void read_placing(const Reader& pending);
  void read_card_in_play(const Reader& pending);
  void read_chain(const Reader& pending);
  void read_ride(const Reader& pending);
  void read_riders(const Reader& pending);
  void read_landmarks_due(const Reader& pending);

  // read_sides.cpp
  void read_walls(Seat seat);
  void read_units(Seat seat);
  void place_unit(UnitRef unit, const Reader& item);
  void read_attack(int slot, const Reader& target);
  void read_spire(Seat seat);
  void read_heaps(Seat seat);
  bool pile_allows_draw(Seat seat) const;
  void read_chosen(Seat seat);
  void read_escort(Seat seat);
  void read_knowledge(Seat seat);
  void check_knowledge(Seat seat);

  // read_effects.cpp
  void read_effects(Seat seat);
  int read_use(const Reader& item, int kind) const;
  UnitRef read_target(const Reader& named, Seat seat, int phase, const Use& use) const;
  void read_markers(Seat seat);

  int read_kind(const Reader& card) const;
  Cards read_cards(const Reader& cards) const;
  void add_card(Cards& heap, const Reader& card) const;
  Heap read_heap(const Reader& cards) const;
  // Draws the heaps' unknown cards from `pool`. What is left of that goes to heaps[rest].
  void fill(Heaps& heaps, HeapName rest, Cards pool, std::span<const Knowledge> known,
            const Reader& where);
  // Counts cards of a side towards its deck.
  void claim(Seat seat, Cards cards, const Reader& where);
  Seat read_enemy(Seat seat, const Reader& enemy) const;
  int read_own_unit(const Reader& unit, Units allowed, const char* expected) const;
  Cell read_unused_hex(const Reader& hex, uint8_t obstacles);
  // Whether this turn has reached `phase`, and its tokens and cards have yet to be cleared.
  bool turn_has_reached(Phase phase) const {
    return (now_.phase >= phase && now_.phase <= Phase::kCombat) ||
           now_.decision == Decision::kEscort;
  }
  static void require_edition(bool has_it, const Reader& given) {
    require(has_it || given.absent(), given, "a card set of version 1 has no such rule");
  }
  static void require(bool condition, const Reader& where, const char* problem) {
    if (!condition) where.fail(problem);
  }

  War& war_;
  const Rules& rules_;
  Progress& now_;
  const Reader& position_;
  Rng rng_;  // For unknown cards, apart from the war's own chance.
  std::vector<Reader> sides_;
  std::vector<std::pair<int, Reader>> attacks_;  // Read once every unit has its place.
  Cards claimed_[kMaxSeats] = {};
};

}  // namespace tacta::tactica
