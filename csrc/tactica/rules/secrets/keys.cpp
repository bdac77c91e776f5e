// Hashing a state, whole or as one seat knows it.
#include "core/hash.hpp"
#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/secrets/secrets.hpp"

namespace tacta::tactica {
namespace {

// Packs bytes into one word, since hashing costs by the word.
template <class... Bytes>
uint64_t packed(Bytes... bytes) {
  static_assert(sizeof...(bytes) <= 8);
  uint64_t word = 0;
  ((word = word << 8 | static_cast<uint8_t>(bytes)), ...);
  return word;
}

uint64_t pair(uint32_t high, uint32_t low) { return uint64_t{high} << 32 | low; }

// Slots decide the numbers of actions, but which Foot has which is no part of the position.
enum class Slots { kCount, kIgnored };

template <Slots kSlots>
void add_public(WideHasher& hash, const Rules& rules, const Side& side) {
  constexpr bool kNumbered = kSlots == Slots::kCount;
  const auto backs = [&](Cards heap) {
    return count(heap & rules.backs[kTroops]) << 8 | count(heap & rules.backs[kTactics]);
  };
  hash.add(pair(backs(side.hand) << 16 | backs(side.pile),
                backs(side.resupply) << 16 | backs(side.lost)),
           side.shown_lost, side.played);
  if (kNumbered)
    hash.add(pair(side.field, side.captured), pair(side.routed, side.retreated),
             pair(side.moved, side.acted));
  hash.add(packed(side.walls, side.landmarks, side.training_pile, side.training_resupply,
                  side.spire, side.sacrifices, kNumbered * side.escort, side.has_chosen),
           side.spire_cell);
  uint64_t wall_damage;
  std::memcpy(&wall_damage, side.wall_damage, kMaxWalls);
  uint64_t pieces = 0;
  for (int slot : each(kNumbered ? side.field : 0)) {
    const Point point = side.places[slot];
    pieces += mix(packed(1, slot, point.q, point.r, side.training[slot], side.damage[slot]));
  }
  for (int slot : each(kNumbered ? side.captured | side.damaged : 0))
    pieces += mix(packed(2, slot, side.captor[slot]));
  int place = 0;
  for (const auto& [card, target, phase, turns] : side.in_effect()) {
    pieces += mix(
        packed(turns, turns ? phase : 0, 3, place++, card, target.seat, kNumbered * target.slot));
  }
  hash.add(wall_damage, pieces);
}

// Every unit by what it is and where, with each part that it plays.
uint64_t units_hash(const WarView& war) {
  const Progress& now = war.now;
  const auto identity = [&](UnitRef unit) {
    const Side& side = war.sides[unit.seat];
    const int slot = unit.slot;
    const bool afield = has(side.field, slot);
    return packed(unit.seat, war.rules.kind_of_slot[slot], afield * side.places[slot].q,
                  afield * side.places[slot].r, side.training[slot], side.damage[slot],
                  has(side.captured | side.damaged, slot) * side.captor[slot],
                  afield | has(side.captured, slot) << 1 | has(side.routed, slot) << 2 |
                      has(side.moved, slot) << 3 | has(side.acted, slot) << 4);
  };
  uint64_t sum = 0, part = 0;
  const auto add_all = [&](Seat seat, Units units) {
    part += kGoldenGamma;
    for (int slot : each(units)) sum += mix(part ^ identity({seat, slot}));
  };
  const auto add = [&](UnitRef unit) { add_all(unit.seat, unit.exists() ? bit(unit.slot) : 0); };
  for (Seat seat : each(war.rules.seats())) {
    const Side& side = war.sides[seat];
    add_all(seat, side.field | side.captured | side.routed | side.retreated);
    add({seat, side.escort});
    for (const InEffect& effect : side.in_effect()) add(effect.target);
  }
  const Pending& pending = now.pending;
  add(pending.unit);
  for (int slot : {pending.leader, pending.displaced, pending.rescued}) add({now.active, slot});
  for (Units units : {pending.followers, pending.riders, now.have_rescued})
    add_all(now.active, units);
  for (int slot : each(now.attacks.made)) {
    const Struck past = now.attacks.targets[slot];
    const uint64_t target = has(now.attacks.on_walls, slot) ? packed(past.seat, past.index)
                                                            : identity({past.seat, past.index});
    sum += Hasher().add(identity({now.active, slot}), target).value();
  }
  return sum;
}

template <Slots kSlots>
WideHasher public_hash(const WarView& war) {
  constexpr bool kNumbered = kSlots == Slots::kCount;
  const Progress& now = war.now;
  const Pending& pending = now.pending;
  uint64_t landmarks = 0;
  for (int index = 0; index < now.landmark_count; ++index) {
    landmarks += mix(pair(now.landmarks[index], has(now.low_landmarks, index)));
  }
  WideHasher hash;
  hash.add(packed(now.phase, now.decision, now.to_move, now.active, now.standing, now.first,
                  now.battle, now.turn),
           packed(now.actions_left, now.tactic_used, now.weather, now.weather_turns, now.results[0],
                  now.results[1], now.results[2], now.winner),
           packed(pending.card, pending.unit.seat, kNumbered * pending.unit.slot,
                  kNumbered * pending.leader, kNumbered * pending.rescued, pending.landmarks,
                  pending.counters, now.reason),
           pair(kNumbered * pending.followers,
                pending.cell << 16 | pending.last_seat << 8 | pending.last_card),
           landmarks);
  if (now.last_capture) hash.add(now.last_capture);
  for (Seat seat : each(war.rules.seats())) add_public<kSlots>(hash, war.rules, war.sides[seat]);
  // With slots, it adds only what the rest leaves out.
  if (!kNumbered || pending.riders | now.have_rescued | now.attacks.made) hash.add(units_hash(war));
  return hash;
}

void add_knowledge(WideHasher& hash, const Knowledge& known) {
  hash.add(known.hand, known.seen, known.resupply, known.kept,
           packed(known.at_least[0], known.at_least[1], known.at_most[0], known.at_most[1]));
}

// All that a side's owner knows of it, with what it has shown to each other seat.
void add_secrets(WideHasher& hash, const WarView& war, Seat owner) {
  const Side& side = war.sides[owner];
  hash.add(side.pile, side.hand, side.resupply, side.lost, side.chosen,
           packed(side.undrawn, side.chosen_troops));
  for (Seat observer : each(war.rules.seats())) add_knowledge(hash, war.known(observer, owner));
}

}  // namespace

uint64_t full_key(const WarView& shared) {
  return dispatch(shared, [](WarView& war) {
    WideHasher hash = public_hash<Slots::kIgnored>(war);
    for (Seat owner : each(war.rules.seats())) add_secrets(hash, war, owner);
    return hash.value();
  });
}

uint64_t information_key(const WarView& shared, Seat seat) {
  return dispatch(shared, [seat](WarView& war) {
    WideHasher hash = public_hash<Slots::kCount>(war);
    hash.add(seat);
    for (Seat owner : each(war.rules.seats())) {
      if (owner == seat) {
        add_secrets(hash, war, owner);
      } else {
        add_knowledge(hash, war.known(seat, owner));
      }
    }
    return hash.value();
  });
}

}  // namespace tacta::tactica
