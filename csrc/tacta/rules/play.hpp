// Listing, drawing and playing moves: the hot path. `Simd` is a kind from
// geometry/vector_overlap.hpp.
#pragma once

#include "tacta/rules/free_spots.hpp"
#include "tacta/rules/table.hpp"

namespace tacta::cardgame {

// The designs of the mover's outermost cards. A missing bottom card has no fits.
struct Hand {
  TACTA_INLINE Hand(const Rules& rules, const Progress& progress)
      : cards{progress.outer(progress.to_move, kTop), progress.outer(progress.to_move, kBottom)},
        designs{&rules.design(cards[kTop]),
                &rules.design(progress.ends() == 2 ? cards[kBottom] : kStartingCard)} {}

  int fit_count(int family) const {
    return designs[kTop]->fit_count[family] + designs[kBottom]->fit_count[family];
  }

  Card cards[2];
  const Design* designs[2];
};

// The connections that the mover has, counted by family so that one is drawn without a list.
template <class C>
class Connections {
 public:
  TACTA_INLINE Connections(const Rules& rules, const State<C>& state)
      : rules_(rules), table_(state.table), hand_(rules, state) {
    uint32_t footprints[kFamilies];
    for (int family = 0; family < kFamilies; ++family) {
      footprints[family] = std::popcount(table_.open[0][family]);
    }
    for (int word = 1; word < table_.words; ++word) {
      for (int family = 0; family < kFamilies; ++family) {
        footprints[family] += std::popcount(table_.open[word][family]);
      }
    }
    before_[0] = 0;
    for (int family = 0; family < kFamilies; ++family) {
      before_[family + 1] = before_[family] + footprints[family] * hand_.fit_count(family);
    }
  }

  uint32_t count() const { return before_[kFamilies]; }

  // The connection with this index, and the end that its card comes from.
  template <class Simd>
  TACTA_INLINE Laid at(uint32_t index, int& end) const {
    int family = 0;
    for (int next = 1; next < kFamilies; ++next) family += index >= before_[next];
    const uint32_t fits = hand_.fit_count(family);
    int rank = (index - before_[family]) / fits;
    int fit = (index - before_[family]) % fits;
    int word = 0;
    for (; rank >= std::popcount(table_.open[word][family]); ++word) {
      rank -= std::popcount(table_.open[word][family]);
    }
    const auto slot = table_.slots[word * 64 + Simd::nth_bit(table_.open[word][family], rank)];
    const int top_fits = hand_.designs[kTop]->fit_count[family];
    end = fit >= top_fits;
    fit -= top_fits & -end;
    return connected(rules_, table_.cards, slot.card, slot.port, hand_.cards[end],
                     hand_.designs[end]->fits[family][fit]);
  }

 private:
  const Rules& rules_;
  const Table<C>& table_;
  Hand hand_;
  uint32_t before_[kFamilies + 1];
};

// For each byte, the indices of its set bits.
inline constexpr auto kBitIndices = [] {
  std::array<std::array<uint8_t, 8>, 256> indices{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int bit = 0, count = 0; bit < 8; ++bit) {
      if (byte >> bit & 1) indices[byte][count++] = static_cast<uint8_t>(bit);
    }
  }
  return indices;
}();

