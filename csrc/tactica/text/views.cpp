// What a seat may know, gathered fact by fact.
#include "tactica/rules/phases.hpp"
#include "tactica/text/text.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

void put_kind(Writer& out, const Kind& kind) {
  constexpr std::string_view kTypes[] = {"troop", "tactic", "combination"};
  out.put("name", kind.name).put("type", kTypes[static_cast<int>(kind.type)]);
  out.put("text", kind.text).put("copies", count(kind.copies));
  if (!kind.slots) {
    out.put("stats", nullptr);
    return;
  }
  out.table("stats", [&] {
    out.put("offence", kind.stats.off).put("defence", kind.stats.def);
    out.put("range", kind.stats.range).put("movement", kind.stats.mov);
  });
}

void put_board(Writer& out, const WarView& war) {
  const hex::Board& board = war.rules.board;
  const auto put_row = [&](int row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (war.rules.on_board[row * board.columns() + column]) {
        out.put(kItem, kLevelNames[war.level(board.cell(hex::point_at(row, column)))]);
      } else {
        out.put(kItem, nullptr);
      }
    }
  };
  out.put("rows", board.rows()).put("columns", board.columns()).list("terrain", [&] {
    for (int row = 0; row < board.rows(); ++row) out.list(kItem, [&] { put_row(row); });
  });
}

void put_walls(Writer& out, const WarView& war, Seat seat) {
  const Side& side = war.sides[seat];
  for (int wall : each(side.walls)) {
    out.table(kItem, [&] {
      put_hex(out.put("seat", seat), war.rules, war.line(seat).cells[wall]);
      out.put("defence", war.rules.wall_def).put("damage", side.wall_damage[wall]);
    });
  }
}

void put_spire(Writer& out, const WarView& war, Seat seat) {
  const Side& side = war.sides[seat];
  if (side.spire == kNone) return;
  const Kind& kind = war.rules.kinds[side.spire];
  out.table(kItem, [&] {
    put_hex(out.put("seat", seat).put("card", kind.key), war.rules, side.spire_cell);
    out.put("sacrifices", side.sacrifices).put("needed", kind.combination.sacrifices);
  });
}

void put_unit(Writer& out, const WarView& war, UnitRef unit, Units held) {
  const Side& side = war.sides[unit.seat];
  const Kind& kind = war.kind_of(unit.slot);
  out.put("id", unit.id()).put("seat", unit.seat).put("card", kind.key).put("name", kind.name);
  put_hex(out, war.rules, war.cell_of(unit));
  out.put("offence", war.offence(unit, nullptr)).put("defence", war.defence(unit));
  out.put("range", war.range_of(unit)).put("movement", war.mov_of(unit));
  out.put("training", side.training[unit.slot]).put("damage", side.damage[unit.slot]);
  out.put("moved", has(side.moved, unit.slot)).put("acted", has(side.acted, unit.slot));
  out.put("locked", has(held, unit.slot)).list("effects", [&] {
    war.for_effects_on(unit,
                       [&](int card, const Use&) { out.put(kItem, card_value(war.rules, card)); });
  });
  if (unit.seat == war.now.active && has(war.now.have_rescued, unit.slot)) out.put("rescued", true);
}

void put_units(Writer& out, const WarView& war, Seat seat) {
  const Units held = war.held_units(seat);
  for (int slot : each(war.sides[seat].field)) {
    out.table(kItem, [&] { put_unit(out, war, {seat, slot}, held); });
  }
}

Value points_value(const WarView& war, int team) {
  if (!war.rules.victory_points) return {};
  const Points points = war.points(team);
  Value result = object({{"total", war.total_points(team)}});
  for (int part = 0; part < kPointsParts; ++part) result.set(kPointsNames[part], points[part]);
  return result;
}

void put_stalemate(Writer& out, const WarView& war) {
  out.put("turn", war.stalemate_turn()).put("leader", byte_value(war.leader_by_claim()));
  out.list("points", [&] {
    for (Seat seat : each(war.rules.seats()))
      out.put(kItem, war.total_points(war.rules.teams[seat]));
  });
}

void put_hostages(Writer& out, const WarView& war, Seat captor) {
  for (Seat owner : each(war.rules.enemies[captor])) {
    for (int slot : each(war.hostages_held(owner, captor))) {
      out.table(kItem, [&] {
        out.put("unit", UnitRef(owner, slot).id()).put("seat", owner);
        out.put("card", war.kind_of(slot).key);
      });
    }
  }
}

