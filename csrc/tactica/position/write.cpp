// Writes a state as a position. Empty parts of a side are left out.
#include "tactica/position/position.hpp"
#include "tactica/position/unknowns.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

class Table {
 public:
  // Null and an empty list are left out.
  Table& add(const char* key, Value value) {
    const List* items = value.get_if<List>();
    if (!value.is_null() && !(items && items->empty())) members_.push_back({key, std::move(value)});
    return *this;
  }
  Table& add_if(bool wanted, const char* key, Value value) {
    return wanted ? add(key, std::move(value)) : *this;
  }
  Value take() { return std::move(members_); }

 private:
  Object members_;
};

// A unit's id, or a wall's hex.
Value attacked_value(const WarView& war, int slot) {
  const Struck past = war.now.attacks.targets[slot];
  if (!has(war.now.attacks.on_walls, slot)) return unit_value({past.seat, past.index});
  return hex_value(war.rules, war.line(past.seat).cells[past.index]);
}

Value units_value(const WarView& war, Seat seat, Units units) {
  const Side& side = war.sides[seat];
  List values;
  for (int slot : each(units)) {
    const UnitRef unit(seat, slot);
    Table table;
    table.add("id", unit.id()).add("card", war.kind_of(slot).key);
    table.add_if(has(side.captured, slot), "by", side.captor[slot]);
    if (has(side.field, slot)) {
      table.add("hex", hex_value(war.rules, war.cell_of(unit)))
          .add_if(side.training[slot], "training", side.training[slot])
          .add_if(side.damage[slot], "damage", side.damage[slot])
          .add_if(side.damage[slot], "damaged_by", side.captor[slot])
          .add_if(has(side.moved, slot), "moved", true)
          .add_if(has(side.acted, slot), "acted", true);
      if (seat == war.now.active) {
        table.add_if(has(war.now.have_rescued, slot), "rescued", true);
        if (has(war.now.attacks.made, slot)) table.add("attacked", attacked_value(war, slot));
      }
    }
    values.push_back(table.take());
  }
  return values;
}

// The cards `shown`, and the backs of the others.
Value heap_value(const Rules& rules, Cards heap, Cards shown) {
  Value names = cards_value(rules, shown);
  List& items = *names.get_if<List>();
  for (int back : {kTroops, kTactics}) {
    items.resize(items.size() + count(heap & ~shown & rules.backs[back]), kUnknownCards[back]);
  }
  return names;
}

// A `stranger` is a viewer other than the owner. It is told only its own entry, which is
// everybody's if it knows no more than they do.
Value knowledge_value(const WarView& war, Seat owner, std::optional<Seat> stranger) {
  const Rules& rules = war.rules;
  const Knowledge& common = war.known(kNobody, owner);
  List entries;
  for (Seat observer = kNobody; observer < rules.players; ++observer) {
    const Knowledge& known = war.known(observer, owner);
    if (stranger && observer != (war.known(*stranger, owner) == common ? kNobody : *stranger))
      continue;
    if (known == (observer == kNobody || stranger ? Knowledge() : common)) continue;
    entries.push_back(Table()
                          .add("seat", byte_value(observer))
                          .add("hand", cards_value(rules, known.hand))
                          .add("seen", cards_value(rules, known.seen))
                          .add_if(known.seen, "troops", list(known.at_least[0], known.at_most[0]))
                          .add_if(known.seen, "tactics", list(known.at_least[1], known.at_most[1]))
                          .add("resupply", cards_value(rules, known.resupply))
                          .add("kept", cards_value(rules, known.kept))
                          .take());
  }
  return entries;
}

