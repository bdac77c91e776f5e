// The cards on the table, and the footprints that are still open: on the table, and clear of every
// card but their own. A closed footprint never opens again, so a placement only has to test the
// new card against the open footprints, and its own footprints against the cards.
#pragma once

#include <bit>
#include <cstring>

#include "tacta/rules/free_places.hpp"

namespace tacta::cardgame {

// make_engine picks a capacity that holds a round's cards, and every footprint that they have.
template <int Cards, int Slots>
struct Capacity {
  static constexpr int kCards = Cards;
  static constexpr int kSlots = Slots;
  static constexpr int kWords = Slots / 64;
  static_assert(Slots % 64 == 0 && Cards <= kUnconnected && Cards <= kMaxRounded);
};

// With the built-in cards: up to three players, and up to six. Then the card set's limits, with
// two footprints for each shape.
using Small = Capacity<64, 384>;
using Medium = Capacity<128, 704>;
using Large = Capacity<224, 2688>;
static_assert(Large::kCards > kMaxCards && Large::kSlots > kPortCount + kMaxCards * kMaxShapes * 2);

// In `Table::open`, the footprints of every family.
inline constexpr int kAnyFamily = kFamilies;

// `Simd` is one of the kinds in geometry/vector_overlap.hpp.
template <class C>
struct Table {
  struct alignas(2) Slot {
    uint8_t card;
    uint8_t port;
  };

  int count;
  int words;  // Of `open`: the rest are empty. Slots are reused, so it is mostly 1.
  int8_t sure_above;
  uint64_t open[C::kWords][8];  // A bit a slot, by family.
  Slot slots[C::kSlots];
  RoundedPoses<C::kSlots> rounded_footprints;
  RoundedPoses<C::kCards> rounded_cards;
  Laid cards[C::kCards];
  FreePlaces places;

  LaidCards laid() const { return {cards, static_cast<size_t>(count)}; }

  Pose footprint_in(const Rules& rules, int slot) const {
    return footprint(rules, cards[slots[slot].card].pose(), slots[slot].port);
  }

  // Calls `visit(slot)` for each open footprint of a family.
  template <class Visit>
  TACTA_INLINE void for_each_open(int family, Visit visit) const {
    for (int word = 0; word < words; ++word) {
      for (uint64_t left = open[word][family]; left;) visit(word * 64 + pop_lowest(left));
    }
  }

  TACTA_INLINE bool is_open(int card, int port) const {
    using namespace vectors;
    const Shorts wanted = spread(
        std::bit_cast<int16_t>(Slot{static_cast<uint8_t>(card), static_cast<uint8_t>(port)}));
    const auto matches = [&](int first) {
      return if_equal(load(slots + first), wanted, spread(1));
    };
    uint64_t found = 0;
    for (int word = 0; word < words; ++word) {
      for (int bit = 0; bit < 64; bit += 16) {
        const uint64_t bits = bits_above(matches(word * 64 + bit), matches(word * 64 + bit + 8), 0);
        found |= bits << bit & open[word][kAnyFamily];
      }
    }
    return found;
  }

  // Writes `count` sets.
  TACTA_INLINE void open_ports(PortSet* by_card) const {
    std::fill_n(by_card, count, 0);
    for_each_open(kAnyFamily,
                  [&](int slot) { by_card[slots[slot].card] |= PortSet{1} << slots[slot].port; });
  }

  // The open footprints in one word that a card at `pose` would close.
  template <class Simd>
  TACTA_INLINE uint64_t closed_by(const Rules& rules, const Pose& pose, int word) const {
    return overlapping<Simd>(rules, rules.card_on_footprints, pose, word);
  }

  // Those in which a card would close the footprint at `pose`.
  template <class Simd>
  TACTA_INLINE uint64_t closing(const Rules& rules, const Pose& pose, int word) const {
    return overlapping<Simd>(rules, rules.footprint_on_cards, pose, word);
  }

  template <class Simd>
  TACTA_INLINE uint64_t overlapping(const Rules& rules, const RoundedTest& test, const Pose& pose,
                                    int word) const {
    const uint64_t live = open[word][kAnyFamily];
    const RoundedPose rounded = test.rounded(pose);
    const Hits low = Simd::test_block(rounded_footprints, word * 64, static_cast<uint32_t>(live),
                                      rounded, test, sure_above);
    const Hits high = !(live >> 32) ? Hits{}
                                    : Simd::test_block(rounded_footprints, word * 64 + kBlock,
                                                       static_cast<uint32_t>(live >> 32), rounded,
                                                       test, sure_above);
    uint64_t closed = uint64_t{high.sure} << 32 | low.sure;
    for (uint64_t unsure = (uint64_t{high.maybe} << 32 | low.maybe) ^ closed; unsure;) {
      const int bit = pop_lowest(unsure);
      closed |= uint64_t{test.depth(pose, footprint_in(rules, word * 64 + bit)) > 0} << bit;
    }
    return closed;
  }

