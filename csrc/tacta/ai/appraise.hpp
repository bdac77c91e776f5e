// What each legal move would do to every side's dots, found without playing it.
#pragma once

#include <limits>

#include "tacta/rules/play.hpp"

namespace tacta::cardgame {

// By colour.
struct Standing {
  std::array<int16_t, 8> dots;  // Visible or unplayed.
  std::array<int16_t, 8> exposed;

  // Greedy's measure, in tenths of a dot.
  int lead(Seat mover, int players) const {
    int best_rival = std::numeric_limits<int>::min();
    for (Seat seat = 0; seat < players; ++seat) {
      if (seat != mover) best_rival = std::max(best_rival, 10 * dots[seat] - 5 * exposed[seat]);
    }
    return 10 * dots[mover] - 7 * exposed[mover] - best_rival;
  }
};

template <class C>
class Appraiser {
 public:
  TACTA_INLINE Appraiser(const Rules& rules, const State<C>& state) : rules_(rules), state_(state) {
    const Table<C>& table = state.table;
    for (int colour = 0; colour < 8; ++colour) {
      now_.dots[colour] = state.visible[colour] + state.unplayed[colour];
    }
    std::fill_n(open_, table.count, 0);
    table.for_each_open(kAnyFamily, [&](int slot) {
      const Stake stake = stake_in(slot);
      const auto [card, port] = table.slots[slot];
      now_.exposed[stake.colour] += open_[card] & stake.ports ? 0 : stake.dots;
      open_[card] |= PortSet{1} << port;
      dotted_[slot / 64] |= uint64_t{stake.dots > 0} << slot % 64;
    });
  }

  const Standing& now() const { return now_; }

  // Calls `visit(laid, end, standing_after)` for each connection.
  // The standing is that of the table as the move leaves it, even if the round then ends.
  template <class Simd, class Visit>
  TACTA_INLINE void for_each_connection(Visit visit) {
    const Table<C>& table = state_.table;
    const Hand hand(rules_, state_);
    for (int family = 0; family < kFamilies; ++family) {
      if (hand.fit_count(family) == 0) continue;
      table.for_each_open(family, [&](int slot) {
        const Standing covered = after_covering<Simd>(slot);
        const auto [card, port] = table.slots[slot];
        for (int end : {kTop, kBottom}) {
          const Design& design = *hand.designs[end];
          for (int fit = 0; fit < design.fit_count[family]; ++fit) {
            const Laid laid = connected(rules_, table.cards, card, port, hand.cards[end],
                                        design.fits[family][fit]);
            Standing after = covered;
            after.exposed[colour_of(laid.card)] += exposed_on<Simd>(laid);
            visit(laid, end, after);
          }
        }
      });
    }
  }

 private:
  // The shape that a footprint would cover.
  struct Stake {
    int colour;
    int dots;
    PortSet ports;
  };

  TACTA_INLINE Stake stake_in(int slot) const {
    const auto [number, port] = state_.table.slots[slot];
    const Card card = state_.table.cards[number].card;
    const Design& design = rules_.design(card);
    const int shape = design.shape_at_port[port];
    return {colour_of(card), design.dots[shape], rules_.cards.joints.ports_of(design.place[shape])};
  }

  // With a card in this footprint, whose own dots are all safe.
  template <class Simd>
  TACTA_INLINE Standing after_covering(int slot) {
    const Table<C>& table = state_.table;
    const Pose pose = table.footprint_in(rules_, slot);
    Standing after = now_;
    const Stake covered = stake_in(slot);
    after.dots[covered.colour] -= covered.dots;
    uint64_t closed[C::kWords];
    for (int word = 0; word < table.words; ++word) {
      closed[word] = table.template closed_by<Simd>(rules_, pose, word) & dotted_[word];
      for (uint64_t left = closed[word]; left;) {
        const int lost = word * 64 + pop_lowest(left);
        const Stake stake = stake_in(lost);
        after.exposed[stake.colour] -= toggle(lost) & stake.ports ? 0 : stake.dots;
      }
    }
    for (int word = 0; word < table.words; ++word) {
      while (closed[word]) toggle(word * 64 + pop_lowest(closed[word]));
    }
    return after;
  }

  // Closes a footprint or opens it again, and returns its card's open ports.
  TACTA_INLINE PortSet toggle(int slot) {
    const auto [card, port] = state_.table.slots[slot];
    return open_[card] ^= PortSet{1} << port;
  }

  template <class Simd>
  TACTA_INLINE int exposed_on(const Laid& laid) const {
    const Design& design = rules_.design(laid.card);
    PortSet open = 0;
    for (uint64_t ports = unused_ports(rules_, laid) & design.dotted_ports; ports;) {
      const int port = pop_lowest(ports);
      const Pose pose = footprint(rules_, laid.pose(), port);
      open |= PortSet{state_.table.template is_clear<Simd>(rules_, pose)} << port;
    }
    return dots_behind(rules_, design, open);
  }

  const Rules& rules_;
  const State<C>& state_;
  Standing now_{};
  PortSet open_[C::kCards];
  uint64_t dotted_[C::kWords]{};
};

// The standing after any legal move, by playing it on a copy.
template <class C>
TACTA_NOINLINE Standing standing_after(const Rules& rules, State<C> state, Action action) {
  play_move(rules, state, {action});
  return Appraiser(rules, state).now();
}

}  // namespace tacta::cardgame