// Ascending. Gathering each covered shape's actions as bits makes a sort needless.
template <int CodeBits, class C>
TACTA_INLINE int list_coded_connections(const Rules& rules, const State<C>& state,
                                        Action* actions) {
  constexpr int kMaxTargets = kPlaceCount + C::kCards * kMaxShapes;
  const Table<C>& table = state.table;
  constexpr int kPerEnd = 1 << CodeBits;
  const Numbering numbering = rules.actions;
  const Hand hand(rules, state);
  std::conditional_t<kPerEnd == 8, uint16_t, uint32_t> codes[kMaxTargets];
  uint64_t reached[kMaxTargets / 64 + 1]{};
  const int targets = numbering.target(table.count, 0);
  std::fill_n(codes, targets, 0);
  for (int word = 0; word < table.words; ++word) {
    uint64_t usable = 0;
    for (int family = 0; family < kFamilies; ++family) {
      usable |= table.open[word][family] & (0 - uint64_t{hand.fit_count(family) > 0});
    }
    while (usable) {
      const auto [card, port] = table.slots[word * 64 + pop_lowest(usable)];
      const Laid& beneath = table.cards[card];
      const Joint& joint = rules.cards.joints.at(beneath.turn, port);
      const unsigned target =
          numbering.target(card, rules.design(beneath.card).shape_at_port[port]);
      const bool flipped = is_flipped(joint.turn);
      codes[target] |= hand.designs[kTop]->codes[joint.family][flipped] |
                       uint32_t{hand.designs[kBottom]->codes[joint.family][flipped]} << kPerEnd;
      reached[target / 64] |= uint64_t{1} << target % 64;
    }
  }
  Action* next = actions;
  for (int word = 0; word * 64 < targets; ++word) {
    for (uint64_t left = reached[word]; left;) {
      const int target = word * 64 + pop_lowest(left);
      for (int shift = 0; shift < 2 * kPerEnd; shift += 8) {
        const uint8_t byte = static_cast<uint8_t>(codes[target] >> shift);
        const Action first = target * 2 * kPerEnd + shift;
        const std::array<uint8_t, 8> indices = kBitIndices[byte];
        // All eight, without a branch. At most `first` actions precede them, so they fit.
        for (int i = 0; i < 8; ++i) next[i] = first + indices[i];
        next += std::popcount(byte);
      }
    }
  }
  return static_cast<int>(next - actions);
}

template <class C>
TACTA_INLINE int list_connections(const Rules& rules, const State<C>& state, Action* actions) {
  return rules.actions.code_bits == 3 ? list_coded_connections<3>(rules, state, actions)
                                      : list_coded_connections<4>(rules, state, actions);
}

// The moves of a live game in which the mover has no connection: at most 2 * kSpots.
template <class C>
int list_other_actions(const Rules& rules, const State<C>& state, Action* actions) {
  if (!state.choosing)
    return actions_when_stuck(rules, state, state.table.laid(), state.table.places, actions);
  actions[0] = rules.actions.first_keep;
  actions[1] = rules.actions.first_keep + 1;
  return 2;
}

// For a card that is about to be laid.
template <class C>
TACTA_INLINE void score_card(const Rules& rules, State<C>& state, const Laid& laid) {
  if (laid.target != kUnconnected) {
    Laid& beneath = state.table.cards[laid.target];
    const Design& design = rules.design(beneath.card);
    const int shape = design.shape_at_port[laid.port];
    beneath.covered = beneath.covered | 1u << shape;
    state.visible[colour_of(beneath.card)] -= design.dots[shape];
  }
  state.visible[colour_of(laid.card)] += rules.design(laid.card).value;
}

template <class Simd, class C>
TACTA_INLINE void lay_card(const Rules& rules, State<C>& state, const Laid& laid) {
  score_card(rules, state, laid);
  state.table.template lay<Simd>(rules, laid);
}

// If the mover cannot connect, it scans the table now, so that the state keeps what is found.
template <class C>
void prepare_free_places(const Rules& rules, State<C>& state);

// After the mover's card has been taken, and laid or discarded.
template <class C>
TACTA_INLINE void end_turn(const Rules& rules, State<C>& state) {
  if (state.left_in_round > 0) {
    pass_turn(rules, state);
    if (rules.options.table) [[unlikely]]
      prepare_free_places(rules, state);
  } else if (end_round(rules, state)) {
    state.table.reset(rules);
  }
}

template <class Simd, class C>
TACTA_INLINE void play_card(const Rules& rules, State<C>& state, const Laid& laid, int end) {
  take_card(rules, state, end);
  lay_card<Simd>(rules, state, laid);
  end_turn(rules, state);
}

// The rest is rare, so play.cpp compiles it once, without vector code.

template <class C>
void lay_any_card(const Rules& rules, State<C>& state, const Laid& laid);
// A legal move with a card, up to the end of the turn.
template <class C>
void take_and_lay(const Rules& rules, State<C>& state, Move move);
// Any legal move.
template <class C>
void play_move(const Rules& rules, State<C>& state, Move move);

}  // namespace tacta::cardgame
