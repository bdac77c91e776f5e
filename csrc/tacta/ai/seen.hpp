// What an observation's cells show of the table, so that the next writes only what has changed.
#pragma once

#include "tacta/rules/table.hpp"

namespace tacta::cardgame {

// One colour's dots that can still be covered.
struct Stakes {
  // Ten bits for each number of dots from 1, which count the footprints that would cover so many.
  static constexpr int kBits = 10;

  uint64_t footprints[kFamilies];
  int16_t most[kFamilies];
  int16_t exposed;
};

// After equal cards, an equal one means the same pose too, unless it is unconnected.
struct alignas(4) Identity {
  Turn turn;
  Card card;
  uint8_t target, port;
};

// The arrays are set only as far as `cards` and `words` go.
template <class C>
struct Seen {
  int cards = 0;  // With the starting card. 0 if the cells may hold anything.
  int words = 0;
  uint64_t open[C::kWords];
  Stakes stakes[kMaxSeats];
  typename Table<C>::Slot slots[C::kSlots];
  struct {
    Identity identity;
    PortSet open;
  } laid[C::kCards];

  TACTA_INLINE void prefetch() const {
    prefetch_bytes(this, 64 + 2 * sizeof(Stakes));
    prefetch_bytes(slots, 128);
    prefetch_bytes(laid, 256);
  }
};

}  // namespace tacta::cardgame
