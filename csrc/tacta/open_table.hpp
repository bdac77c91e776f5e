// TACTA's edge matching with no turns or decks. Each card is judged as a game would judge a seat's
// last card. Every argument is checked, a call that throws changes nothing, and copies are
// independent.
#pragma once

#include <memory>

#include "core/values/reader.hpp"

namespace tacta::cardgame {

class OpenTable {
 public:
  // `size` is absent, or a width and a height.
  OpenTable(const Reader& size, const Reader& card_set);

  // A card is named as in "blue:S4". A placement has the keys of docs/table.md.
  List placements(const Reader& card) const;
  Value nearest_placement(const Reader& card, const Reader& pose) const;  // Null if there is none.
  // These three throw IllegalMoveError. `lay` takes a pose or a joint, and returns the placement.
  Value lay(const Reader& card, const Reader& pose);
  // As `lay`, for a stored table, which may have a card twice.
  Value restore(const Reader& card, const Reader& pose);
  void undo();

  List history() const;
  Value scores() const;
  Value view() const;
  Value face(const Reader& card) const;

 private:
  struct Contents;
  class Hold;

  std::shared_ptr<const Contents> contents_;
};

}  // namespace tacta::cardgame
