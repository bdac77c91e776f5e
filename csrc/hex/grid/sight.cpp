// Fields of view, by casting shadows in each sixth of the circle.
//
// Number a sixth's hexes on ring n from 0 to n. The line to hex k of ring n has the slope k / n,
// and crosses ring i at the hex nearest to i times that. So hex j of ring i hides just the slopes
// between (j - 1/2) / i and (j + 1/2) / i, and no line has to be walked. A slope at the very edge
// of a shadow is lit if there is light beside it.
#include "core/errors.hpp"
#include "hex/grid/grid.hpp"

namespace tacta::hexgrid {
namespace {

struct Slope {
  int rise;
  int run;

  bool operator<(Slope other) const {
    return int64_t{rise} * other.run < int64_t{other.rise} * run;
  }
};

// The slopes from `low` to `high`, both included. They are never equal.
struct Beam {
  Slope low;
  Slope high;
};

class Sight {
 public:
  // A line between two hexes of a map can run one hex outside it, where nothing is opaque.
  Sight(const Area& area, Layout layout)
      : margin_(area.grown(1)),
        width_(margin_.right - margin_.left + 1),
        layout_(layout),
        flags_(static_cast<size_t>(margin_.bottom - margin_.top + 1) * width_) {}

  void darken(Hex hex) { flags_[index(hex)] |= kOpaque; }
  void show(Hex hex) { flags_[index(hex)] |= kSeen; }
  bool sees(Hex hex) const { return flags_[index(hex)] & kSeen; }

  // Hex j of ring i is at `origin + out * i + along * j`.
  void sweep(Axial origin, Axial out, Axial along, int radius, Interrupt& interrupt) {
    beams_.assign(1, {{0, 1}, {2, 1}});
    for (int ring = 1; ring <= radius && !beams_.empty(); ++ring) {
      poll_at_row(interrupt, ring);
      onward_.clear();
      for (const Beam& beam : beams_) cross(beam, ring, origin + out * ring, along);
      beams_.swap(onward_);
    }
  }

 private:
  enum Flag : uint8_t { kOpaque = 1, kSeen = 2 };

  size_t index(Hex hex) const {
    return static_cast<size_t>((hex.row - margin_.top) * width_ + hex.column - margin_.left);
  }

  void cross(const Beam beam, int ring, Axial corner, Axial along) {
    const auto pass_on = [&](Slope low, Slope high) {
      if (low < high && low.rise <= low.run) onward_.push_back({low, high});
    };
    Slope lit_from = beam.low;
    for (int place = (2 * ring * beam.low.rise + beam.low.run) / (2 * beam.low.run);
         place <= ring && Slope{2 * place - 1, 2 * ring} < beam.high; ++place) {
      const Hex hex = hex_at(corner + along * place, layout_);
      if (margin_.holds(hex)) {
        uint8_t& flags = flags_[index(hex)];
        const Slope centre{place, ring};
        if (!(centre < beam.low) && !(beam.high < centre)) flags |= kSeen;
        if (!(flags & kOpaque)) continue;
      }
      pass_on(lit_from, {2 * place - 1, 2 * ring});
      lit_from = {2 * place + 1, 2 * ring};
    }
    pass_on(lit_from, beam.high);
  }

  Area margin_;
  int width_;
  Layout layout_;
  std::vector<uint8_t> flags_;
  std::vector<Beam> beams_, onward_;
};

}  // namespace

std::vector<Hex> Grid::visible(Hex origin, int64_t radius, const HexSet& opaque,
                               Interrupt& interrupt) const {
  const Lattice& map = lattice();
  map.checked_cell(origin, "origin");
  opaque.check_inside(map, "opaque");
  if (radius < 0) throw OptionError("radius must not be negative");
  const int rings = static_cast<int>(std::min<int64_t>(radius, map.rows + map.columns));
  const Area area = kNowhere.with(origin).grown(rings).within(map.whole());
  Sight sight(area, map.layout);
  opaque.for_each(area, map.columns, interrupt, [&](Hex hex) { sight.darken(hex); });
  sight.show(origin);
  for (int sixth = 0; sixth < 6; ++sixth) {
    sight.sweep(axial_of(origin, map.layout), kDirections[sixth], kDirections[(sixth + 2) % 6],
                rings, interrupt);
  }
  std::vector<Hex> hexes;
  hexes.reserve(512);
  map.for_each(area, interrupt, [&](int row, int column, int) {
    if (sight.sees({row, column})) hexes.push_back({row, column});
  });
  return hexes;
}

}  // namespace tacta::hexgrid
