// Setting up a battle: walls, landmarks and thinning.
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

namespace {

// Gives the hexes next to the landmark at `centre` their level.
void raise_terrain(const WarView& war, Cell centre, uint8_t* tiles) {
  const hex::Board& board = war.rules.board;
  for (Point way : hex::kAround) {
    uint8_t& byte = tiles[centre + board.offset(way)];
    if ((byte & tile::kLevel) == tile::kLevel) continue;
    const Point point = board.point(centre) + way;
    int height = 0;
    for (int index = 0; index < war.now.landmark_count; ++index) {
      const bool adjacent = hex::steps_between(point, board.point(war.now.landmarks[index])) == 1;
      height += adjacent * (has(war.now.low_landmarks, index) ? -1 : 1);
    }
    const Level level = height > 0 ? kHigh : height < 0 ? kLow : kNeutral;
    byte = static_cast<uint8_t>((byte & ~tile::kLevel) | level << tile::kLevelShift);
  }
}

}  // namespace

Step War::start_war() {
  now.first = static_cast<uint8_t>(rules.first ? *rules.first : rng.below(rules.players));
  now.in_war = static_cast<uint8_t>(rules.seats());
  for (Seat seat : each(rules.seats())) {
    sides[seat].pile = rules.deck;
    sides[seat].walls = static_cast<uint8_t>(bit(rules.walls) - 1);
    sides[seat].landmarks = static_cast<uint8_t>(rules.landmarks);
    sides[seat].training_pile = static_cast<uint8_t>(rules.training_cards);
  }
  return start_battle();
}

Step War::start_battle() {
  now.phase = Phase::kSetup;
  now.turn = now.last_capture = 0;
  now.waiting = now.standing = now.in_war;
  now.weather = kNone;
  now.weather_turns = now.landmark_count = 0;
  now.low_landmarks = 0;
  for (Seat seat : each(rules.seats())) {
    sides[seat].walls = static_cast<uint8_t>(rules.closed_up(now.battle, count(sides[seat].walls)));
    count_streaks(seat);
  }
  draw_tiles(tiles);
  if (facts) record({.event = Event::kBattleStarted});
  return Step::kLandmarks;
}

void WarView::draw_tiles(uint8_t* drawn) const {
  std::fill_n(drawn, rules.board.size(), tile::kOutside);
  for (Cell cell : rules.board.cells()) drawn[cell] = 0;
  for (int index = 0; index < now.landmark_count; ++index) {
    drawn[now.landmarks[index]] |= tile::kObstacle;
    raise_terrain(*this, now.landmarks[index], drawn);
  }
  for (Seat seat : each(rules.seats())) {
    const Side& side = sides[seat];
    for (int wall : each(side.walls)) drawn[line(seat).cells[wall]] |= tile::kWall;
    for (int slot : each(side.field)) drawn[cell_of({seat, slot})] |= unit_tile(seat);
    if (side.spire != kNone) drawn[side.spire_cell] |= tile::kObstacle;
  }
}

// Landmarks go down in reverse turn order.
Step War::next_landmark() {
  const auto takes = [&](Cell cell) { return takes_landmark(cell); };
  while (!now.pending.landmarks || std::ranges::none_of(line(now.active).landmark_zone, takes)) {
    now.pending = {};
    if (!now.waiting) return to_every_side(rules.thinning ? Step::kThinning : Step::kDrawing);
    const SeatSet earlier = now.waiting & (bit(now.first) - 1);
    activate_next(static_cast<int>(std::bit_width(earlier ? earlier : SeatSet{now.waiting})) - 1);
    now.pending.landmarks = active().landmarks;
  }
  return ask(Decision::kLandmark);
}

Step War::place_landmark(Cell cell, Level level) {
  --now.pending.landmarks;
  now.low_landmarks |= uint32_t{level == kLow} << now.landmark_count;
  now.landmarks[now.landmark_count++] = static_cast<uint16_t>(cell);
  tiles[cell] |= tile::kObstacle;
  raise_terrain(*this, cell, tiles);
  if (facts)
    record({.event = Event::kLandmarkPlaced, .seat = now.active, .cell = cell, .amount = level});
  return Step::kLandmarks;
}

Step War::next_thinning() {
  now.pending = {};
  if (activate_next(0)) return ask(Decision::kThin);
  for (Seat seat : each(now.standing)) {
    record_cards(Event::kThinned, seat, sides[seat].chosen);
    lose_unseen(seat, std::exchange(sides[seat].chosen, 0));
    sides[seat].has_chosen = false;
  }
  return to_every_side(Step::kDrawing);
}

// Every kind is asked about, so that the count of moves says nothing.
Step War::thin(Action action) {
  if (action == kPass) return Step::kThinning;
  Side& side = active();
  uint8_t& kind = now.pending.card;
  for (int n = action - kNumbers; n > 0; --n) side.chosen = rules.with(side.chosen, kind);
  side.has_chosen = true;
  kind = action == kThin ? 0 : kind + 1;
  return kind == rules.deck_kinds ? Step::kThinning : ask(Decision::kThinCount);
}

int WarView::wins(int team) const {
  return static_cast<int>(std::ranges::count(now.results, team));
}

int WarView::losses(int team) const { return kBattles - wins(kNone) - wins(team); }

// The battles lost, or won, in a row just before this one.
void War::count_streaks(Seat seat) {
  Side& side = sides[seat];
  side.losing_streak = side.winning_streak = 0;
  for (int victor : std::span(now.results, now.battle)) {
    const bool won = victor == rules.teams[seat];
    side.winning_streak = won ? side.winning_streak + 1 : 0;
    side.losing_streak = won || victor == kNone ? 0 : side.losing_streak + 1;
  }
}

int WarView::extra_mustering(Seat seat) const {
  const int team = rules.teams[seat];
  int lead = wins(team) - losses(team);
  if (wins(team) == 1 && lead == 0) lead = now.results[now.battle - 1] == team ? 1 : -1;
  return std::max(0, rules.extra_mustering + rules.extra_per_victory * lead);
}

}  // namespace tacta::tactica
