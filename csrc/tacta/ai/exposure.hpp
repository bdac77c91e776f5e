// The dots on the table that can still be covered, and what a card in a footprint would leave of
// them. A position has many footprints, so this is worked out once, as sets of slots.
#pragma once

#include "tacta/rules/play.hpp"

namespace tacta::cardgame {

// The mover's dots and its rivals'. Both sums are in one integer, so they are added at once.
class Dots {
 public:
  Dots() = default;
  Dots(int dots, bool own) : both_(dots << 16 * own) {}

  int own() const { return static_cast<int>(both_ >> 16); }
  int rivals() const { return static_cast<int>(both_ & 0xffff); }
  void add_if(bool condition, Dots more) { both_ += more.both_ & (0u - condition); }

 private:
  uint32_t both_;
};

// Who covers next: the mover's other card, by the end that it played from, or any rival's card.
inline constexpr int kRivals = 2, kTakers = 3;
// The most dots that each could cover.
using Threats = std::array<int, kTakers>;

template <class C>
class Exposure {
 public:
  // The card that a move bares is still a secret, so `progress` is from before it.
  TACTA_INLINE Exposure(const Rules& rules, const Progress& progress, const Table<C>& table)
      : rules_(rules), table_(table) {
    for (Seat seat = 0; seat < rules.options.players; ++seat) {
      if (progress.deck_size(seat) < (seat == progress.to_move ? 2 : 1)) continue;
      for (int end : {kTop, kBottom}) {
        const std::array<uint8_t, 8> fits = rules.design(progress.outer(seat, end)).fit_count;
        std::array<uint8_t, 8>& all = fits_[seat == progress.to_move ? 1 - end : kRivals];
        for (int family = 0; family < 8; ++family) all[family] |= fits[family];
      }
    }
    uint16_t first_slots[C::kCards * kMaxShapes];
    std::fill_n(first_slots, table.count * kMaxShapes, kNoSlot);
    for (int word = 0; word < table.words; ++word) survey(word, progress.to_move, first_slots);
  }

  Dots exposed() const { return exposed_; }
  bool fits(int taker, Family family) const { return fits_[taker][family] > 0; }

  TACTA_INLINE Threats threats() const {
    Threats threats{};
    for (int word = 0; word < table_.words; ++word) add_threats(word, 0, threats);
    return threats;
  }

  // The exposed dots that a card at `pose` would cover or shield, and the threats that are left.
  template <class Simd>
  TACTA_INLINE Dots hidden_by(const Pose& pose, Threats& threats) const {
    Dots hidden{};
    threats = {};
    uint64_t closed[C::kWords];
    for (int word = 0; word < table_.words; ++word) {
      closed[word] = table_.template closed_by<Simd>(rules_, pose, word);
      add_threats(word, closed[word], threats);
      for (uint64_t left = closed[word] & words_[word].at_least[1]; left;) {
        const Stake& stake = stakes_[word * 64 + pop_lowest(left)];
        hidden.add_if(closed[stake.first / 64] >> stake.first % 64 & 1, stake.dots);
      }
    }
    return hidden;
  }

 private:
  static constexpr uint16_t kNoSlot = 0xffff;

  // A shape that is open in two slots has its dots in the last, which names the first.
  struct Stake {
    Dots dots;
    uint32_t first;
  };

  struct Word {
    uint64_t at_least[kMaxDots + 1];  // By dots.
    uint64_t takes[kTakers];
  };

  TACTA_INLINE void survey(int word, Seat mover, uint16_t* first_slots) {
    uint64_t with_dots[kMaxDots + 1]{}, own = 0;
    for (uint64_t left = table_.open[word][kAnyFamily]; left;) {
      const uint64_t bit = left & (0 - left);
      const auto slot = static_cast<uint16_t>(word * 64 + pop_lowest(left));
      const auto [number, port] = table_.slots[slot];
      const Card card = table_.cards[number].card;
      const Design& design = rules_.design(card);
      const int shape = design.shape_at_port[port];
      // The starting card has more shapes than a card may, but no dots.
      uint16_t& first = first_slots[number * kMaxShapes + shape * (number > 0)];
      first = std::min(first, slot);
      const bool is_own = colour_of(card) == mover;
      const Dots dots(design.dots[shape], is_own);
      exposed_.add_if(first == slot, dots);
      stakes_[first].dots = {};
      stakes_[slot] = {dots, first};
      with_dots[design.dots[shape]] |= bit;
      own |= bit & (0 - uint64_t{is_own});
    }
    Word& sets = words_[word];
    uint64_t more = 0;
    for (int dots = kMaxDots; dots > 0; --dots) sets.at_least[dots] = more |= with_dots[dots];
    for (int taker = 0; taker < kTakers; ++taker) {
      uint64_t fitting = 0;
      for (int family = 0; family < 8; ++family) {
        fitting |= table_.open[word][family] & (0 - uint64_t{fits_[taker][family] > 0});
      }
      sets.takes[taker] = fitting & (taker == kRivals ? own : ~own);
    }
  }

  TACTA_INLINE void add_threats(int word, uint64_t closed, Threats& threats) const {
    const Word& sets = words_[word];
    for (int taker = 0; taker < kTakers; ++taker) {
      const uint64_t open = sets.takes[taker] & ~closed;
      int most = 0;
      for (int dots = 1; dots <= kMaxDots; ++dots) most += (open & sets.at_least[dots]) != 0;
      threats[taker] = std::max(threats[taker], most);
    }
  }

  const Rules& rules_;
  const Table<C>& table_;
  std::array<uint8_t, 8> fits_[kTakers]{};  // By family.
  Dots exposed_{};
  Word words_[C::kWords];
  Stake stakes_[C::kSlots];
};

}  // namespace tacta::cardgame
