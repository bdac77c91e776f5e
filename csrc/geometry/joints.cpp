#include "geometry/joints.hpp"

#include <algorithm>

namespace tacta::geometry {
namespace {

bool lies_on_frame(const Sizes& sizes, const Vertex& from, const Vertex& to) {
  const auto both_at = [](Halves one, Halves other, int size) {
    return one == other && (one == Halves{size} || one == Halves{-size});
  };
  return both_at(from.x, to.x, sizes.width) || both_at(from.y, to.y, sizes.height);
}

// Whether `cover`, turned and moved, coincides with `target` so that the two frames overlap in
// exactly that shape. Both frames hold the shape, so they do if each of its sides lies on one.
bool joins(const Sizes& sizes, const Polygon& target, const Polygon& cover, const Pose& pose) {
  const size_t corners = target.size();
  std::array<const Vertex*, 4> twins{};
  for (size_t i = 0; i < corners; ++i) {
    const auto twin = std::ranges::find(cover, turned(target[i], 0) - pose.centre,
                                        [&](Vertex vertex) { return turned(vertex, pose.turn); });
    if (twin == cover.end()) return false;
    twins[i] = &*twin;
  }
  for (size_t i = 0; i < corners; ++i) {
    const size_t next = (i + 1) % corners;
    if (!lies_on_frame(sizes, target[i], target[next]) &&
        !lies_on_frame(sizes, *twins[i], *twins[next])) {
      return false;
    }
  }
  return true;
}

}  // namespace

Joints::Joints(const Sizes& sizes) {
  int port = 0;
  for (int place = 0; place < kPlaceCount; ++place) {
    const Polygon target = outline(sizes, place);
    for (int index = 0; index < kFamilies; ++index) {
      const Family family = static_cast<Family>(index);
      if (form_of(family) != form_of(kPlaces[place].family)) continue;
      const Polygon cover = model_outline(sizes, family);
      std::vector<Pose> rectangles;
      for (Turn turn = 0; turn < kTurns; ++turn) {
        for (const Vertex& anchor : cover) {
          const Point centre = turned(target[0], 0) - turned(anchor, turn);
          const Pose rectangle{centre, static_cast<Turn>(orientation_of(turn))};
          if (!joins(sizes, target, cover, {centre, turn})) continue;
          if (std::ranges::count(rectangles, rectangle) > 0) continue;
          rectangles.push_back(rectangle);
          for (Turn beneath = 0; beneath < kTurns; ++beneath) {
            const Turn above = compose(beneath, turn);
            joints_[beneath].at(port) = {turned(target[0], beneath) - turned(anchor, above), above,
                                         family, static_cast<uint8_t>(place)};
          }
          ports_of_[place] |= PortSet{1} << port++;
        }
      }
    }
  }
}

}  // namespace tacta::geometry
