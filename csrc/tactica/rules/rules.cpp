#include "tactica/rules/rules.hpp"

#include "core/cpu.hpp"
#include "core/text.hpp"

namespace tacta::tactica {
namespace {

bool wants_advanced(const Reader& options) {
  options.only({"players", "battles", "advanced", "victory_points", "points_only", "forfeit",
                "thinning", "first"});
  return options["advanced"].boolean_or(false);
}

// One of a few whole numbers.
int read_among(const Reader& option, int fallback, const std::vector<int>& allowed) {
  const bool whole = option.value().get_if<int64_t>();
  const int64_t value = whole ? *option.value().get_if<int64_t>()
                              : option.integer_or(fallback, allowed.front(), allowed.back());
  if (std::ranges::count(allowed, value)) return static_cast<int>(value);
  std::vector<std::string> numbers;
  for (int number : allowed) numbers.push_back(std::to_string(number));
  option.fail("expected " + alternatives({numbers.begin(), numbers.end()}) + ", got " +
              std::to_string(value));
}

Line make_line(const hex::Board& board, const std::vector<Cell>& cells, int landmark_distance) {
  Line line;
  std::ranges::copy(cells, line.cells.begin());
  line.middle = board.point(cells[cells.size() / 2]);
  for (Cell cell : board.cells()) {
    for (int wall = 0; wall < std::ssize(cells); ++wall) {
      const int steps = hex::steps_between(board.point(cell), board.point(cells[wall]));
      if (steps == 0) line.on[cell] |= bit(wall);
      if (steps == 1) line.beside[cell] |= bit(wall);
      if (steps <= landmark_distance) line.landmark_reach[cell] |= bit(wall);
    }
    if (line.beside[cell]) line.ring.push_back(cell);
    if (line.landmark_reach[cell]) line.landmark_zone.push_back(cell);
  }
  return line;
}

}  // namespace

Rules::Rules(const Reader& given, const Reader& card_set)
    : CardSet(read_card_set(card_set, wants_advanced(given))), path(best_path()) {
  read_options(given);
  lay_out_map();
  lay_out_actions();
  for (int index = 0; index < std::ssize(kinds); ++index) {
    const Kind& kind = kinds[index];
    for (int phase = 0; phase < kCardPhases; ++phase) {
      if (kind.uses[phase].exists()) usable[phase] |= kind.copies;
      has_markers |= kind.uses[phase].turns > 1;
    }
    if (advanced && kind.type == Type::kCombination) {
      combinations |= bit(index);
      has_markers |= spec_of(kind.uses[0].effect).lasts;
      cheapest_combination = std::min(cheapest_combination, count(kind.combination.cost));
    }
  }
  max_plies = longest_war();
}

void Rules::read_options(const Reader& given) {
  std::vector<int> mapped;
  for (int seats = 2; seats <= kMaxSeats; ++seats) {
    if (!maps[seats].board.cells().empty()) mapped.push_back(seats);
  }
  players = read_among(given["players"], 2, mapped);
  battles = read_among(given["battles"], kBattles, {1, kBattles});
  advanced = wants_advanced(given);
  victory_points = given["victory_points"].integer_or(0, 1, 99);
  points_only = given["points_only"].boolean_or(false);
  if (points_only && !victory_points)
    given["points_only"].fail("it needs victory_points, such as 7");
  forfeit = given["forfeit"].boolean_or(true);
  thinning = given["thinning"].boolean_or(true);
  if (!given["first"].absent()) first = given["first"].integer(0, players - 1);
  options = object({{"players", players},
                    {"battles", battles},
                    {"advanced", advanced},
                    {"victory_points", victory_points ? Value(victory_points) : Value()},
                    {"forfeit", forfeit},
                    {"thinning", thinning},
                    {"first", first}});
  // Only then, so that what was stored without this option stays equal.
  if (points_only) options.set("points_only", true);
}

void Rules::lay_out_map() {
  const Map& map = maps[players];
  board = map.board;
  teams = map.teams;
  edge_length = map.edge_length;
  for (Seat seat = 0; seat < players; ++seat) members[teams[seat]] |= bit(seat);
  for (Seat seat = 0; seat < players; ++seat) enemies[seat] = seats() & ~members[teams[seat]];
  for (int battle = 0; battle < battles; ++battle) {
    for (Seat seat = 0; seat < players; ++seat) {
      lines.push_back(make_line(board, map.lines[battle][seat], landmark_distance[battle]));
    }
  }
}

void Rules::lay_out_actions() {
  const auto add = [&](Block block, int size, int seats = 1) {
    const Action start = num_actions();
    for (int seat = 0; seat < seats; ++seat) {
      for (int index = 0; index < size; ++index) {
        meanings.push_back({block, static_cast<uint8_t>(seat), static_cast<uint16_t>(index)});
      }
    }
    return start;
  };
  int largest_number = hand;
  for (const Kind& kind : kinds) largest_number = std::max(largest_number, count(kind.copies));
  const int hexes = board.rows() * board.columns();
  add(Block::kFixed, kNumbers);
  add(Block::kNumber, largest_number + 1);
  card_actions = add(Block::kCard, static_cast<int>(kinds.size()));
  seat_actions = add(Block::kSeat, 1, players);
  train_actions = add(Block::kTrain, slots);
  rescue_actions = add(Block::kRescue, slots);
  unit_actions = add(Block::kUnit, slots, players);
  wall_actions = add(Block::kWall, walls, players);
  hex_actions = add(Block::kHex, hexes);
  low_actions = add(Block::kLowLandmark, hexes);
  discard_actions = add(Block::kDiscard, 1 << hand);
  short_draw_actions = add(Block::kShortDraw, edition.short_draws ? hand * hand : 0);
  for (int number = 0; number < hexes; ++number) {
    const Cell cell = board.find(number / board.columns(), number % board.columns());
    meanings[hex_actions + number].index = static_cast<uint16_t>(cell);
    meanings[low_actions + number].index = static_cast<uint16_t>(cell);
    on_board.push_back(cell != hex::kNoCell);
    if (cell != hex::kNoCell) hex_number[cell] = static_cast<uint16_t>(number);
  }
}

// Counts a side's plies. Any action takes at most two, and so does a tactics card.
int Rules::longest_war() const {
  const int set_up = landmarks + 1 + deck_kinds + 1 + 2 * (extra_mustering + 2 * extra_per_victory);
  const int free_rescues = edition.free_movement_rescue ? slots : 0;
  const int actions =
      *std::ranges::max_element(mustering) + movement_actions + free_rescues + slots;
  const int ride = 1 + 2 * 6;
  const int windows = hand * (players - 1);    // Each card played asks each enemy at most once.
  const int others = 2 + 1 + kCardPhases + 4;  // Barracks, draw, passes and Resolution.
  const int turn = 2 * (actions + kCardPhases) + (1 + has_markers) * ride + windows + others;
  return battles * players * (set_up + turn_limit * turn);
}

}  // namespace tacta::tactica