Value side_value(const WarView& war, Seat seat, std::optional<Seat> stranger) {
  const Rules& rules = war.rules;
  const Side& side = war.sides[seat];
  const Knowledge& known = war.known(stranger.value_or(seat), seat);
  const auto heap = [&](Cards cards, Cards shown) {
    return heap_value(rules, cards, stranger ? shown : cards);
  };
  List walls, effects, markers;
  for (int wall : each(side.walls)) {
    Value hex = hex_value(rules, war.line(seat).cells[wall]);
    const int damage = side.wall_damage[wall];
    walls.push_back(damage ? object({{"hex", hex}, {"damage", damage}}) : hex);
  }
  for (const InEffect& effect : side.in_effect()) {
    if (effect.card == kNone) continue;
    const bool is_card = rules.kinds[effect.card].type == Type::kTactic;
    const int phase = static_cast<int>(is_card ? Phase::kMustering : Phase::kBarracks);
    Value written = object({{"card", card_value(rules, effect.card)},
                            {"phase", kPhaseNames[phase + effect.phase]},
                            {"unit", unit_value(effect.target)}});
    if (effect.turns) written.set("turns", effect.turns);
    (effect.turns ? markers : effects).push_back(std::move(written));
  }
  Table table;
  table.add("captured", units_value(war, seat, side.captured))
      .add("routed", units_value(war, seat, side.routed))
      .add("retreated", units_value(war, seat, side.retreated))
      .add("played", cards_value(rules, side.played))
      .add("effects", std::move(effects))
      .add("markers", std::move(markers))
      .add_if(seat == war.now.active && war.now.tactic_used, "tactic_used", true)
      .add_if(has(war.now.in_war & ~war.now.standing, seat), "beaten", true)
      .add_if(side.escort != kNone, "escort", UnitRef(seat, side.escort).id())
      .add_if(side.undrawn && !stranger, "undrawn", side.undrawn)
      .add("shown_lost", cards_value(rules, side.shown_lost))
      .add("knowledge", knowledge_value(war, seat, stranger));
  Value result = object(
      {{"units", units_value(war, seat, side.field)},
       {"hand", heap(side.hand, known.hand)},
       {"pile", heap(side.pile, 0)},
       {"resupply", heap(side.resupply, known.resupply)},
       {"lost", heap(side.lost, side.shown_lost)},
       {"walls", std::move(walls)},
       {"training", object({{"resupply", side.training_resupply}, {"lost", side.training_lost}})},
       {"landmarks", side.landmarks}});
  if (side.has_chosen)
    result.set("chosen", stranger ? kUnknownCards[kEitherBack] : chosen_value(war, seat));
  if (side.spire != kNone) {
    result.set("spire", object({{"card", card_value(rules, side.spire)},
                                {"hex", hex_value(rules, side.spire_cell)},
                                {"sacrifices", side.sacrifices}}));
  }
  return std::move(result.extend(table.take()));
}

Value pending_value(const WarView& war) {
  const Pending& pending = war.now.pending;
  const auto own = [&](int slot) { return unit_value({war.now.active, slot}); };
  const auto all = [&](Units units) {
    List ids;
    for (int slot : each(units)) ids.push_back(own(slot));
    return ids;
  };
  return Table()
      .add("card", card_value(war.rules, pending.card))
      .add("unit", unit_value(pending.unit))
      .add_if(!pending.unit.exists(), "side", byte_value(pending.unit.seat))
      .add("hex", hex_value(war.rules, pending.cell))
      .add("rescued", own(pending.rescued))
      .add_if(pending.counters, "counters", pending.counters)
      .add("last_seat", byte_value(pending.last_seat))
      .add("last_card", card_value(war.rules, pending.last_card))
      .add("leader", own(pending.leader))
      .add("followers", all(pending.followers))
      .add("riders", all(pending.riders))
      .add("displaced", own(pending.displaced))
      .add_if(pending.landmarks, "landmarks", pending.landmarks)
      .take();
}

}  // namespace

Value write_position(const WarView& war, std::optional<Seat> viewer) {
  const Progress& now = war.now;
  const bool over = now.phase == Phase::kOver;
  List sides;
  for (Seat seat : each(war.rules.seats()))
    sides.push_back(side_value(war, seat, viewer == seat ? std::nullopt : viewer));
  Value written =
      object({{"version", war.rules.edition.version},
              {"options", war.rules.options},
              {"battle", now.battle + 1},
              {"turn", now.turn},
              {"results", results_value(now)},
              {"first", now.first},
              {"phase", name_of(kPhaseNames, now.phase)},
              {"decision", over ? Value() : name_of(kDecisionNames, now.decision)},
              {"active", byte_value(now.active)},
              {"to_move", byte_value(now.to_move)},
              {"actions_left", now.actions_left},
              {"landmarks", landmarks_value(war)},
              {"weather", weather_value(war)},
              {"pending", pending_value(war)},
              {"outcome", !over ? Value()
                                : object({{"team", byte_value(now.winner)},
                                          {"reason", name_of(kReasonNames, now.reason)}})},
              {"sides", std::move(sides)}});
  if (war.rules.quiet_turns) written.set("last_capture", now.last_capture);
  return written;
}

}  // namespace tacta::tactica
