#include "tacta/rules/free_spots.hpp"

#include <algorithm>
#include <limits>

namespace tacta::cardgame {
namespace {

constexpr int kCorners = 4;
static_assert(kSpots == kCorners + 1);

Pose whole_pose(int x, int y, Turn turn) { return {{x * kUnit, y * kUnit}, turn}; }

bool is_free(const Rules& rules, LaidCards cards, const Pose& pose) {
  return rules.on_table(pose) && first_touched(rules, cards, pose) < 0;
}

// Corners count 0 to 3: top left, top right, bottom left, bottom right.
int sign_x(int corner) { return corner & 1 ? 1 : -1; }
int sign_y(int corner) { return corner & 2 ? -1 : 1; }

// Two card heights, with borders, beyond every card's centre in x and in y.
Pose beyond_corner(const Rules& rules, LaidCards cards, int corner) {
  int x = 0;
  int y = 0;
  for (const Laid& laid : cards) {
    x = std::max(x, nearest_units(sign_x(corner) * laid.centre.x));
    y = std::max(y, nearest_units(sign_y(corner) * laid.centre.y));
  }
  const int gap = 2 * (rules.cards.sizes.height + 2 * rules.cards.sizes.border);
  return whole_pose(sign_x(corner) * (x + gap), sign_y(corner) * (y + gap), 0);
}

// The first free point of a grid that starts in a corner of the table and ends flush with the
// opposite edges. Cards block a bounded area, so this ends soon however large the table is.
std::optional<Pose> first_from_corner(const Rules& rules, LaidCards cards, int corner) {
  const int step = (rules.cards.sizes.width + 3) / 4;
  int blocker = 0;  // Of the last point: it mostly blocks the next one too.
  for (const Turn turn : {0, 2}) {
    const int room_x = floor_units(rules.room(turn).x);
    const int room_y = floor_units(rules.room(turn).y);
    if (room_x < 0 || room_y < 0) continue;
    for (int y = room_y; y > -room_y - step; y -= step) {
      for (int x = room_x; x > -room_x - step; x -= step) {
        const Pose pose = whole_pose(sign_x(corner) * std::max(x, -room_x),
                                     sign_y(corner) * std::max(y, -room_y), turn);
        if (first_touched(rules, cards.subspan(blocker, 1), pose) == 0) continue;
        blocker = first_touched(rules, cards, pose);
        if (blocker < 0) return pose;
      }
    }
  }
  return std::nullopt;
}

// Finds the pose, just clear of a side of some card, that is hardest to cover.
class ShelterSearch {
 public:
  ShelterSearch(const Rules& rules, LaidCards cards, Card card)
      : rules_(rules), cards_(cards), design_(rules.design(card)) {}

  std::optional<Pose> run() {
    const Sizes& sizes = rules_.cards.sizes;
    const int gap = 2 * sizes.border + 2;  // Rounding the centre takes less than 1 of it.
    for (const Laid& beside : cards_) {
      for (const int side : {0, 2, 4, 6}) {
        for (const int across : {0, 2}) {
          const int theirs = side % 4 == 0 ? sizes.width : sizes.height;
          const int ours = across == 0 ? sizes.width : sizes.height;
          const auto facing = static_cast<Turn>((beside.turn + side) & 7);
          const Point centre = beside.centre + turned({{theirs + ours + 2 * gap}, {}}, facing);
          consider(whole_pose(nearest_units(centre.x), nearest_units(centre.y),
                              static_cast<Turn>((facing + across) & 3)));
          if (least_ == 0) return best_;
        }
      }
    }
    return best_;
  }

 private:
  void consider(const Pose& outline) {
    if (!is_free(rules_, cards_, outline)) return;
    // A footprint's centre is within a frame's diagonal of its card's, and so is all it can meet.
    const Sizes& sizes = rules_.cards.sizes;
    const Exact reach = 2 * (sizes.width + sizes.height + sizes.clearance) * kUnit;
    near_count_ = 0;
    for (const Laid& laid : cards_) {
      const auto [x, y] = laid.centre - outline.centre;
      near_[near_count_] = &laid;
      near_count_ += std::max(std::abs(x), std::abs(y)) < reach;
    }
    for (Turn turn : kRectangleTurns) {
      const Pose pose{outline.centre, static_cast<Turn>(outline.turn ^ turn)};
      if (const int exposure = exposure_at(pose); exposure < least_) {
        least_ = exposure;
        best_ = pose;
      }
    }
  }

