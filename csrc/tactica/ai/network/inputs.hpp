// What the network is shown of a war. It reads every side's cards, so a search gives it only
// guesses. Any change here needs the network trained anew.
#pragma once

#include "tactica/ai/network/field.hpp"

namespace tacta::tactica {

class Inputs {
 public:
  // The war is not over, and outlives this.
  Inputs(const WarView& war, const Yardsticks& yardsticks)
      : war_(war), yardsticks_(yardsticks), field_(war, yardsticks) {}

  const WarView& war() const { return war_; }
  const Field& field() const { return field_; }

  void write_war(int16_t* cells) const;
  void write_side(Seat seat, int16_t* cells) const;
  void write_move(Action action, int16_t* cells) const;

 private:
  void add_turn(Seat seat, Row<kSideInputs>& row) const;
  void add_cards(Seat seat, Row<kSideInputs>& row) const;
  void add_works(Seat seat, Row<kSideInputs>& row) const;

  const WarView& war_;
  const Yardsticks& yardsticks_;
  Field field_;
};

}  // namespace tacta::tactica
