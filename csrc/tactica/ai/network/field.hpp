// The units on the field, with who can hit whom, and a unit's row of the network's inputs.
#pragma once

#include <span>

#include "tactica/ai/network/row.hpp"
#include "tactica/ai/network/yardsticks.hpp"
#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

struct Piece {
  UnitRef unit;
  Point point;
  int off, hits, range, mov;
  int need;  // The damage that would still capture it.
  float worth;
  bool melee;
  bool ready, mobile;  // It can still attack, or move before that, in this turn.
  // The damage that its enemies can deal it in this turn: as they stand, and if they move.
  int fire, fire_soon;
  bool falls;  // If all stand still, and share out their attacks well.
  bool spent;  // By that sharing.
};

// Between Resolution and Mustering, "this turn" is the next one.
bool has_yet_to_end(const WarView& war, Phase phase, Seat seat);
int moves_left(const WarView& war, Seat seat);
bool is_afield(const WarView& war, UnitRef unit);

// A hash of all that a Field reads of a war. A build without NDEBUG checks that: see memo.hpp.
uint64_t field_key(const WarView& war);

class Field {
 public:
  Field(const WarView& war, const Yardsticks& yardsticks);

  std::span<const Piece> pieces(Seat seat) const {
    return {pieces_ + first_[seat], pieces_ + first_[seat + 1]};
  }
  const Piece* find(UnitRef unit) const;  // Null if it is not on the field.
  // One that is not on the field, as it would come onto it.
  Piece recruit(UnitRef unit) const;

  // As if the piece stood at `point`.
  void write(const Piece& piece, Point point, int16_t* cells) const;

 private:
  template <class Self, class Visit>
  static void for_each_enemy(Self& field, Seat seat, Visit visit);
  int dealt(const Piece& attacker, const Piece& target, int steps) const;
  void share_out_attacks();
  void add_enemies(const Piece& piece, Point point, Row<kUnitInputs>& row) const;
  void add_ground(const Piece& piece, Point point, Row<kUnitInputs>& row) const;

  const WarView& war_;
  const Yardsticks& yardsticks_;
  int first_[kMaxSeats + 1];
  union {  // So that the many unused ones are not constructed.
    Piece pieces_[kMaxSeats * kMaxSlots];
  };
};

}  // namespace tacta::tactica
