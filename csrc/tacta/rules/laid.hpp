// A card on the table, and the actions that put one there.
#pragma once

#include <optional>
#include <span>

#include "tacta/rules/progress.hpp"

namespace tacta::cardgame {

inline constexpr uint8_t kUnconnected = 0xff;

struct Laid {
  Point centre;
  Turn turn;
  Card card;
  uint8_t target = kUnconnected;  // The card beneath, by its number in the order laid.
  uint8_t port = 0;               // Of the card beneath.
  uint8_t shape = 0;              // The own shape that covers it.
  uint32_t covered : 24 = 0;      // A bit for each own shape that lies under another card.

  Pose pose() const { return {centre, turn}; }
};

using LaidCards = std::span<const Laid>;

TACTA_INLINE Pose footprint(const Rules& rules, const Pose& beneath, int port) {
  const Joint& joint = rules.cards.joints.at(beneath.turn, port);
  return {beneath.centre + joint.offset, joint.turn};
}

TACTA_INLINE Laid connected(const Rules& rules, const Laid* cards, int target, int port, Card card,
                            Fit fit) {
  const Pose pose = footprint(rules, cards[target].pose(), port);
  return {pose.centre,
          static_cast<Turn>(pose.turn ^ fit.turn),
          card,
          static_cast<uint8_t>(target),
          static_cast<uint8_t>(port),
          fit.shape};
}

// The ports that a card just laid could be covered at, were nothing else near.
TACTA_INLINE PortSet unused_ports(const Rules& rules, const Laid& laid) {
  const Design& design = rules.design(laid.card);
  if (laid.target == kUnconnected) return design.ports;
  return design.ports & ~rules.cards.joints.ports_of(design.place[laid.shape]);
}

// The dots of the shapes that have one of these ports open.
TACTA_INLINE int dots_behind(const Rules& rules, const Design& design, PortSet open) {
  int dots = 0;
  for (open &= design.dotted_ports; open;) {
    const int shape = design.shape_at_port[std::countr_zero(open)];
    dots += design.dots[shape];
    open &= ~rules.cards.joints.ports_of(design.place[shape]);
  }
  return dots;
}

// The fields of a connection's action, before any check.
struct Connection {
  int target;
  int target_shape;
  int end;
  int shape;
  bool flipped;
};

TACTA_INLINE Connection unpack(const Numbering& actions, Action action) {
  const int code = action & ((1 << actions.code_bits) - 1);
  const int end = action >> actions.code_bits & 1;
  const int counted = action >> (actions.code_bits + 1);
  const int target = counted < kPlaceCount ? 0 : actions.card_of_target(counted);
  const Connection fields{target, counted - actions.target(target, 0), end, code / 2,
                          code % 2 == 1};
  return fields;
}

TACTA_INLINE Action action_of(const Rules& rules, const Laid* cards, const Laid& laid, int end) {
  const int target_shape = rules.design(cards[laid.target].card).shape_at_port[laid.port];
  return rules.actions.connection(rules.actions.target(laid.target, target_shape), end,
                                  laid.shape * 2 + is_flipped(laid.turn));
}

TACTA_INLINE int fits_at(const Rules& rules, const Laid& beneath, int port, Card card,
                         const Connection& fields) {
  const Joint& joint = rules.cards.joints.at(beneath.turn, port);
  const uint16_t codes = rules.design(card).codes[joint.family][is_flipped(joint.turn)];
  return codes >> (fields.shape * 2 + fields.flipped) & 1;
}

// The only port that the fields can mean, if the shape that they cover exists.
TACTA_INLINE int meant_port(const Rules& rules, LaidCards cards, Card card,
                            const Connection& fields) {
  const Laid& beneath = cards[fields.target];
  // A place has one port, or two in a row. Which of them fits cannot be predicted.
  const PortSet ports =
      rules.cards.joints.ports_of(rules.design(beneath.card).place[fields.target_shape]);
  const int first = std::countr_zero(ports);
  return first + (ports >> first >> 1 & ~fits_at(rules, beneath, first, card, fields));
}

// The port at which the fields name a listed fit of `card` on a shape that exists, or -1. Whether
// its footprint is still open is the table's to say.
TACTA_INLINE int find_port(const Rules& rules, LaidCards cards, Card card,
                           const Connection& fields) {
  if (fields.target >= std::ssize(cards)) return -1;
  if (fields.target_shape >= rules.design(cards[fields.target].card).shape_count) return -1;
  const int port = meant_port(rules, cards, card, fields);
  return fits_at(rules, cards[fields.target], port, card, fields) ? port : -1;
}

// For the port that `find_port` gave.
TACTA_INLINE Laid connected(const Rules& rules, LaidCards cards, Card card,
                            const Connection& fields, int port) {
  const Joint& joint = rules.cards.joints.at(cards[fields.target].turn, port);
  const int code = fields.shape * 2 + (fields.flipped ^ is_flipped(joint.turn));
  return connected(
      rules, cards.data(), fields.target, port, card,
      {static_cast<uint8_t>(fields.shape), rules.design(card).turns[joint.family][code]});
}

TACTA_INLINE std::optional<Laid> find_connection(const Rules& rules, LaidCards cards, Card card,
                                                 const Connection& fields) {
  const int port = find_port(rules, cards, card, fields);
  return port < 0 ? std::nullopt : std::optional(connected(rules, cards, card, fields, port));
}

}  // namespace tacta::cardgame
