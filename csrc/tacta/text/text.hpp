// Words and trees for people and frontends.
#pragma once

#include <string>

#include "core/values/writer.hpp"
#include "tacta/rules/scene.hpp"

namespace tacta::cardgame {

// A pose as a user gives it.
struct LoosePose {
  double x;
  double y;
  Turn turn;
};

// refusals.cpp: these return the legal move, or throw the IllegalMoveError that says why not.
Move connection_by_name(const Scene& scene, int end, int place, int target, int target_place,
                        bool flipped);
Move placement_by_pose(const Scene& scene, int end, const LoosePose& pose);
Move checked_action(const Scene& scene, Action action);
void require_placing(const Scene& scene);

// notation.cpp
std::string write_notation(const Scene& scene, Move move);
Move parse_notation(const Scene& scene, std::string_view text);

// labels.cpp
std::string label_of(const Scene& scene, const Play& play);

// views.cpp
Value describe_move(const Scene& scene, Move move);
void write_view(const Scene& scene, Seat seat, Writer& out);
Value outer_card_view(const Scene& scene, Seat seat, int end);
Value face_view(const Rules& rules, Card card);
Value laid_card_view(const Scene& scene, int number);
Value laid_cards_view(const Scene& scene);
Value table_size_view(const Options& options);
Value pose_view(const Pose& pose);
Value scores_of(const Scene& scene);

// events.cpp: `played` is after the move's card has been laid, and `after` when the turn is over.
std::string player_name(const Scene& scene, Seat seat);  // "Blue", or for a partner "Blue 1".
void tell_start(const Scene& scene, List& events);
void tell_choice(const Scene& before, const Scene& after, Move move, Seat seat, List& events);
void tell_card(const Scene& before, const Scene& played, Move move, List& events);
void tell_round_end(const Scene& played, List& events);
void tell_turn_end(const Scene& before, const Scene& after, List& events);

// queries.cpp
LoosePose read_pose(const Reader& pose);
LoosePose pose_of(const Reader& x, const Reader& y, const Reader& rotation, const Reader& flipped);
std::optional<Move> nearest_placement(const Scene& scene, std::span<const Action> legal, int end,
                                      const LoosePose& pose);
Value answer(const Scene& scene, std::span<const Action> legal, std::string_view question,
             const Reader& arguments);

}  // namespace tacta::cardgame
