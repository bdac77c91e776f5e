#include "hex/grid/grid.hpp"

#include "core/errors.hpp"
#include "hex/grid/trace.hpp"

namespace tacta::hexgrid {
namespace {

// Beyond this cost of a step, scanning empty buckets takes longer than a radix heap does.
constexpr uint32_t kDearestForBuckets = 512;

uint64_t checked_budget(int64_t budget) {
  if (budget < 0) throw OptionError("budget must not be negative");
  return budget;
}

// The zone around a unit at the rim reaches one step beyond the map, so `stop` may too.
void check_obstacles(const Lattice& map, const Obstacles& obstacles) {
  obstacles.blocked.check_inside(map, "blocked");
  const auto is_inside = [whole = map.whole()](Hex hex) { return whole.holds(hex); };
  for (const Hex hex : obstacles.stop.listed) {
    if (is_inside(hex) || std::ranges::any_of(ring(hex, 1, map.layout), is_inside)) continue;
    map.checked_cell(hex, "stop");
  }
}

uint64_t dearest_route(const Terrain& terrain) {
  return uint64_t{terrain.dearest} * terrain.size();
}

// After a flood up to the largest int32.
template <class Search>
void refuse_overflow(const Terrain& terrain, const Search& search, Interrupt& interrupt) {
  if (dearest_route(terrain) <= INT32_MAX) return;
  terrain.for_each(search.touched(), interrupt, [&](int row, int column, int cell) {
    const auto cost = search.distances()[cell];
    if (cost <= INT32_MAX || cost == search.kUnreached) return;
    throw OptionError("the cost of " + pair_text({row, column}) + " exceeds " +
                      std::to_string(INT32_MAX) +
                      ", the largest int32; use smaller costs, or path() and reachable()");
  });
}

// The hexes that a cheapest route to near the goal might end on, the straightest first.
template <class Known>
std::vector<Axial> possible_ends(const Terrain& terrain, const Known& known, const Course& course) {
  std::vector<Axial> ends;
  for (Hex hex : ring(terrain.hex_at(course.aim), known.estimate.within, terrain.layout)) {
    const Axial spot = terrain.spot_of(hex);
    if (terrain.whole().holds(hex) && known.may_cost(terrain.cell_at(spot), spot, known.total)) {
      ends.push_back(spot);
    }
  }
  std::ranges::stable_sort(ends, {}, [&](Axial spot) { return course.rank(spot); });
  return ends;
}

}  // namespace

struct Grid::Workspace {
  Memory<BucketQueue> for_small_costs;
  Memory<RadixQueue> for_any_costs;
};

Grid::Grid(const Map& map, Interrupt& interrupt)
    : terrain_(std::make_shared<Terrain>(map, interrupt)) {}

Grid::~Grid() { delete spare_.load(); }

// Runs `job` on a search with the queue that suits the costs. A job that throws leaves its
// workspace dirty, so that one is freed instead of being kept.
template <class Job>
auto Grid::with_search(Interrupt& interrupt, Job job) const {
  std::unique_ptr<Workspace> workspace(spare_.exchange(nullptr));
  if (!workspace) workspace = std::make_unique<Workspace>();
  const auto run = [&](auto search) {
    auto result = job(search);
    search.erase_tracks();
    delete spare_.exchange(workspace.release());
    return result;
  };
  return terrain_->dearest <= kDearestForBuckets && dearest_route(*terrain_) < kBarred
             ? run(Search(*terrain_, workspace->for_small_costs, interrupt))
             : run(Search(*terrain_, workspace->for_any_costs, interrupt));
}

std::optional<Path> Grid::path(Hex start, Hex goal, int64_t within, const Obstacles& obstacles,
                               Interrupt& interrupt) const {
  const Terrain& terrain = *terrain_;
  const int from = terrain.checked_cell(start, "start"), to = terrain.checked_cell(goal, "goal");
  check_obstacles(terrain, obstacles);
  if (within < 0) throw OptionError("within must not be negative");
  const Course course{terrain.spot_of(start), terrain.spot_of(goal)};
  const Estimate estimate{course.aim, within, terrain.cheapest};
  if (estimate(course.source) == 0) return Path{0, {start}};
  return with_search(interrupt, [&]<class Search>(Search& search) -> std::optional<Path> {
    search.avoid(obstacles, terrain.whole());
    // Else the search would go over the whole map to learn it.
    const bool is_wall = terrain.cost[to] == kBarred && terrain.edges.empty();
    if (within == 0 && (is_wall || search.marks()[to] & kBlocked)) return std::nullopt;
    const auto total = search.seek(from, estimate);
    if (total == search.kUnreached) return std::nullopt;

    const KnownToSeek<Search> known{search, course.source, estimate, total};
    Path path{static_cast<int64_t>(total), {}};
    const auto leads_to = [&](Axial end) {
      path.hexes = trace(terrain, false, known, end, total, course, interrupt);
      return !path.hexes.empty();
    };
    if (within == 0) {
      leads_to(course.aim);
    } else {
      for (Axial end : possible_ends(terrain, known, course)) {
        if (leads_to(end)) break;
      }
    }
    std::ranges::reverse(path.hexes);
    return path;
  });
}

std::vector<Hex> Grid::reachable(Hex start, int64_t budget, const Obstacles& obstacles,
                                 Interrupt& interrupt) const {
  const Terrain& terrain = *terrain_;
  const int from = terrain.checked_cell(start, "start");
  check_obstacles(terrain, obstacles);
  const uint64_t limit = std::min(checked_budget(budget), dearest_route(terrain));
  const Area area = kNowhere.with(start).grown(limit / terrain.cheapest).within(terrain.whole());
  return with_search(interrupt, [&](auto& search) {
    search.avoid(obstacles, area);
    search.flood({&from, 1}, limit);
    std::vector<Hex> hexes;
    terrain.for_each(area.within(search.touched()), interrupt, [&](int row, int column, int cell) {
      if (search.distances()[cell] <= limit) hexes.push_back({row, column});
    });
    return hexes;
  });
}

void Grid::distances(Hex start, const Obstacles& obstacles, int32_t* out,
                     Interrupt& interrupt) const {
  const Terrain& terrain = *terrain_;
  const int from = terrain.checked_cell(start, "start");
  check_obstacles(terrain, obstacles);
  with_search(interrupt, [&](auto& search) {
    search.avoid(obstacles, terrain.whole());
    search.flood({&from, 1}, INT32_MAX);
    refuse_overflow(terrain, search, interrupt);
    terrain.for_each(terrain.whole(), interrupt,
                     [out, columns = terrain.columns, costs = search.distances()](
                         int row, int column, int cell) {
                       out[row * columns + column] = static_cast<int32_t>(costs[cell]);
                     });
    return out;
  });
}

Field Grid::field(const HexSet& sources, bool reverse, int64_t budget, const Obstacles& obstacles,
                  Interrupt& interrupt) const {
  const Terrain& terrain = *terrain_;
  const uint64_t limit = std::min<uint64_t>(checked_budget(budget), INT32_MAX);
  sources.check_inside(terrain, "source");
  check_obstacles(terrain, obstacles);
  std::vector<int> cells;
  Area area = kNowhere;
  sources.for_each(terrain.whole(), terrain.columns, interrupt, [&](Hex hex) {
    cells.push_back(terrain.cell_of(hex));
    area = area.with(hex);
  });
  area = area.grown(budget / terrain.cheapest).within(terrain.whole());

  Field field;
  field.terrain_ = terrain_;
  field.reverse_ = reverse;
  if (cells.empty()) return field;
  return with_search(interrupt, [&](auto& search) {
    search.avoid(obstacles, area);
    search.flood(cells, limit, reverse);
    if (budget > INT32_MAX) refuse_overflow(terrain, search, interrupt);
    const Area& reached = field.area_ = area.within(search.touched());
    const int first = field.first_cell_ = terrain.cell_of({reached.top, reached.left});
    const int end = terrain.cell_of({reached.bottom, reached.right}) + 1;
    field.marks_.assign(search.marks() + first, search.marks() + end);
    grow_to(end - first, field.costs_, 0, interrupt);
    std::transform(search.distances() + first, search.distances() + end, field.costs_.begin(),
                   [limit]<class Cost>(Cost cost) {
                     return cost <= static_cast<Cost>(limit) ? static_cast<int32_t>(cost) : -1;
                   });
    return std::move(field);
  });
}

}  // namespace tacta::hexgrid
