// What the network is shown of a war. It reads every side's cards, so a search gives it only
// guesses. Any change here needs the network trained anew.
#pragma once

#include <optional>

#include "tactica/ai/network/field.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {

// The unit that a move concerns, if any, where the move would leave it.
struct Subject {
  enum class As : uint8_t { kItIs, kMoved, kRecruit };

  UnitRef unit = {};
  As as = As::kItIs;
  Cell cell = hex::kNoCell;

  // A different one for each.
  uint64_t number() const {
    return (unit.id() * 3 + static_cast<int>(as)) * hex::Board::kMaxSize + cell;
  }
};

class Inputs {
 public:
  // The war is not over, and outlives this.
  Inputs(const WarView& war, const Yardsticks& yardsticks);

  const WarView& war() const { return war_; }
  // It is made when first needed.
  const Field& field() const {
    if (!field_) make_field();
    return *field_;
  }

  void write_war(int16_t* cells) const;
  void write_side(Seat seat, int16_t* cells) const;
  void write_move(Action action, int16_t* cells) const;
  // The two parts of a move's row.
  Subject subject_of(const Named& move) const;
  void write_subject(const Subject& subject, int16_t* cells) const;
  void write_deed(Action action, const Named& move, int16_t* cells) const;

 private:
  void make_field() const { field_.emplace(war_, yardsticks_); }
  void add_turn(Seat seat, Row<kSideInputs>& row) const;
  void add_cards(Seat seat, Row<kSideInputs>& row) const;
  void add_works(Seat seat, Row<kSideInputs>& row) const;
  void add_stakes(Seat seat, Row<kSideInputs>& row) const;

  const WarView& war_;
  const Yardsticks& yardsticks_;
  Claim claims_[kMaxSeats];  // By team.
  mutable std::optional<Field> field_;
};

}  // namespace tacta::tactica