  // Exposed dots count first, then open shapes. It gives up on reaching the least so far.
  int exposure_at(const Pose& pose) const {
    int exposure = 0;
    for (int shape = 0; shape < design_.shape_count && exposure < least_; ++shape) {
      uint64_t ports = rules_.cards.joints.ports_of(design_.place[shape]);
      bool open = false;
      while (ports && !open) open = is_clear(footprint(rules_, pose, pop_lowest(ports)));
      if (open) exposure += design_.dots[shape] * (kMaxShapes + 1) + 1;
    }
    return exposure;
  }

  bool is_clear(const Pose& pose) const {
    return rules_.on_table(pose) && std::none_of(near_, near_ + near_count_, [&](const Laid* laid) {
             return rules_.footprint_on_cards.depth(pose, laid->pose()) > 0;
           });
  }

  const Rules& rules_;
  LaidCards cards_;
  const Design& design_;
  const Laid* near_[kMaxCards + 2];
  int near_count_ = 0;
  int least_ = std::numeric_limits<int>::max();
  std::optional<Pose> best_;
};

constexpr int kCoordinateBits = 24;
constexpr int kCoordinateBias = 1 << (kCoordinateBits - 1);

}  // namespace

int first_touched(const Rules& rules, LaidCards cards, const Pose& pose) {
  const auto touched = std::ranges::find_if(
      cards, [&](const Laid& laid) { return rules.borders.depth(pose, laid.pose()) >= 0; });
  return touched == cards.end() ? -1 : static_cast<int>(touched - cards.begin());
}

std::optional<Pose> free_spot(const Rules& rules, LaidCards cards, Card card, int spot) {
  if (spot < kCorners) {
    return rules.options.table ? first_from_corner(rules, cards, spot)
                               : beyond_corner(rules, cards, spot);
  }
  std::optional<Pose> shelter = ShelterSearch(rules, cards, card).run();
  if (!shelter && !rules.options.table) {
    shelter = beyond_corner(rules, cards, 0);
    shelter->centre.x = 0;
  }
  return shelter;
}

int actions_when_stuck(const Rules& rules, const Progress& progress, LaidCards cards,
                       Action* actions) {
  int count = 0;
  std::optional<Pose> spots[kSpots];
  for (int end = 0; end < progress.ends(); ++end) {
    const Card card = progress.outer(progress.to_move, end);
    for (int spot = 0; spot < kSpots; ++spot) {
      // Without edges every spot exists and they all differ, so none has to be found yet.
      if (rules.options.table) {
        if (end == kTop || spot >= kCorners) spots[spot] = free_spot(rules, cards, card, spot);
        if (!spots[spot] || std::any_of(spots, spots + spot, [&](const auto& earlier) {
              return earlier && rules.design(card).looks_alike(*earlier, *spots[spot]);
            })) {
          continue;
        }
      }
      actions[count++] = rules.actions.first_spot + end * kSpots + spot;
    }
  }
  if (count > 0) return count;
  for (; count < progress.ends(); ++count) actions[count] = rules.actions.first_discard + count;
  return count;
}

Move unlisted_move(int end, const Pose& pose) {
  const auto field = [](Exact length) -> uint64_t { return floor_units(length) + kCoordinateBias; };
  const uint64_t centre = field(pose.centre.x) << kCoordinateBits | field(pose.centre.y);
  return {kUnlisted, centre << 5 | pose.turn << 1 | end};
}

Play decode(const Rules& rules, const Progress& progress, LaidCards cards, Move move) {
  const auto outer = [&](int end) { return progress.outer(progress.to_move, end); };
  const auto free_at = [&](int end, const Pose& pose) {
    return Play{end, Laid{pose.centre, pose.turn, outer(end)}};
  };
  const Numbering& actions = rules.actions;
  if (move.action == kUnlisted) {
    const auto field = [&](int shift) {
      return static_cast<int>(move.detail >> shift & (2 * kCoordinateBias - 1)) - kCoordinateBias;
    };
    return free_at(move.detail & 1,
                   whole_pose(field(5 + kCoordinateBits), field(5), move.detail >> 1 & 15));
  }
  if (move.action >= actions.first_discard) return {move.action - actions.first_discard, {}};
  if (move.action >= actions.first_spot) {
    const int end = (move.action - actions.first_spot) / kSpots;
    const int spot = (move.action - actions.first_spot) % kSpots;
    return free_at(end, *free_spot(rules, cards, outer(end), spot));
  }
  const Connection fields = unpack(actions, move.action);
  return {fields.end, find_connection(rules, cards, outer(fields.end), fields)};
}

}  // namespace tacta::cardgame
