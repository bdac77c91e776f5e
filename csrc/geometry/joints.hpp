// Every way for one card to cover a shape of another, found by matching outlines.
#pragma once

#include <array>

#include "geometry/shapes.hpp"

namespace tacta::geometry {

// A port is a rectangle that a covering card can occupy, relative to the card beneath: a place
// has one or two. Once that card is on the table, the port's rectangle is a footprint.
inline constexpr int kPortCount = 32;
using PortSet = uint32_t;

struct Joint {
  Point offset;   // From the centre of the card beneath.
  Turn turn;      // Of a covering card whose shape is the model of `family`.
  Family family;  // The shapes that can cover here.
  uint8_t place;  // The place that they cover.
};

class Joints {
 public:
  explicit Joints(const Sizes& sizes);

  const Joint& at(Turn beneath, int port) const { return joints_[beneath][port]; }
  PortSet ports_of(int place) const { return ports_of_[place]; }
  int place_of(int port) const { return joints_[0][port].place; }

 private:
  std::array<std::array<Joint, kPortCount>, kTurns> joints_{};
  std::array<PortSet, kPlaceCount> ports_of_{};
};

}  // namespace tacta::geometry
