// A design's ports that have dots, laid out so that those of many moves are tested at once.
#pragma once

#include "tacta/rules/rules.hpp"

namespace tacta::cardgame {

// Each port has a lane, and a bit in each set of lanes. Those with fewer dots come first.
struct DottedPorts {
  static constexpr int kLanes = 16;
  static_assert(kLanes >= 2 * kMaxShapes && kMaxDots < 8);

  DottedPorts(const Rules& rules, const Design& design) {
    for (int wanted = 1; wanted <= kMaxDots; ++wanted) {
      for (uint64_t left = design.dotted_ports; left;) {
        const int port = pop_lowest(left);
        if (design.dots[design.shape_at_port[port]] == wanted) add(rules, design, port);
      }
    }
  }

  // The dots of the shapes that have one of these lanes.
  TACTA_INLINE int dots_in(uint32_t lanes) const {
    lanes &= ~(lanes << 1 & seconds);
    return std::popcount(lanes & by_bit[0]) + 2 * std::popcount(lanes & by_bit[1]) +
           4 * std::popcount(lanes & by_bit[2]);
  }
  TACTA_INLINE int most_dots_in(uint32_t lanes) const {
    return dots[std::bit_width(2 * lanes + 1) - 1];
  }

  int count = 0;
  uint32_t seconds = 0;  // Of the same shape as the lane before.
  uint32_t by_bit[3]{};  // Of the number of dots.
  uint32_t by_family[kFamilies]{};
  uint8_t ports[kLanes]{};
  uint8_t dots[1 + kLanes]{};              // After a 0.
  RoundedPoses<kLanes> offsets[kTurns]{};  // From the card's centre, by its turn.

 private:
  void add(const Rules& rules, const Design& design, int port) {
    const int lane = count++;
    const int shape = design.shape_at_port[port];
    ports[lane] = static_cast<uint8_t>(port);
    dots[1 + lane] = design.dots[shape];
    seconds |= (lane > 0 && design.shape_at_port[ports[lane - 1]] == shape) << lane;
    for (int bit = 0; bit < 3; ++bit) by_bit[bit] |= (design.dots[shape] >> bit & 1) << lane;
    by_family[rules.cards.joints.at(0, port).family] |= 1 << lane;
    for (Turn turn = 0; turn < kTurns; ++turn) {
      const Joint& joint = rules.cards.joints.at(turn, port);
      offsets[turn].set(lane, rules.card_on_footprints.rounded_offset(joint.offset, joint.turn));
    }
  }
};

}  // namespace tacta::cardgame
