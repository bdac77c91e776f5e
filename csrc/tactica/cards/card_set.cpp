// Reads a card set's numbers and maps. kinds.cpp reads its cards.
#include "tactica/cards/card_set.hpp"

#include "core/text.hpp"
#include "tactica/cards/tagged_table.hpp"

namespace tacta::tactica {
namespace {

void read_numbers(TaggedTable& root, CardSet& set) {
  TaggedTable rules(
      root.table()["rules"],
      {"hand", "walls", "landmarks", "landmark_distance", "mustering", "extra_mustering",
       "extra_per_victory", "movement_actions", "climb", "ranged_penalty", "loser_off", "loser_def",
       "wall_def", "ransom", "turn_limit", "deserters", "quiet_turns", "victor_off", "victor_def"});
  set.hand = rules.integer("hand", 1, kMaxHand);
  set.walls = rules.integer("walls", 1, kMaxWalls);
  set.landmarks = rules.integer("landmarks", 0, kMaxLandmarks);
  std::ranges::copy(rules.integers("landmark_distance", kBattles, kBattles, 1, 20),
                    set.landmark_distance.begin());
  std::ranges::copy(rules.integers("mustering", kBattles, kBattles, 0, 20), set.mustering.begin());
  set.extra_mustering = rules.integer("extra_mustering", 0, 20);
  set.extra_per_victory = rules.integer("extra_per_victory", 0, 20);
  set.movement_actions = rules.integer("movement_actions", 1, 20);
  set.climb = rules.integer("climb", 1, 3);
  set.ranged_penalty = rules.integer("ranged_penalty", 0, 5);
  const std::vector<int> off = rules.integers("loser_off", 2, 2, 0, 5);
  const std::vector<int> def = rules.integers("loser_def", 2, 2, 0, 5);
  set.loser = {{{0, 0}, {off[0], def[0]}, {off[1], def[1]}}};
  set.wall_def = rules.integer("wall_def", 0, 20);
  set.ransom = rules.integer("ransom", 0, kMaxWalls);
  set.turn_limit = rules.integer("turn_limit", 1, 200);
  if (rules["deserters"].value().get_if<List>()) {
    std::ranges::copy(rules.integers("deserters", 2, 2, 0, kMaxSlots), set.deserters.begin());
  } else if (!rules["deserters"].absent()) {
    set.deserters.fill(rules.integer("deserters", 0, kMaxSlots));
  }
  rules.maybe("quiet_turns", set.quiet_turns, 0, 200);
  for (const auto& [key, part] :
       {std::pair("victor_off", &Bonus::off), {"victor_def", &Bonus::def}}) {
    if (rules[key].absent()) continue;
    const std::vector<int> by_wins = rules.integers(key, 2, 2, 0, 5);
    for (int wins : {1, 2}) set.victor[wins].*part = by_wins[wins - 1];
  }
  root.attach("rules", std::move(rules));
}

void read_bonuses(TaggedTable& root, CardSet& set) {
  TaggedTable training(root.table()["training"], {"cards", "off", "def"});
  set.training_cards = training.integer("cards", 0, 60);
  const std::vector<int> off = training.integers("off", 1, kMaxLevels, 0, 5);
  const int levels = set.training_levels = static_cast<int>(off.size());
  const std::vector<int> def = training.integers("def", levels, levels, 0, 5);
  for (int level = 0; level < levels; ++level) set.training[level + 1] = {off[level], def[level]};
  root.attach("training", std::move(training));

  TaggedTable terrain(root.table()["terrain"], {"high_off", "high_def", "low_off", "low_def"});
  terrain.maybe("high_off", set.terrain[1].off, -5, 5);
  terrain.maybe("high_def", set.terrain[1].def, -5, 5);
  terrain.maybe("low_off", set.terrain[2].off, -5, 5);
  terrain.maybe("low_def", set.terrain[2].def, -5, 5);
  root.attach("terrain", std::move(terrain));

  TaggedTable points(root.table()["victory_points"], {kPointsNames.begin(), kPointsNames.end()});
  for (int part = 0; part < kPointsParts; ++part) {
    set.points[part] = points.integer(kPointsNames[part], 0, 20);
  }
  root.attach("victory_points", std::move(points));
}

void read_teams(TaggedTable& tagged, int players, Map& map) {
  for (Seat seat = 0; seat < players; ++seat) map.teams[seat] = seat;
  if (tagged["teams"].absent()) return;
  std::ranges::copy(tagged.integers("teams", players, players, 0, players - 1), map.teams.begin());
  uint32_t used = 0;
  for (Seat seat = 0; seat < players; ++seat) used |= bit(map.teams[seat]);
  if (!several(used) || (used & (used + 1))) {
    tagged["teams"].fail("expected at least two teams, counted from 0 without gaps");
  }
}

// The first hex of an edge and the step along it. `apart` is the rows from wall to opposite wall.
std::pair<Point, Point> edge_of(const hex::Board& board, bool hexagon, int edge, int apart) {
  if (!hexagon) return {hex::point_at((board.rows() - 1 + (edge ? apart : -apart)) / 2, 0), {1, 0}};
  const Point centre = hex::point_at(board.rows() / 2, board.columns() / 2);
  return {centre + hex::kAround[edge] * (apart / 2), hex::kAround[(edge + 2) % 6]};
}

void read_lines(TaggedTable& tagged, int players, bool hexagon, int walls, Map& map) {
  const int rows = map.board.rows();
  const std::vector<int> gaps = tagged.integers("gap", kBattles, kBattles, 1, rows - 2);
  const std::vector<int> edges = tagged.choices(
      "edges", players, players,
      hexagon
          ? Reader::Names{"north", "north_east", "south_east", "south", "south_west", "north_west"}
          : Reader::Names{"north", "south"});
  std::vector<int> shifts(players);
  if (!tagged["shifts"].absent()) shifts = tagged.integers("shifts", players, players, -20, 20);

  for (int battle = 0; battle < kBattles; ++battle) {
    if ((rows - gaps[battle]) % 2) {
      tagged["gap"].fail("expected " + std::string(rows % 2 ? "odd" : "even") +
                         " numbers, to centre the walls in " + std::to_string(rows) + " rows");
    }
    const int apart = gaps[battle] + 1;
    const int length = map.edge_length[battle] = hexagon ? apart / 2 + 1 : map.board.columns();
    const std::string when = " in battle " + std::to_string(battle + 1);
    std::vector<Cell> taken;
    for (Seat seat = 0; seat < players; ++seat) {
      const auto [corner, step] = edge_of(map.board, hexagon, edges[seat], apart);
      const int start = (length - walls) / 2 + shifts[seat];
      if (walls > length || start < 0 || start + walls > length) {
        tagged.table().fail("the walls of seat " + std::to_string(seat) +
                            " do not fit on their edge" + when);
      }
      for (int wall = 0; wall < walls; ++wall) {
        const Cell cell = map.board.cell(corner + step * (start + wall));
        if (std::ranges::count(taken, cell)) tagged.table().fail("two sides' walls overlap" + when);
        taken.push_back(cell);
        map.lines[battle][seat].push_back(cell);
      }
    }
  }
}

Map read_map(TaggedTable& tagged, int players, const CardSet& set) {
  Map map;
  const bool hexagon = !tagged["radius"].absent();
  if (hexagon) {
    if (!tagged["rows"].absent() || !tagged["columns"].absent()) {
      tagged.table().fail("expected either a radius, or rows and columns");
    }
    map.board = hex::Board::hexagon(tagged.integer("radius", 2, hex::Board::kMaxSide / 2));
  } else {
    const int rows = tagged.integer("rows", 3, hex::Board::kMaxSide);
    map.board = hex::Board::rectangle(rows, tagged.integer("columns", 3, hex::Board::kMaxSide));
  }
  // A rescued unit must always find a free hex.
  const size_t pieces = players * (set.slots + set.walls + set.landmarks + 1);
  if (map.board.cells().size() <= pieces) {
    tagged.table().fail("expected a board of more than " + std::to_string(pieces) +
                        " hexes, to hold every unit, wall, landmark and spire; it has " +
                        std::to_string(map.board.cells().size()));
  }
  read_lines(tagged, players, hexagon, set.walls, map);
  read_teams(tagged, players, map);
  return map;
}

}  // namespace

void read_maps(TaggedTable& root, CardSet& set) {
  const Reader::Names counts = {"2", "3", "4", "5", "6"};
  TaggedTable maps(root.table()["maps"], counts);
  for (const Reader& member : maps.table().members(1, counts.size())) {
    const int index = *find_name(counts, member.key());
    const bool has_sides = !member["rows"].absent() || !member["columns"].absent();
    const Reader::Names sizes =
        joined(offered(member, {"rows", "columns"}, member["radius"].absent()),
               offered(member, {"radius"}, !has_sides));
    TaggedTable tagged(member, joined(sizes, {"gap", "edges", "shifts", "teams"}));
    set.maps[index + 2] = read_map(tagged, index + 2, set);
    maps.attach(counts[index], std::move(tagged));
  }
  root.attach("maps", std::move(maps));
}

int CardSet::find_kind(std::string_view key) const {
  const auto found =
      std::ranges::find_if(kinds, [&](const Kind& kind) { return same_name(kind.key, key); });
  return found == kinds.end() ? -1 : static_cast<int>(found - kinds.begin());
}

CardSet read_card_set(const Reader& document, bool advanced) {
  document["game"].choice({"tactica"});
  const int version = check_format_version(document, kCardSetVersion);
  TaggedTable root(document, {"game", "version", "name", "rules", "training", "terrain",
                              "victory_points", "troops", "tactics", "combinations", "maps"});
  root.keep("game", "tactica");
  root.keep("version", version);
  root.keep("name", document["name"].absent() ? "unnamed" : document["name"].text(200));
  CardSet set;
  set.edition = {version};
  read_numbers(root, set);
  read_bonuses(root, set);
  read_cards(root, advanced, set);
  read_maps(root, set);
  for (Kind& kind : set.kinds) {
    if (kind.text.empty()) kind.text = card_text(set, kind);
  }
  set.canonical = root.take();
  return set;
}

}  // namespace tacta::tactica
