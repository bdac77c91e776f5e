// Whether two turned rectangles overlap. They do exactly when their shadows overlap on four axes:
// x, y, x + y and x - y.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "geometry/shapes.hpp"

namespace tacta::geometry {

// Half the length of a shadow on each axis.
using Extents = std::array<Exact, 4>;

// Of the frame grown by `margin`.
inline Extents extents_of(const Sizes& sizes, int margin, int orientation) {
  Extents extents{};
  for (const Vertex& corner : frame_outline(sizes, margin)) {
    const auto [x, y] = turned(corner, static_cast<Turn>(orientation));
    const Extents along{x, y, x + y, x - y};
    for (int axis = 0; axis < 4; ++axis) extents[axis] = std::max(extents[axis], along[axis]);
  }
  return extents;
}

// The exact test between one frame and another, each grown by a margin of its own.
class OverlapTest {
 public:
  OverlapTest(const Sizes& sizes, int first_margin, int second_margin) {
    for (int first = 0; first < 4; ++first) {
      const Extents one = extents_of(sizes, first_margin, first);
      for (int second = 0; second < 4; ++second) {
        const Extents other = extents_of(sizes, second_margin, second);
        for (int axis = 0; axis < 4; ++axis) reach_[first][second][axis] = one[axis] + other[axis];
      }
    }
  }

  // Positive if the interiors meet, zero if the two just touch, and negative if they are apart.
  Exact depth(const Pose& first, const Pose& second) const {
    const Extents& reach = reach_[orientation_of(first.turn)][orientation_of(second.turn)];
    const auto [x, y] = first.centre - second.centre;
    return std::min(std::min(reach[0] - std::abs(x), reach[1] - std::abs(y)),
                    std::min(reach[2] - std::abs(x + y), reach[3] - std::abs(x - y)));
  }

  // How far apart the centres are on each axis when the two just touch.
  const Extents& reach(int first, int second) const { return reach_[first][second]; }

 private:
  Extents reach_[4][4];
};

}  // namespace tacta::geometry
