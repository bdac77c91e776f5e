// TACTA's cards as data, with the tables that move generation reads.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/values/reader.hpp"
#include "geometry/joints.hpp"

namespace tacta::cardgame {

using namespace geometry;

inline constexpr int kCardSetVersion = 1;
inline constexpr int kMaxDesigns = 36;
inline constexpr int kMaxShapes = 6;
inline constexpr int kMaxDots = 6;  // Of one shape.
inline constexpr int kSuitCount = 3;
inline constexpr std::array<std::string_view, kSuitCount> kSuits = {"circle", "square", "triangle"};
inline constexpr std::array<std::string_view, 6> kColours = {"blue", "green",  "orange",
                                                             "pink", "purple", "red"};

// A way to put one of a card's shapes into a footprint.
struct Fit {
  uint8_t shape;
  Turn turn;  // One of kRectangleTurns: it takes the shape to its family's model.
};

// A layout, which every colour has one card of.
struct Design {
  // The fits for each family of footprint, but only one of any two that look the same. A frame
  // has four symmetries, and under each at most one shape is the family's model.
  std::array<uint8_t, 8> fit_count{};
  Fit fits[kFamilies][4]{};
  // The same as bits, shape * 2 + flipped, for a footprint whose own turn is flipped or not.
  uint16_t codes[kFamilies][2]{};
  // And their turns, by the bit that each has for a footprint that is not flipped.
  Turn turns[kFamilies][2 * kMaxShapes]{};
  int16_t covers[kFamilies]{};  // 1 if it has any, as an observation shows it.
  PortSet ports = 0;
  PortSet dotted_ports = 0;
  uint8_t value = 0;
  uint8_t shape_count = 0;
  uint8_t place[kPlaceCount]{};  // By shape, ascending.
  uint8_t dots[kPlaceCount]{};   // By shape.
  uint8_t shape_at_port[kPortCount]{};
  std::vector<Turn> symmetries;  // The turns that leave it looking the same, 0 among them.
  std::string name;
  int suit = -1;

  // The shape at a place, or -1.
  int shape_at(int wanted_place) const;
  bool looks_alike(const Pose& one, const Pose& other) const;
};

struct CardSet {
  explicit CardSet(const Reader& data);

  Sizes sizes;
  Joints joints;
  Polygon frame, border;
  std::array<Polygon, kPlaceCount> outlines;
  std::vector<Design> designs;
  Design starting_card;
  Value canonical;
};

// A suit's name, its plural or its initial.
int read_suit(const Reader& field);

}  // namespace tacta::cardgame
