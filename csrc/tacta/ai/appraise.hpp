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
  int lead(Seat mover, const Options& options) const {
    const int own = options.team(mover);
    int best_rival = std::numeric_limits<int>::min();
    for (int team = 0; team < options.teams; ++team) {
      if (team != own) best_rival = std::max(best_rival, 10 * dots[team] - 5 * exposed[team]);
    }
    return 10 * dots[own] - 7 * exposed[own] - best_rival;
  }
};

template <class C>
class Appraiser {
 public:
  // The shape that a footprint would cover.
  struct Stake {
    int colour;
    int dots;
    PortSet ports;
  };

  // What any card in one footprint does, as if its own dots were all safe.
  struct Covering {
    Standing after;
    uint64_t closed[C::kWords];  // The slots with dots that it closes.
  };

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
        const auto [card, port] = table.slots[slot];
        const Standing covered = covering<Simd>(card, port).after;
        for (int end : {kTop, kBottom}) {
          const Design& design = *hand.designs[end];
          for (int fit = 0; fit < design.fit_count[family]; ++fit) {
            const Laid laid = connected(rules_, table.cards, card, port, hand.cards[end],
                                        design.fits[family][fit]);
            Standing after = covered;
            after.exposed[colour_of(laid.card)] +=
                dots_behind(rules_, design, exposed_ports<Simd>(laid));
            visit(laid, end, after);
          }
        }
      });
    }
  }

  TACTA_INLINE Stake stake_in(int slot) const {
    return stake_at(state_.table.slots[slot].card, state_.table.slots[slot].port);
  }

  // For an open footprint.
  template <class Simd>
  TACTA_INLINE Covering covering(int number, int port) {
    const Table<C>& table = state_.table;
    const Pose pose = footprint(rules_, table.cards[number].pose(), port);
    Covering found;
    found.after = now_;
    const Stake covered = stake_at(number, port);
    found.after.dots[covered.colour] -= covered.dots;
    for (int word = 0; word < table.words; ++word) {
      found.closed[word] = table.template closed_by<Simd>(rules_, pose, word) & dotted_[word];
      for (uint64_t left = found.closed[word]; left;) {
        const int lost = word * 64 + pop_lowest(left);
        const Stake stake = stake_in(lost);
        found.after.exposed[stake.colour] -= toggle(lost) & stake.ports ? 0 : stake.dots;
      }
    }
    for (int word = 0; word < table.words; ++word) {
      for (uint64_t left = found.closed[word]; left;) toggle(word * 64 + pop_lowest(left));
    }
    return found;
  }

  // The ports with dots that would be open on a card that is not yet laid.
  template <class Simd>
  TACTA_INLINE PortSet exposed_ports(const Laid& laid) const {
    PortSet open = 0;
    for (uint64_t ports = unused_ports(rules_, laid) & rules_.design(laid.card).dotted_ports;
         ports;) {
      const int port = pop_lowest(ports);
      const Pose pose = footprint(rules_, laid.pose(), port);
      open |= PortSet{state_.table.template is_clear<Simd>(rules_, pose)} << port;
    }
    return open;
  }

 private:
  TACTA_INLINE Stake stake_at(int number, int port) const {
    const Card card = state_.table.cards[number].card;
    const Design& design = rules_.design(card);
    const int shape = design.shape_at_port[port];
    return {colour_of(card), design.dots[shape], rules_.cards.joints.ports_of(design.place[shape])};
  }

  // Closes a footprint or opens it again, and returns its card's open ports.
  TACTA_INLINE PortSet toggle(int slot) {
    const auto [card, port] = state_.table.slots[slot];
    return open_[card] ^= PortSet{1} << port;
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
