// A state as the code for words, views and observations reads it, whatever its capacity.
#pragma once

#include <string>

#include "tacta/free_spots.hpp"

namespace tacta::cardgame {

struct Scene {
  const Rules& rules;
  const Progress& progress;
  LaidCards cards;
  bool connects;  // Whether the mover has a connection.
  std::array<PortSet, kMaxCards + 1> open;

  int players() const { return rules.options.players; }
  Card outer(int end) const { return progress.outer(progress.to_move, end); }
  const Design& design_of(int number) const { return rules.design(cards[number].card); }
  bool is_exposed(int number, int shape) const {
    return open[number] & rules.cards.joints.ports_of(design_of(number).place[shape]);
  }
  Play decode(Move move) const { return cardgame::decode(rules, progress, cards, move); }
};

// A pose as a user gives it.
struct LoosePose {
  double x;
  double y;
  Turn turn;
};

// legality.cpp: these return the legal move, or throw the IllegalMoveError that says why not.
Move connection_by_name(const Scene& scene, int end, int place, int target, int target_place,
                        bool flipped);
Move placement_by_pose(const Scene& scene, int end, const LoosePose& pose);
Move checked_action(const Scene& scene, Action action);
void require_placing(const Scene& scene);

// notation.cpp
std::string write_notation(const Scene& scene, Move move);
Move parse_notation(const Scene& scene, std::string_view text);

// views.cpp
Value describe_move(const Scene& scene, Move move);
Value view_for(const Scene& scene, Seat seat);
Value outer_card_view(const Scene& scene, Seat seat, int end);
Value laid_card_view(const Scene& scene, int number);
Value pose_view(const Pose& pose);
Value scores_of(const Scene& scene);

// events.cpp: `played` is after the move's card has been laid, and `after` when the turn is over.
void tell_start(const Scene& scene, List& events);
void tell_choice(const Scene& before, const Scene& after, Move move, Seat seat, List& events);
void tell_card(const Scene& before, const Scene& played, Move move, List& events);
void tell_turn_end(const Scene& before, const Scene& after, List& events);

// queries.cpp
Value answer(const Scene& scene, std::span<const Action> legal, std::string_view question,
             const Reader& arguments);

}  // namespace tacta::cardgame
