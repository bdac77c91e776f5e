// Reads the sides of a position: their walls, units, cards and secrets.
#include "core/text.hpp"
#include "tactica/position/reader.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/rules/secrets/secrets.hpp"
#include "tactica/text/words.hpp"

namespace tacta::tactica {
namespace {

// An item is either its one required value, or a table that has it under `key`.
Reader main_value(const Reader& item, const char* key) {
  return item.value().get_if<Object>() ? item[key] : item;
}

Reader extra_value(const Reader& item, const char* key) {
  static const Value kAbsent;
  return item.value().get_if<Object>() ? item[key] : Reader(kAbsent, Reader::Source::kDocument);
}

// The index among kUnknownCards of a text that starts with "?".
std::optional<int> unknown_back(const Reader& card) {
  const std::string* const given = card.value().get_if<std::string>();
  if (!given || !trimmed(*given).starts_with('?')) return std::nullopt;
  const std::optional<int> back = find_name({"troop", "tactic", ""}, trimmed(*given).substr(1));
  return back ? *back : card.choice(as_names(kUnknownCards));
}

}  // namespace

int PositionReader::read_kind(const Reader& card) const {
  require(!unknown_back(card), card, "this card cannot be unknown");
  Reader::Names keys;
  for (const Kind& kind : rules_.kinds) keys.push_back(kind.key);
  return card.choice(keys);
}

void PositionReader::add_card(Cards& heap, const Reader& card) const {
  const int kind = read_kind(card);
  const Cards more = rules_.with(heap, kind);
  if (more == heap)
    card.fail("the deck has only " + std::to_string(count(rules_.kinds[kind].copies)) + " of " +
              rules_.kinds[kind].key);
  heap = more;
}

Cards PositionReader::read_cards(const Reader& cards) const {
  Cards heap = 0;
  for (const Reader& card : cards.items(0, kMaxCards)) add_card(heap, card);
  return heap;
}

Heap PositionReader::read_heap(const Reader& cards) const {
  Heap heap;
  for (const Reader& card : cards.items(0, kMaxCards)) {
    if (const std::optional<int> back = unknown_back(card)) {
      ++heap.unknown[*back];
    } else {
      add_card(heap.cards, card);
    }
  }
  return heap;
}

void PositionReader::fill(Heaps& heaps, HeapName rest, Cards pool, std::span<const Knowledge> known,
                          const Reader& where) {
  Heap all;
  for (const Heap& heap : heaps) {
    for (int back = 0; back <= kEitherBack; ++back) all.unknown[back] += heap.unknown[back];
  }
  for (int back = 0; back <= kEitherBack; ++back) {
    const bool either = back == kEitherBack;
    const int wanted = either ? all.unknowns() : all.unknown[back];
    const int left = count(either ? pool : pool & rules_.backs[back]);
    if (wanted > left) {
      where.fail("too many " + in_quotes(kUnknownCards[back]) + ": there are " +
                 std::to_string(wanted) + ", and " + counted(left, "card") + " that they could be");
    }
  }
  if (all.unknowns() == 0) {
    heaps[rest].cards = rules_.plus(heaps[rest].cards, pool);
  } else {
    heaps[rest].unknown[kEitherBack] += count(pool) - all.unknowns();
    draw_unknowns(rules_, heaps, pool, known, rng_);
  }
}

void PositionReader::claim(Seat seat, Cards cards, const Reader& where) {
  if (const Cards excess = cards & ~rules_.minus(rules_.deck, claimed_[seat])) {
    const Kind& kind = rules_.kinds[rules_.kind_of_card[lowest(excess)]];
    where.fail("the side has more of " + kind.key + " than the deck's " +
               std::to_string(count(kind.copies)));
  }
  claimed_[seat] = rules_.plus(claimed_[seat], cards);
}

Seat PositionReader::read_enemy(Seat seat, const Reader& enemy) const {
  const Seat found =
      enemy.integer_or(first_from(rules_.enemies[seat], seat), 0, rules_.players - 1);
  require(has(rules_.enemies[seat], found), enemy, "expected the seat of an enemy");
  return found;
}

int PositionReader::read_own_unit(const Reader& unit, Units allowed, const char* expected) const {
  const UnitRef found = read_unit(war_, unit);
  require(found.seat == now_.active && has(allowed, found.slot), unit, expected);
  return found.slot;
}

Cell PositionReader::read_unused_hex(const Reader& hex, uint8_t obstacles) {
  const Cell cell = read_hex(rules_, hex);
  if (const uint8_t found = war_.tiles[cell] & obstacles) {
    hex.fail(rules_.board.name(cell) + " already has a " +
             (found & tile::kUnit   ? "unit"
              : found & tile::kWall ? "wall"
                                    : "landmark or spire"));
  }
  return cell;
}

void PositionReader::read_walls(Seat seat) {
  Side& side = war_.sides[seat];
  const Reader walls = sides_[seat]["walls"];
  if (!walls.value().get_if<List>()) {
    const int standing = walls.integer_or(rules_.walls, 0, rules_.walls);
    side.walls = static_cast<uint8_t>(rules_.closed_up(now_.battle, standing));
    return;
  }
  const Line& line = war_.line(seat);
  for (const Reader& item : walls.items(0, rules_.walls)) {
    if (item.value().get_if<Object>()) item.only({"hex", "damage"});
    const Walls wall = line.on[read_hex(rules_, main_value(item, "hex"))];
    if (!wall || wall & side.walls) {
      item.fail("expected, once, a hex of this side's line from " +
                rules_.board.name(line.cells[0]) + " to " +
                rules_.board.name(line.cells[rules_.walls - 1]));
    }
    side.walls |= static_cast<uint8_t>(wall);
    const int damage = extra_value(item, "damage").integer_or(0, 0, kMaxDamage);
    require(!damage || turn_has_reached(Phase::kCombat), item, "damage exists only in Combat");
    side.wall_damage[lowest(wall)] = static_cast<uint8_t>(damage);
  }
}

void PositionReader::read_units(Seat seat) {
  Side& side = war_.sides[seat];
  const char* keys[] = {"units", "captured", "routed", "retreated"};
  Units* sets[] = {&side.field, &side.captured, &side.routed, &side.retreated};
  const Reader::Names allowed[] = {{"card", "hex", "id", "training", "damage", "damaged_by",
                                    "moved", "acted", "rescued", "attacked"},
                                   {"card", "id", "by"},
                                   {"card", "id"},
                                   {"card", "id"}};
  const bool fighting = has(now_.standing, seat) || now_.phase == Phase::kOver;
  Units taken = 0;
  // Those with an id take their slots first.
  for (bool with_id : {true, false}) {
    for (int zone = 0; zone < 4; ++zone) {
      for (const Reader& item : sides_[seat][keys[zone]].items(0, kMaxSlots)) {
        if (zone == 0 || item.value().get_if<Object>()) item.only(allowed[zone]);
        const Reader id = extra_value(item, "id"), card = main_value(item, "card");
        if (id.absent() == with_id) continue;
        const Kind& kind = rules_.kinds[read_kind(card)];
        require(kind.slots, card, "this card cannot be a unit");
        require(kind.type != Type::kCombination || rules_.advanced, card,
                "only the advanced game has this unit");
        require(zone < 2 || kind.type == Type::kTroop, card,
                "only a troop can be routed or retreat");
        require(now_.phase != Phase::kSetup, item, "there are no units during set-up");
        require(zone != 0 || fighting, item,
                "a side that is out of the battle has no units on the field");
        require(zone != 3 || (fighting && turn_has_reached(Phase::kMovement)), item,
                "a troop is retreating only from Movement until Resolution");
        const Units vacant = kind.slots & ~taken;
        if (!vacant)
          card.fail("the side has more of " + kind.key + " than the deck's " +
                    std::to_string(count(kind.slots)));
        const int slot = id.integer_or(100 * seat + lowest(vacant), 100 * seat + lowest(kind.slots),
                                       100 * seat + lowest(kind.slots) + count(kind.slots) - 1) %
                         100;
        require(has(vacant, slot), id, "another unit has this id");
        taken |= bit(slot);
        if (zone == 0) place_unit({seat, slot}, item);
        if (zone == 1)
          side.captor[slot] = static_cast<uint8_t>(read_enemy(seat, extra_value(item, "by")));
        *sets[zone] |= bit(slot);
      }
    }
  }
  claim(seat, rules_.cards_of(taken), sides_[seat]);

  const Reader training = sides_[seat]["training"];
  training.only({"resupply", "lost"});
  side.training_resupply =
      static_cast<uint8_t>(training["resupply"].integer_or(0, 0, rules_.training_cards));
  side.training_lost =
      static_cast<uint8_t>(training["lost"].integer_or(0, 0, rules_.training_cards));
  int left = rules_.training_cards - side.training_resupply - side.training_lost;
  for (int slot : each(side.field)) left -= side.training[slot];
  require(left >= 0, training, "the side uses more training cards than it has");
  side.training_pile = static_cast<uint8_t>(left);
}

void PositionReader::place_unit(UnitRef unit, const Reader& item) {
  Side& side = war_.sides[unit.seat];
  war_.put(unit, rules_.board.point(read_unused_hex(item["hex"], tile::kUnit | tile::kObstacle)));
  side.training[unit.slot] =
      static_cast<uint8_t>(item["training"].integer_or(0, 0, rules_.training_levels));
  const int damage = item["damage"].integer_or(0, 0, kMaxDamage);
  const bool moved = item["moved"].boolean_or(false), acted = item["acted"].boolean_or(false);
  require(!(damage || acted) || turn_has_reached(Phase::kCombat), item,
          "damage and action tokens exist only in Combat");
  require(!moved || turn_has_reached(Phase::kMovement), item["moved"],
          "a unit counts as moved only from Movement until Resolution");
  side.damage[unit.slot] = static_cast<uint8_t>(damage);
  side.captor[unit.slot] = static_cast<uint8_t>(read_enemy(unit.seat, item["damaged_by"]));
  side.damaged |= Units{damage > 0} << unit.slot;
  side.moved |= Units{moved} << unit.slot;
  side.acted |= Units{acted} << unit.slot;

  const Reader rescued = item["rescued"], attacked = item["attacked"];
  require_edition(rules_.edition.free_movement_rescue, rescued);
  if (rescued.boolean_or(false)) {
    require(unit.seat == now_.active && now_.phase == Phase::kMovement, rescued,
            "a unit has this only in its side's Movement");
    now_.have_rescued |= bit(unit.slot);
  }
  require_edition(rules_.edition.boost_counts_after_attack, attacked);
  if (attacked.absent()) return;
  require(acted && unit.seat == now_.active && now_.phase == Phase::kCombat, attacked,
          "a unit has this only in its side's Combat, with `acted`");
  attacks_.emplace_back(unit.slot, attacked);
}

void PositionReader::read_attack(int slot, const Reader& target) {
  const bool wall = !target.value().get_if<int64_t>() && !target.value().get_if<double>();
  const UnitRef unit = wall ? UnitRef() : read_unit(war_, target);
  const auto [enemy, index] =
      wall ? wall_at(war_, read_hex(rules_, target)) : std::pair<Seat, int>(unit.seat, unit.slot);
  require(enemy != kNobody && has(rules_.enemies[now_.active], enemy), target,
          "expected the id of an enemy's unit, or the hex of its wall");
  const bool card_waits = now_.decision == Decision::kTarget || now_.decision == Decision::kCounter;
  if (!now_.tactic_used || card_waits) now_.attacks.add(slot, enemy, wall, index);
}

void PositionReader::read_spire(Seat seat) {
  Side& side = war_.sides[seat];
  const Reader spire = sides_[seat]["spire"];
  if (spire.absent()) return;
  spire.only({"card", "hex", "sacrifices"});
  const int index = read_kind(spire["card"]);
  const Kind& kind = rules_.kinds[index];
  require(has(rules_.combinations, index) && kind.combination.is_summon() &&
              !(kind.combination.creatures & (side.field | side.captured)),
          spire["card"], "expected a summon of the advanced game whose creature has not appeared");
  require(now_.phase == Phase::kOver || (now_.phase != Phase::kSetup && has(now_.standing, seat)),
          spire, "only a side that is fighting has a spire");
  const Cell cell = read_unused_hex(spire["hex"], tile::kUnit | tile::kObstacle | tile::kWall);
  war_.tiles[cell] |= tile::kObstacle;
  side.spire = static_cast<uint8_t>(index);
  side.spire_cell = static_cast<uint16_t>(cell);
  side.sacrifices =
      static_cast<uint8_t>(spire["sacrifices"].integer_or(0, 0, kind.combination.sacrifices - 1));
}

void PositionReader::read_heaps(Seat seat) {
  Side& side = war_.sides[seat];
  const Reader& given = sides_[seat];
  const auto heap = [&](const char* key) {
    const Heap cards = read_heap(given[key]);
    claim(seat, cards.cards, given[key]);
    return cards;
  };
  Heaps heaps = {heap("hand"), heap("resupply"), heap("lost"), heap("pile")};
  if (count(heaps[kInHand].cards) + heaps[kInHand].unknowns() > rules_.hand) {
    given["hand"].fail("a hand holds at most " + counted(rules_.hand, "card"));
  }
  heaps[kInLost].required = side.shown_lost = read_cards(given["shown_lost"]);
  if (given["chosen"].value().get_if<List>()) {
    heaps[now_.decision == Decision::kDiscard ? kInHand : kInPile].required =
        read_heap(given["chosen"]).cards;
  }
  std::vector<Knowledge> known;
  for (Seat observer : each(rules_.seats())) known.push_back(war_.known(observer, seat));
  const Cards pool = rules_.minus(rules_.deck, claimed_[seat]);
  // A "?" in the pile may get a back that the waiting draw rules out.
  for (int attempts = 50; attempts > 0; --attempts) {
    Heaps drawn = heaps;
    fill(drawn, given["pile"].absent() ? kInPile : kInLost, pool, known, given);
    side.hand = drawn[kInHand].cards;
    side.resupply = drawn[kInResupply].cards;
    side.lost = drawn[kInLost].cards;
    side.pile = drawn[kInPile].cards;
    if (pile_allows_draw(seat)) break;
  }
  require(!(side.shown_lost & ~side.lost), sides_[seat]["shown_lost"], "expected a part of `lost`");
}

bool PositionReader::pile_allows_draw(Seat seat) const {
  const auto number = [&](const char* key) {
    const int64_t* const given = sides_[seat][key].value().get_if<int64_t>();
    return given ? static_cast<int>(std::clamp<int64_t>(*given, 0, rules_.hand)) : -1;
  };
  const int chosen = number("chosen");
  const Range troops = war_.troop_draws(seat, std::max(0, number("undrawn")));
  return chosen < 0 || (troops.lowest <= chosen && chosen <= troops.highest);
}

void PositionReader::read_chosen(Seat seat) {
  Side& side = war_.sides[seat];
  const Reader chosen = sides_[seat]["chosen"];
  const Decision decision = now_.decision;
  const bool earlier = seat < now_.active && has(now_.standing, seat);
  const bool thinning = decision == Decision::kThinCount && seat == now_.active;
  const bool has_drawn = decision == Decision::kDraw && earlier && war_.cards_due(seat);
  const Reader undrawn = sides_[seat]["undrawn"];
  require_edition(rules_.edition.short_draws, undrawn);
  side.undrawn =
      static_cast<uint8_t>(undrawn.integer_or(0, 0, has_drawn ? war_.cards_due(seat) : 0));
  const bool secret = unknown_back(chosen) == kEitherBack;
  if (has_drawn) {
    side.has_chosen = true;
    if (secret && undrawn.absent()) return resample_choice(war_, seat, rng_);
    const Range troops = war_.troop_draws(seat, side.undrawn);
    side.chosen_troops = static_cast<uint8_t>(
        secret ? troops.lowest + static_cast<int>(rng_.below(troops.highest - troops.lowest + 1))
               : chosen.integer_or(troops.highest, troops.lowest, troops.highest));
    return;
  }
  if (chosen.absent() && !thinning) return;
  const bool of_cards = decision == Decision::kThin || decision == Decision::kThinCount ||
                        decision == Decision::kDiscard;
  require(of_cards && (earlier || thinning), chosen,
          "this side has made no secret move that is waiting");
  side.has_chosen = true;
  if (secret) return resample_choice(war_, seat, rng_);
  Heaps parts = {read_heap(chosen)};
  const Cards named = parts[0].cards;
  Cards offered = decision == Decision::kDiscard ? side.hand : side.pile;
  require(!(named & ~offered), chosen, "the side does not have these cards to part with");
  for (int kind = now_.pending.card; thinning && kind < rules_.deck_kinds; ++kind) {
    offered &= ~rules_.kinds[kind].copies;
  }
  require(!(named & ~offered), chosen, "a kind has not been asked about yet");
  fill(parts, kInPile, rules_.minus(offered, named), {}, chosen);
  side.chosen = parts[0].cards;
}

void PositionReader::read_escort(Seat seat) {
  const Reader escort = sides_[seat]["escort"];
  const Units escorts = now_.decision == Decision::kEscort && seat < now_.active
                            ? war_.escorts(seat, war_.casualties())
                            : 0;
  if (escort.absent() && !escorts) return;
  require(escorts, escort, "this side has not picked an escort");
  const UnitRef unit = read_unit(war_, escort);
  require(unit.seat == seat && has(escorts, unit.slot), escort, "this unit cannot be the escort");
  war_.sides[seat].escort = unit.slot;
}

void PositionReader::read_knowledge(Seat seat) {
  SeatSet described = 0;
  for (const Reader& item : sides_[seat]["knowledge"].items(0, rules_.players)) {
    item.only({"seat", "hand", "seen", "troops", "tactics", "resupply", "kept"});
    const Seat observer = item["seat"].integer_or(kNobody, 0, rules_.players - 1);
    const SeatSet entry = bit(observer == kNobody ? seat : observer);
    require(observer != seat && !(described & entry), item["seat"],
            "expected another seat or none, once");
    described |= entry;
    Knowledge& known = war_.known(observer, seat);
    known.hand = read_cards(item["hand"]);
    known.seen = read_cards(item["seen"]) | known.hand;
    known.resupply = read_cards(item["resupply"]);
    known.kept = read_cards(item["kept"]);
    for (int back : {kTroops, kTactics}) {
      const int sure = count(known.hand & rules_.backs[back]),
                seen = count(known.seen & rules_.backs[back]);
      const Reader given = item[kPileNames[back]];
      const std::vector<Reader> bounds = given.items(given.absent() ? 0 : 2, 2);
      known.at_least[back] =
          static_cast<uint8_t>(bounds.empty() ? sure : bounds[0].integer(sure, seen));
      known.at_most[back] =
          static_cast<uint8_t>(bounds.empty() ? seen : bounds[1].integer(sure, seen));
    }
  }
  for (Seat observer : each(rules_.seats() & ~described))
    war_.known(observer, seat) = war_.known(kNobody, seat);
}

void PositionReader::check_knowledge(Seat seat) {
  for (const Reader& item : sides_[seat]["knowledge"].items(0, rules_.players)) {
    const Seat observer = item["seat"].integer_or(kNobody, 0, rules_.players - 1);
    require(knowledge_holds(rules_, war_.sides[seat], war_.known(observer, seat)), item,
            "this is not true of the side's cards");
  }
}

}  // namespace tacta::tactica