  // Whether a footprint of a card that is not yet laid would be open.
  template <class Simd>
  TACTA_INLINE bool is_clear(const Rules& rules, const Pose& pose) const {
    const RoundedTest& test = rules.footprint_on_cards;
    uint32_t sure = !rules.on_table(pose);
    for (int first = 0; first < count; first += kBlock) {
      const auto poses =
          static_cast<uint32_t>((uint64_t{1} << std::min(count - first, kBlock)) - 1);
      const Hits hits =
          Simd::test_block(rounded_cards, first, poses, test.rounded(pose), test, sure_above);
      sure |= hits.sure;
      for (uint64_t unsure = hits.maybe & (0 - uint32_t{sure == 0}); unsure;) {
        sure |= test.depth(pose, cards[first + pop_lowest(unsure)].pose()) > 0;
      }
    }
    return sure == 0;
  }

  // Takes from `ports` as many as a word has vacant slots. Each has its slot before it is known to
  // be open, so that no test has to wait for the one before. A closed one leaves its slot vacant.
  template <class Simd>
  TACTA_INLINE void add_footprints(const Rules& rules, const Pose& pose, uint64_t& ports,
                                   size_t word) {
    const RoundedTest& test = rules.footprint_on_cards;
    const Joint* const joints = &rules.cards.joints.at(pose.turn, 0);
    const int laid = count;
    const int8_t threshold = sure_above;
    uint64_t vacant = ~open[word][kAnyFamily];
    uint64_t opened = 0, doubted = 0;
    while (ports && vacant) {
      const size_t port = pop_lowest(ports);
      const uint64_t bit = vacant & (0 - vacant);
      const size_t slot = word * 64 + pop_lowest(vacant);
      const RoundedPose place =
          test.rounded({pose.centre + joints[port].offset, joints[port].turn});
      const Hits hits = Simd::test_all(rounded_cards, laid, place, test, threshold);
      rounded_footprints.set(slot, place);
      slots[slot] = {static_cast<uint8_t>(laid), static_cast<uint8_t>(port)};
      // Masks, not branches: whether it is closed cannot be predicted, but a doubt is rare.
      const uint64_t unless_closed = bit & (0 - uint64_t{hits.sure == 0});
      open[word][joints[port].family] |= unless_closed;
      opened |= unless_closed;
      doubted |= unless_closed & (0 - uint64_t{hits.maybe != 0});
    }
    for (doubted = rules.options.table ? opened : doubted; doubted;) [[unlikely]] {
      const int bit = pop_lowest(doubted);
      const int port = slots[word * 64 + bit].port;
      const uint64_t closed = uint64_t{!is_clear<Simd>(rules, footprint(rules, pose, port))} << bit;
      open[word][joints[port].family] ^= closed;
      opened ^= closed;
    }
    open[word][kAnyFamily] |= opened;
  }

  template <class Simd>
  TACTA_INLINE void lay(const Rules& rules, const Laid& laid) {
    const Pose pose = laid.pose();
    if (rules.card_on_footprints.may_wrap(pose)) sure_above = kNeverSure;
    for (int word = 0; word < words; ++word) {
      const uint64_t kept = ~closed_by<Simd>(rules, pose, word);
      for (uint64_t& family : open[word]) family &= kept;
    }

    uint64_t ports = unused_ports(rules, laid);
    int word = 0;
    do {
      add_footprints<Simd>(rules, pose, ports, word++);
    } while (ports);
    words = std::max(words, word);
    rounded_cards.set(count, rules.footprint_on_cards.rounded(pose));
    cards[count++] = laid;
  }

  // These two are in play.cpp, for where speed does not matter. `reset` leaves the starting card.
  void lay_portably(const Rules& rules, const Laid& laid);
  void reset(const Rules& rules);
};

template <class C>
struct State : Progress {
  Table<C> table;

  // As an assignment, without the slots and cards that are not in use.
  void copy_from(const State& other) {
    const Table<C>& from = other.table;
    static_cast<Progress&>(*this) = other;
    table.count = from.count;
    table.words = from.words;
    table.sure_above = from.sure_above;
    std::memcpy(table.open, from.open, sizeof from.open);
    for (int first = 0; first < from.words * 64; first += 64) {
      std::copy_n(from.slots + first, 64, table.slots + first);
      std::copy_n(from.rounded_footprints.x + first, 64, table.rounded_footprints.x + first);
      std::copy_n(from.rounded_footprints.y + first, 64, table.rounded_footprints.y + first);
      std::copy_n(from.rounded_footprints.orientation + first, 64,
                  table.rounded_footprints.orientation + first);
    }
    table.rounded_cards = from.rounded_cards;
    std::copy_n(from.cards, from.count, table.cards);
    table.places = from.places;
  }

  // Of what a move reads. Most of the arrays is unused, so the processor cannot guess it.
  TACTA_INLINE void prefetch() const {
    prefetch_bytes(this, sizeof(Progress) + 128);
    prefetch_bytes(table.slots, 128);
    prefetch_bytes(table.rounded_footprints.x, 128);
    prefetch_bytes(table.rounded_footprints.y, 128);
    prefetch_bytes(table.rounded_footprints.orientation, 128);
    prefetch_bytes(&table.rounded_cards, sizeof table.rounded_cards + 32 * sizeof(Laid));
  }
};

}  // namespace tacta::cardgame
