// The places where a card that cannot connect may still go. Cards are never taken away, so a place
// that was found blocked is not looked at again.
#pragma once

#include <optional>

#include "tacta/rules/laid.hpp"

namespace tacta::cardgame {

// Corners count 0 to 3: top left, top right, bottom left, bottom right.
inline constexpr int kCorners = 4;
constexpr int sign_x(int corner) { return corner & 1 ? 1 : -1; }
constexpr int sign_y(int corner) { return corner & 2 ? -1 : 1; }

constexpr Pose whole_pose(int x, int y, Turn turn) { return {{x * kUnit, y * kUnit}, turn}; }

// The first card that one at `pose` would touch, borders included, or -1.
int first_touched(const Rules& rules, LaidCards cards, const Pose& pose);

// One of the eight outlines just clear of a card: at each side, parallel and then crosswise.
Pose outline_beside(const Rules& rules, const Laid& laid, int index);

// All zeros knows nothing yet. It only saves time: any older one gives the same answers.
struct FreePlaces {
  // A point of the grid that starts in a corner of the table and ends flush with the opposite
  // edges. The grid is gone through for an upright card, and then for one on its side.
  struct Cursor {
    static constexpr Turn kPastTheEnd = 4;

    int row, column;
    Turn turn;
  };

  // The rest holds only after this.
  void catch_up(const Rules& rules, LaidCards cards);

  // The first free point of a corner's grid, on a table with edges.
  std::optional<Pose> from_corner(const Rules& rules, int corner) const;

  Cursor cursors[kCorners];
  uint8_t known;                  // How many cards it accounts for.
  uint8_t beside[kMaxCards + 1];  // For each card, a bit for each free outline.
};

}  // namespace tacta::cardgame
