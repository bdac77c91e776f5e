// The exact coordinates, the overlap test and its vector form, each against something plainer.
#include <cmath>
#include <numbers>

#include "geometry/joints.hpp"
#include "geometry/vector_overlap.hpp"
#include "support.hpp"

namespace tacta::test {
namespace {

using namespace geometry;

constexpr Sizes kSizes[] = {{100, 160, 4, 0, 42, 48, 20, 22}, {1000, 1500, 9, 9, 300, 480, 70, 90}};

struct Real {
  double x;
  double y;
};
using Corners = std::vector<Real>;

int between(int lowest, int highest, Rng& rng) {
  return lowest + static_cast<int>(rng.below(highest - lowest + 1));
}

// Of a + b√2, from squares.
int sign_of(int64_t a, int64_t b) {
  const int64_t larger = a * a > 2 * b * b ? a : b;
  return (larger > 0) - (larger < 0);
}

Real placed(Real point, const Pose& pose) {
  const double angle = rotation_of(pose.turn) * std::numbers::pi / 4;
  const double x = is_flipped(pose.turn) ? -point.x : point.x;
  return {to_units(pose.centre.x) + x * std::cos(angle) - point.y * std::sin(angle),
          to_units(pose.centre.y) + x * std::sin(angle) + point.y * std::cos(angle)};
}

Real real(Vertex vertex) {
  const auto length = [](Halves h) { return (h.whole + h.roots * std::numbers::sqrt2) / 2; };
  return {length(vertex.x), length(vertex.y)};
}

bool close(Real one, Real other) { return std::hypot(one.x - other.x, one.y - other.y) < 1e-6; }

// Anticlockwise.
Corners rectangle(const Sizes& sizes, int margin, const Pose& pose) {
  const double x = sizes.width / 2.0 + margin;
  const double y = sizes.height / 2.0 + margin;
  Corners corners;
  for (Real corner : {Real{x, y}, Real{-x, y}, Real{-x, -y}, Real{x, -y}}) {
    corners.push_back(placed(corner, {pose.centre, static_cast<Turn>(rotation_of(pose.turn))}));
  }
  return corners;
}

double cross(Real from, Real to, Real point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

// By clipping one polygon to each side of the other.
double shared_area(Corners subject, const Corners& window) {
  for (size_t side = 0; side < window.size(); ++side) {
    const Real from = window[side];
    const Real to = window[(side + 1) % window.size()];
    Corners kept;
    for (size_t i = 0; i < subject.size(); ++i) {
      const Real a = subject[i];
      const Real b = subject[(i + 1) % subject.size()];
      const double at_a = cross(from, to, a);
      const double at_b = cross(from, to, b);
      if (at_a >= 0) kept.push_back(a);
      if ((at_a < 0) == (at_b < 0)) continue;
      const double part = at_a / (at_a - at_b);
      kept.push_back({a.x + part * (b.x - a.x), a.y + part * (b.y - a.y)});
    }
    subject = kept;
  }
  double area = 0;
  for (size_t i = 2; i < subject.size(); ++i) area += cross(subject[0], subject[i - 1], subject[i]);
  return area / 2;
}

// A few joints away, where cards often all but touch.
Pose wander(Pose pose, const Joints& joints, Rng& rng) {
  for (int steps = between(1, 4, rng); steps > 0; --steps) {
    const Joint& joint = joints.at(pose.turn, rng.below(kPortCount));
    pose = {pose.centre + joint.offset,
            static_cast<Turn>(joint.turn ^ kRectangleTurns[rng.below(4)])};
  }
  return pose;
}

}  // namespace

TEST(geometry, exact_lengths_compare_like_real_numbers) {
  Rng rng(1);
  const auto check = [](int64_t a, int64_t b) {
    const Exact length = a * kQuarter + b * kQuarterOfRoot2;
    CHECK((length > 0) - (length < 0) == sign_of(a, b));
  };
  for (int i = 0; i < repeats(50'000); ++i) {
    const int64_t b = between(1 - kQuarter, kQuarter - 1, rng);
    check(std::llround(-b * std::numbers::sqrt2) + between(-1, 1, rng), b);
  }
  // The convergents of √2 come closest to a tie.
  for (int64_t a = 1, b = 1; b < kQuarter; a += 2 * b, b = a - b) {
    check(a, -b);
    check(-a, b);
  }
}

TEST(geometry, turns_agree_with_sines_and_cosines) {
  Rng rng(2);
  for (Turn outer = 0; outer < kTurns; ++outer) {
    for (Turn inner = 0; inner < kTurns; ++inner) {
      const auto any = [&] { return between(-999, 999, rng); };
      const Vertex vertex{{any(), any()}, {any(), any()}};
      const Point found = turned(vertex, compose(outer, inner));
      CHECK(close({to_units(found.x), to_units(found.y)},
                  placed(placed(real(vertex), {{}, inner}), {{}, outer})));
    }
  }
}

TEST(geometry, each_joint_lays_a_shape_exactly_on_another) {
  for (const Sizes& sizes : kSizes) {
    const Joints joints(sizes);
    for (Turn beneath = 0; beneath < kTurns; ++beneath) {
      for (int port = 0; port < kPortCount; ++port) {
        const Joint& joint = joints.at(beneath, port);
        const Polygon covering = model_outline(sizes, joint.family);
        for (const Vertex& covered : outline(sizes, joint.place)) {
          CHECK(std::ranges::any_of(covering, [&](const Vertex& vertex) {
            return close(placed(real(vertex), {joint.offset, joint.turn}),
                         placed(real(covered), {{}, beneath}));
          }));
        }
      }
    }
  }
}

TEST(geometry, overlap_agrees_with_clipping) {
  Rng rng(3);
  int found[3] = {};
  for (const Sizes& sizes : kSizes) {
    const Joints joints(sizes);
    const OverlapTest test(sizes, sizes.clearance, 0);
    for (int i = 0; i < repeats(10'000); ++i) {
      Pose first = wander({}, joints, rng);
      Pose second = wander(first, joints, rng);
      if (i % 4 == 0) {  // Side by side, and at most a unit from touching.
        const int apart = sizes.width + sizes.clearance + between(-1, 1, rng);
        second = {first.centre + Point{apart * kUnit, between(-99, 99, rng) * kUnit}, 4};
        first.turn = 0;
      }
      const Exact depth = test.depth(first, second);
      ++found[1 + (depth > 0) - (depth < 0)];
      if (depth > 0 && depth < kUnit / 100) continue;  // Too thin for floating point to judge.
      const double area =
          shared_area(rectangle(sizes, sizes.clearance, first), rectangle(sizes, 0, second));
      CHECK((area > 1e-6) == (depth > 0));
    }
  }
  CHECK(std::ranges::min(found) > 10);
}

TEST(geometry, vectors_never_contradict_the_exact_test) {
  Rng rng(4);
  int unsure = 0;
  for (const Sizes& sizes : kSizes) {
    const Joints joints(sizes);
    const RoundedTest test(sizes, sizes.clearance, 0);
    for (int i = 0; i < repeats(3000); ++i) {
      // Far from the origin rounded poses wrap around, and only `maybe` counts.
      const bool far = i % 3 == 0;
      const int range = far ? 1'000'000 : 1000;
      const auto shift = [&](int most) { return between(-most, most, rng) * (kUnit / 7); };
      const Pose card{{shift(range), shift(range)}, static_cast<Turn>(rng.below(kTurns))};
      Pose poses[kBlock];
      RoundedPoses<kBlock> rounded;
      for (int index = 0; index < kBlock; ++index) {
        poses[index] = wander(card, joints, rng);
        const int jitter = far && index % 4 == 0 ? range : index % 2 * 20;
        poses[index].centre = poses[index].centre + Point{shift(jitter), shift(jitter)};
        rounded.set(index, test.rounded(poses[index]));
      }
      const auto wanted = static_cast<uint32_t>(rng.next() | rng.next());
      for (CodePath path :
           {CodePath::kPortable, std::min(CodePath::kAvx2, best_path()), best_path()}) {
        const Hits hits = with_wide_vectors(path, [&]<class Simd>(Simd) {
          return Simd::test_block(rounded, 0, wanted, test.rounded(card), test,
                                  far ? kNeverSure : kSureAbove);
        });
        CHECK((hits.maybe & ~wanted) == 0 && (hits.sure & ~hits.maybe) == 0);
        with_wide_vectors(path, [&]<class Simd>(Simd) {
          const int count = 1 + i % kBlock;
          const uint32_t first = UINT32_MAX >> (kBlock - count);
          const Hits each =
              Simd::test_block(rounded, 0, first, test.rounded(card), test, kSureAbove);
          const Hits all = Simd::test_all(rounded, count, test.rounded(card), test, kSureAbove);
          CHECK(!each.sure == !all.sure && !each.maybe == !all.maybe);
        });
        for (uint64_t left = wanted; left;) {
          const int index = pop_lowest(left);
          const Exact depth = test.depth(card, poses[index]);
          const bool sure = hits.sure >> index & 1;
          const bool maybe = hits.maybe >> index & 1;
          CHECK((depth < 0 || maybe) && (depth > 0 || !sure));
          CHECK(far || sure == maybe || std::abs(depth) < 5 * kUnit);
          unsure += !far && sure != maybe;
        }
      }
    }
  }
  CHECK(unsure > 100);
}

}  // namespace tacta::test