void put_side(Writer& out, const WarView& war, Seat seat, Seat viewer) {
  const Rules& rules = war.rules;
  const Side& side = war.sides[seat];
  const Knowledge& known = war.known(viewer, seat);
  const int team = rules.teams[seat];
  const auto zone = [&](Writer::Key key, Cards cards, Cards known_to_others) {
    put_zone(out, key, rules, cards, seat == viewer ? cards : known_to_others);
  };
  const char* status = has(war.now.standing, seat) ? "standing"
                       : has(war.now.in_war, seat) ? "beaten"
                                                   : "out";
  out.put("seat", seat).put("name", side_name(seat)).put("team", team).put("status", status);
  out.put("wins", war.wins(team)).put("losses", war.losses(team));
  out.put("walls", count(side.walls)).put("landmarks", side.landmarks);
  zone("hand", side.hand, known.hand);
  zone("pile", side.pile, 0);
  zone("resupply", side.resupply, known.resupply);
  zone("lost", side.lost, side.shown_lost);
  out.table("training", [&] {
    out.put("pile", side.training_pile).put("resupply", side.training_resupply);
    out.put("lost", side.training_lost);
  });
  out.list("hostages", [&] { put_hostages(out, war, seat); });
  put_cards(out, "routed", rules, rules.cards_of(side.routed));
  put_cards(out, "retreated", rules, rules.cards_of(side.retreated));
  put_cards(out, "played", rules, war.played_this_turn(seat));
  out.put("points", points_value(war, team));
}

Value chain_value(const WarView& war) {
  if (war.now.decision != Decision::kCounter) return {};
  const Pending& pending = war.now.pending;
  const UnitRef target = pending.unit;
  return object(
      {{"seat", war.now.active},
       {"card", card_value(war.rules, pending.card)},
       {"target", unit_value(target)},
       {"side", byte_value(target.exists() ? kNone : target.seat)},
       {"hex", hex_value(war.rules, target.exists() ? war.cell_of(target) : pending.cell)},
       {"counters", pending.counters},
       {"last_seat", pending.last_seat},
       {"last_card", card_value(war.rules, pending.last_card)}});
}

UnitRef selected_unit(const WarView& war) {
  const Progress& now = war.now;
  if (now.decision == Decision::kFollow) return {now.active, now.pending.leader};
  if (now.decision != Decision::kEscort) return now.pending.unit;
  return war.guarded_leader(now.active)->target;
}

}  // namespace

void write_view(const WarView& war, Seat viewer, Writer& out) {
  const Rules& rules = war.rules;
  const Progress& now = war.now;
  const auto by_seat = [&](Writer::Key key, auto put) {
    out.list(key, [&] {
      for (Seat seat : each(rules.seats())) put(out, war, seat);
    });
  };
  const bool over = now.phase == Phase::kOver;
  const bool has_actions = now.phase == Phase::kMustering || now.phase == Phase::kMovement;
  out.put("battle", now.battle + 1).put("battles", rules.battles);
  out.put("turn", now.turn).put("turn_limit", rules.turn_limit);
  out.put("phase", name_of(kPhaseNames, now.phase));
  out.put("decision", over ? Value() : name_of(kDecisionNames, now.decision));
  out.put("prompt", prompt(war)).put("first", now.first).put("active", byte_value(now.active));
  out.put("actions_left", has_actions ? Value(now.actions_left) : Value());
  out.put("selected", unit_value(selected_unit(war)));
  out.put("card", card_value(rules, now.pending.card)).put("chain", chain_value(war));
  out.put("chosen", viewer == kNobody ? Value() : chosen_value(war, viewer));
  out.put("results", results_value(now));
  out.put("victory_points", rules.victory_points ? Value(rules.victory_points) : Value());
  out.put("weather", weather_value(war)).table("board", [&] { put_board(out, war); });
  put_landmarks(out, war);
  by_seat("walls", put_walls);
  by_seat("spires", put_spire);
  by_seat("units", put_units);
  by_seat("sides", [&](Writer&, const WarView&, Seat seat) {
    out.table(kItem, [&] { put_side(out, war, seat, viewer); });
  });
  out.table("cards", [&] {
    for (const Kind& kind : rules.kinds) {
      if (kind.type == Type::kCombination && !rules.advanced) continue;
      out.table(kind.key, [&] { put_kind(out, kind); });
    }
  });
  if (rules.quiet_turns) out.table("stalemate", [&] { put_stalemate(out, war); });
  if (viewer != kNobody && war.sides[viewer].undrawn) out.put("undrawn", war.sides[viewer].undrawn);
}

}  // namespace tacta::tactica
