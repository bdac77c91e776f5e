#include "tacta/rules/free_places.hpp"

#include <algorithm>

namespace tacta::cardgame {
namespace {

struct TableGrid {
  TableGrid(const Rules& rules, Turn turn)
      : step((rules.cards.sizes.width + 3) / 4),
        room_x(floor_units(rules.room(turn).x)),
        room_y(floor_units(rules.room(turn).y)) {}

  // These count from the corner. The last row and column are moved in, onto the edge.
  int across(int column) const { return std::min(column * step, 2 * room_x); }
  int y_of(int corner, int row) const {
    return sign_y(corner) * std::max(room_y - row * step, -room_y);
  }
  bool has_row(int row) const {
    return std::min(room_x, room_y) >= 0 && (row - 1) * step < 2 * room_y;
  }

  int step, room_x, room_y;
};

// For each card, the whole points at which one of a given turn would touch it: a range on each of
// x, y, x + y and x - y.
class Shadows {
 public:
  TACTA_INLINE Shadows(const Rules& rules, LaidCards cards, Turn turn)
      : count_((static_cast<int>(cards.size()) + 7) & ~7) {
    for (int card = 0; card < count_; ++card) {
      // Repeats of the last card fill the last vector.
      const Laid& laid = cards[std::min<size_t>(card, cards.size() - 1)];
      const Extents& reach = rules.borders.reach(turn, orientation_of(laid.turn));
      const auto [x, y] = laid.centre;
      const Extents centre{x, y, x + y, x - y};
      for (int axis = 0; axis < 4; ++axis) {
        low_[axis][card] = -floor_units(reach[axis] - centre[axis]);
        high_[axis][card] = floor_units(centre[axis] + reach[axis]);
      }
    }
  }

  // Moves the cursor to the first free point of its row from there on, if there is one.
  TACTA_INLINE bool finds_room(const TableGrid& grid, int corner,
                               FreePlaces::Cursor& cursor) const {
    const int y = grid.y_of(corner, cursor.row);
    const int count = count_ & ~7;
    int starts[kRoom], ends[kRoom];  // Of what each card blocks, from the corner.
    for (int card = 0; card < count; ++card) {
      const int left = std::max(low_[0][card], std::max(low_[2][card] - y, low_[3][card] + y));
      const int right = std::min(high_[0][card], std::min(high_[2][card] - y, high_[3][card] + y));
      const int misses = -((y < low_[1][card]) | (y > high_[1][card]));
      starts[card] = grid.room_x + (sign_x(corner) > 0 ? -right : left);
      ends[card] = (grid.room_x + (sign_x(corner) > 0 ? -left : right)) | misses;
    }
    while (true) {
      const int here = grid.across(cursor.column);
      int blocked_to = -1;
      for (int card = 0; card < count; ++card) {
        blocked_to = std::max(blocked_to, ends[card] | -(starts[card] > here));
      }
      if (blocked_to < here) return true;
      if (blocked_to >= 2 * grid.room_x) return false;
      cursor.column = blocked_to / grid.step + 1;
    }
  }

 private:
  static constexpr int kRoom = (kMaxCards + 8) & ~7;

  int count_;
  int low_[4][kRoom], high_[4][kRoom];
};

// Cards block a bounded area, so this ends soon however large the table is.
TACTA_INLINE void move_cursors(const Rules& rules, LaidCards cards, uint64_t blocked_corners,
                               FreePlaces::Cursor* cursors) {
  for (const Turn turn : {0, 2}) {
    uint64_t moving = 0;
    for (int corner = 0; corner < kCorners; ++corner) {
      moving |= (cursors[corner].turn == turn) << corner & blocked_corners;
    }
    if (!moving) continue;
    const TableGrid grid(rules, turn);
    const Shadows shadows(rules, cards, turn);
    while (moving) {
      const int corner = pop_lowest(moving);
      FreePlaces::Cursor cursor = cursors[corner];
      while (grid.has_row(cursor.row) && !shadows.finds_room(grid, corner, cursor)) {
        cursor = {cursor.row + 1, 0, turn};
      }
      if (!grid.has_row(cursor.row)) cursor = {0, 0, static_cast<Turn>(turn + 2)};
      cursors[corner] = cursor;
    }
  }
}

// Those of a card's outlines in `wanted` that are on the table and touch none of `others`.
TACTA_INLINE uint8_t free_outlines(const Rules& rules, const Laid& laid, uint64_t wanted,
                                   LaidCards others) {
  // An outline's centre is within a card's height of this one's, and all that it can touch is
  // within a diagonal of that.
  const Sizes& sizes = rules.cards.sizes;
  const Exact reach = (2 * sizes.height + sizes.width + 8 * sizes.border + 4) * kUnit;
  const Laid* near[kMaxCards + 2];
  int count = 0;
  for (const Laid& other : others) {
    const auto [x, y] = other.centre - laid.centre;
    near[count] = &other;
    count += std::max(std::abs(x), std::abs(y)) < reach;
  }
  uint8_t free = 0;
  while (wanted) {
    const int index = pop_lowest(wanted);
    const Pose pose = outline_beside(rules, laid, index);
    const auto touches = [&](const Laid* other) {
      return rules.borders.depth(pose, other->pose()) >= 0;
    };
    free |= (rules.on_table(pose) && std::none_of(near, near + count, touches)) << index;
  }
  return free;
}

}  // namespace

int first_touched(const Rules& rules, LaidCards cards, const Pose& pose) {
  const auto touched = std::ranges::find_if(
      cards, [&](const Laid& laid) { return rules.borders.depth(pose, laid.pose()) >= 0; });
  return touched == cards.end() ? -1 : static_cast<int>(touched - cards.begin());
}

Pose outline_beside(const Rules& rules, const Laid& laid, int index) {
  const Pose& offset = rules.beside[rotation_of(laid.turn)][index];
  const auto [x, y] = laid.centre + offset.centre;
  return whole_pose(nearest_units(x), nearest_units(y), offset.turn);
}

void FreePlaces::catch_up(const Rules& rules, LaidCards cards) {
  if (known == cards.size()) return;
  with_vectors(rules.path, [&](auto) {
    const LaidCards fresh = cards.subspan(known);
    uint64_t blocked = 0;
    for (int corner = 0; rules.options.table && corner < kCorners; ++corner) {
      const std::optional<Pose> pose = from_corner(rules, corner);
      blocked |= (known == 0 || (pose && first_touched(rules, fresh, *pose) >= 0)) << corner;
    }
    move_cursors(rules, cards, blocked, cursors);
    for (size_t number = 0; number < cards.size(); ++number) {
      if (number >= known) {
        beside[number] = free_outlines(rules, cards[number], 0xff, cards);
      } else if (beside[number]) {
        beside[number] = free_outlines(rules, cards[number], beside[number], fresh);
      }
    }
  });
  known = static_cast<uint8_t>(cards.size());
}

std::optional<Pose> FreePlaces::from_corner(const Rules& rules, int corner) const {
  const auto [row, column, turn] = cursors[corner];
  if (turn == Cursor::kPastTheEnd) return std::nullopt;
  const TableGrid grid(rules, turn);
  return whole_pose(sign_x(corner) * (grid.room_x - grid.across(column)), grid.y_of(corner, row),
                    turn);
}

}  // namespace tacta::cardgame
