#include "tactica/text/words.hpp"

#include "core/text.hpp"
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

// Sun and Moon are the publisher's.
std::string side_name(Seat seat) {
  constexpr const char* kNames[kMaxSeats] = {"Sun", "Moon", "Star", "Comet", "Storm", "Dawn"};
  return kNames[seat];
}

std::string unit_name(const WarView& war, UnitRef unit) {
  return war.kind_of(unit.slot).name + " at " + war.rules.board.name(war.cell_of(unit));
}

std::string card_names(const Rules& rules, Cards cards) {
  std::string text;
  while (cards) {
    const int card = pop_lowest(cards);
    text += rules.kinds[rules.kind_of_card[card]].name + (several(cards) ? ", "
                                                          : cards        ? " and "
                                                                         : "");
  }
  return text.empty() ? "nothing" : text;
}

std::string counted(int number, const std::string& noun) {
  return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

void put_hex(Writer& out, const Rules& rules, Cell cell) {
  const Point point = rules.board.point(cell);
  out.list("hex", [&] { out.put(kItem, point.r).put(kItem, hex::column_of(point)); });
}

Value hex_value(const Rules& rules, Cell cell) {
  return cell == hex::kNoCell ? Value()
                              : value_from([&](Writer& out) { put_hex(out, rules, cell); });
}

Value card_value(const Rules& rules, int kind) {
  return kind == kNone ? Value() : Value(rules.kinds[kind].key);
}

Value unit_value(UnitRef unit) { return unit.exists() ? Value(unit.id()) : Value(); }

Value byte_value(int seat_or_team) {
  return seat_or_team == kNone || seat_or_team == kNobody ? Value() : Value(seat_or_team);
}

void put_cards(Writer& out, Writer::Key key, const Rules& rules, Cards cards) {
  out.list(key, [&] {
    for (int card : each(cards)) out.put(kItem, rules.kinds[rules.kind_of_card[card]].key);
  });
}

Value cards_value(const Rules& rules, Cards cards) {
  return value_from([&](Writer& out) { put_cards(out, kItem, rules, cards); });
}

Value seats_value(SeatSet seats) {
  List values;
  for (Seat seat : each(seats)) values.emplace_back(seat);
  return values;
}

void put_zone(Writer& out, Writer::Key key, const Rules& rules, Cards cards, Cards shown) {
  out.table(key, [&] {
    out.put("troops", count(cards & rules.backs[kTroops]));
    out.put("tactics", count(cards & rules.backs[kTactics]));
    put_cards(out, "cards", rules, shown);
  });
}

Value zone_value(const Rules& rules, Cards cards, Cards shown) {
  return value_from([&](Writer& out) { put_zone(out, kItem, rules, cards, shown); });
}

void put_landmarks(Writer& out, const WarView& war) {
  out.list("landmarks", [&] {
    for (int index = 0; index < war.now.landmark_count; ++index) {
      out.table(kItem, [&] {
        put_hex(out, war.rules, war.now.landmarks[index]);
        out.put("level", kLevelNames[has(war.now.low_landmarks, index) ? kLow : kHigh]);
      });
    }
  });
}

Value landmarks_value(const WarView& war) {
  return value_from([&](Writer& out) { put_landmarks(out, war); });
}

Value weather_value(const WarView& war) {
  if (war.now.weather == kNone) return {};
  return object(
      {{"card", card_value(war.rules, war.now.weather)}, {"turns", war.now.weather_turns}});
}

Value results_value(const Progress& now) {
  List results;
  for (int battle = 0; battle < now.battle + (now.phase == Phase::kOver); ++battle) {
    results.push_back(byte_value(now.results[battle]));
  }
  return results;
}

Value chosen_value(const WarView& war, Seat seat) {
  const Side& side = war.sides[seat];
  if (!side.has_chosen) return {};
  if (war.now.decision == Decision::kDraw) return side.chosen_troops;
  return cards_value(war.rules, side.chosen);
}

int cost_to(const Reach& reach, int window_index) {
  int cost = 0;
  while (!has(reach.by_cost[cost], window_index)) ++cost;
  return cost;
}

int cheapest_exit(const Reach& reach) {
  int cost = 0;
  while (!(reach.by_cost[cost] & reach.exits)) ++cost;
  return lowest(reach.by_cost[cost] & reach.exits);
}

Value path_value(const WarView& war, const Reach& reach, int index) {
  const auto cell = [&](int at) { return war.rules.board.cell(reach.start + hex::window_way(at)); };
  List path = {hex_value(war.rules, cell(index))};
  for (int cost = cost_to(reach, index); cost > 0;) {
    for (int before : each(hex::neighbours(hex::Window{1} << index) & reach.passable)) {
      const bool climb = (war.tiles[cell(before)] ^ war.tiles[cell(index)]) & tile::kGround;
      const int spent = cost - (climb ? war.rules.climb : 1);
      if (spent < 0 || !has(reach.by_cost[spent], before)) continue;
      index = before;
      cost = spent;
      break;
    }
    path.insert(path.begin(), hex_value(war.rules, cell(index)));
  }
  return path;
}

bool names_hex(const Reader& field) {
  return field.value().get_if<List>() || field.value().get_if<std::string>();
}

Cell read_hex(const Rules& rules, const Reader& hex) {
  Cell cell = hex::kNoCell;
  if (hex.value().get_if<std::string>()) {
    const std::optional<Cell> found = rules.board.find(hex.text(16));
    if (!found) hex.fail("expected a hex such as \"f5\" or [4, 5], got " + in_quotes(hex.text(16)));
    cell = *found;
  } else {
    const std::vector<Reader> parts = hex.items(2, 2);
    const int row = parts[0].integer(0, rules.board.rows() - 1);
    cell = rules.board.find(row, parts[1].integer(0, rules.board.columns() - 1));
  }
  if (cell == hex::kNoCell) hex.fail("this hex is not on the board");
  return cell;
}

UnitRef read_unit(const WarView& war, const Reader& field) {
  const bool by_hex = names_hex(field);
  const UnitRef unit = by_hex ? unit_at(war, read_hex(war.rules, field))
                              : unit_with_id(war, field.integer(0, 1'000'000));
  if (unit.exists()) return unit;
  field.fail(by_hex ? "no unit on the field stands on this hex"
                    : "no unit on the field has this id");
}

void suppose(War& war, const std::vector<Stance>& stances) {
  for (const auto& [unit, at] : stances) {
    if (!at.absent()) war.lift(unit);
  }
  for (const auto& [unit, at] : stances) {
    if (at.absent()) continue;
    const Cell cell = read_hex(war.rules, at);
    if (war.tiles[cell] & (tile::kUnit | tile::kObstacle)) {
      at.fail(war.rules.board.name(cell) + " has another unit, a landmark or a spire");
    }
    war.put(unit, war.rules.board.point(cell));
  }
}

UnitRef unit_with_id(const WarView& war, int64_t id) {
  if (id < 0 || id / 100 >= war.rules.players || id % 100 >= war.rules.slots) return {};
  const UnitRef unit(static_cast<int>(id / 100), static_cast<int>(id % 100));
  return has(war.sides[unit.seat].field, unit.slot) ? unit : UnitRef();
}

UnitRef unit_at(const WarView& war, Cell cell) {
  for (Seat seat : each(war.rules.seats())) {
    for (int slot : each(war.sides[seat].field)) {
      if (war.cell_of({seat, slot}) == cell) return {seat, slot};
    }
  }
  return {};
}

std::pair<Seat, int> wall_at(const WarView& war, Cell cell) {
  for (Seat seat : each(war.rules.seats())) {
    const Walls wall = war.line(seat).on[cell] & war.sides[seat].walls;
    if (wall) return {seat, lowest(wall)};
  }
  return {kNobody, 0};
}

}  // namespace tacta::tactica
