// The 18 places where a card can have a shape, and their outlines.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "geometry/exact.hpp"

namespace tacta::geometry {

// The card set's limits make shapes of different forms never congruent: the frame is taller than
// wide, and every other size is less than its width.
struct Sizes {
  int width;
  int height;
  int border;
  int clearance;
  int triangle_leg;
  int square_side;
  int short_bar_depth;
  int long_bar_depth;
};

// What a shape is, up to the symmetries of the frame.
enum Family : uint8_t { kCorner, kEndEdge, kSideEdge, kSquare, kEndBar, kSideBar, kLongBar };
inline constexpr int kFamilies = 7;

enum class Form { kTriangle, kSquare, kShortBar, kLongBar };
constexpr Form form_of(Family family) {
  if (family <= kSideEdge) return Form::kTriangle;
  if (family == kSquare) return Form::kSquare;
  return family == kLongBar ? Form::kLongBar : Form::kShortBar;
}

// A place is its family's model, which lies towards the top and the right, after `turn`.
struct Place {
  std::string_view name;
  Family family;
  Turn turn;
};

inline constexpr int kPlaceCount = 18;
inline constexpr std::array<Place, kPlaceCount> kPlaces = {{
    {"corner-tl", kCorner, kFlip},
    {"corner-tr", kCorner, 0},
    {"corner-bl", kCorner, 4},
    {"corner-br", kCorner, kFlip | 4},
    {"edge-t", kEndEdge, 0},
    {"edge-b", kEndEdge, 4},
    {"edge-l", kSideEdge, 4},
    {"edge-r", kSideEdge, 0},
    {"square-tl", kSquare, kFlip},
    {"square-tr", kSquare, 0},
    {"square-bl", kSquare, 4},
    {"square-br", kSquare, kFlip | 4},
    {"short-t", kEndBar, 0},
    {"short-b", kEndBar, 4},
    {"short-l", kSideBar, 4},
    {"short-r", kSideBar, 0},
    {"long-l", kLongBar, 4},
    {"long-r", kLongBar, 0},
}};

// Where `place` goes when its card is turned by one of kRectangleTurns.
int place_after(int place, Turn turn);

using Polygon = std::vector<Vertex>;

// A triangle starts at its right angle, and a square at the frame's corner.
Polygon model_outline(const Sizes& sizes, Family family);
Polygon outline(const Sizes& sizes, int place);
// The frame, grown by `margin` on every side.
Polygon frame_outline(const Sizes& sizes, int margin);

// Whether the interiors of two places on one card meet.
bool places_overlap(const Sizes& sizes, int first, int second);

}  // namespace tacta::geometry
