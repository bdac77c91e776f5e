#include "geometry/shapes.hpp"

#include <algorithm>
#include <limits>

namespace tacta::geometry {
namespace {

// The turn that mirrors a family's model onto itself, or 0 for those in a corner.
Turn own_mirror(Family family) {
  if (family == kEndEdge || family == kEndBar) return kFlip;
  return family == kCorner || family == kSquare ? 0 : kFlip | 4;
}

Polygon box(Halves right, Halves top, Halves left, Halves bottom) {
  return {{right, top}, {left, top}, {left, bottom}, {right, bottom}};
}

std::pair<Exact, Exact> shadow(const Polygon& polygon, int along_x, int along_y) {
  Exact low = std::numeric_limits<Exact>::max();
  Exact high = std::numeric_limits<Exact>::min();
  for (const Vertex& vertex : polygon) {
    const Exact along = along_x * vertex.x.exact() + along_y * vertex.y.exact();
    low = std::min(low, along);
    high = std::max(high, along);
  }
  return {low, high};
}

}  // namespace

int place_after(int place, Turn turn) {
  const Family family = kPlaces[place].family;
  const Turn moved = kPlaces[place].turn ^ turn;
  const auto found = std::ranges::find_if(kPlaces, [&](const Place& other) {
    return other.family == family &&
           (other.turn == moved || other.turn == (moved ^ own_mirror(family)));
  });
  return static_cast<int>(found - kPlaces.begin());
}

Polygon model_outline(const Sizes& sizes, Family family) {
  const Halves right{sizes.width};
  const Halves top{sizes.height};
  const Halves leg{2 * sizes.triangle_leg};
  const Halves altitude{0, sizes.triangle_leg};  // Also half of the hypotenuse.
  const Halves side{2 * sizes.square_side};
  const Halves short_depth{2 * sizes.short_bar_depth};
  switch (family) {
    case kCorner:
      return {{right, top}, {right - leg, top}, {right, top - leg}};
    case kEndEdge:
      return {{{}, top - altitude}, {altitude, top}, {-altitude, top}};
    case kSideEdge:
      return {{right - altitude, {}}, {right, -altitude}, {right, altitude}};
    case kSquare:
      return box(right, top, right - side, top - side);
    case kEndBar:
      return box(right, top, -right, top - short_depth);
    case kSideBar:
      return box(right, right, right - short_depth, -right);
    case kLongBar:
      break;
  }
  return box(right, top, right - Halves{2 * sizes.long_bar_depth}, -top);
}

Polygon outline(const Sizes& sizes, int place) {
  Polygon polygon = model_outline(sizes, kPlaces[place].family);
  const Turn turn = kPlaces[place].turn;
  const bool half_turn = rotation_of(turn) == 4;
  for (Vertex& vertex : polygon) {
    if (is_flipped(turn) != half_turn) vertex.x = -vertex.x;
    if (half_turn) vertex.y = -vertex.y;
  }
  return polygon;
}

Polygon frame_outline(const Sizes& sizes, int margin) {
  const Halves right{sizes.width + 2 * margin};
  const Halves top{sizes.height + 2 * margin};
  return box(right, top, -right, -top);
}

bool places_overlap(const Sizes& sizes, int first, int second) {
  const Polygon one = outline(sizes, first);
  const Polygon other = outline(sizes, second);
  for (const auto& [along_x, along_y] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
    const auto [low, high] = shadow(one, along_x, along_y);
    const auto [other_low, other_high] = shadow(other, along_x, along_y);
    if (high <= other_low || other_high <= low) return false;
  }
  return true;
}

}  // namespace tacta::geometry
