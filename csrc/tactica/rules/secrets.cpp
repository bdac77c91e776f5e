#include "tactica/rules/secrets.hpp"
#include "core/hash.hpp"
#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/phases.hpp"

namespace tacta::tactica {
namespace {

class Dealer {
 public:
  Dealer(War& war, Rng& rng) : war_(war), rules_(war.rules), rng_(rng) {}

  // Only public facts are read from the side's heaps: their union, and their counts by back.
  void redeal(Side& side, const Knowledge& known) {
    Cards unknown = rules_.plus(rules_.plus(side.pile, side.hand), side.resupply);
    unknown = rules_.plus(unknown, rules_.minus(side.lost, side.shown_lost));
    unknown = rules_.minus(rules_.minus(unknown, known.seen), known.resupply);
    Cards hand = known.hand, resupply = known.resupply, lost = side.shown_lost;
    Cards doubtful = rules_.minus(known.seen, known.hand);
    for (int back : {kTroops, kTactics}) {
      const Cards mask = rules_.backs[back];
      const auto room = [mask](Cards full, Cards so_far) {
        return count(full & mask) - count(so_far & mask);
      };
      for (int due = room(side.lost, lost); due > 0; --due) {
        const Cards losable = rules_.minus(rules_.minus(rules_.deck, known.kept), lost);
        move_random(unknown, mask & losable, lost);
      }
      for (int left = count(doubtful & mask); left > 0; --left) {
        const int held = count(hand & mask);
        const int in_hand = held < known.at_most[back] ? room(side.hand, hand) : 0;
        const int outside = held < known.at_least[back] ? 0 : room(side.resupply, resupply);
        const bool stays = static_cast<int>(rng_.below(in_hand + outside)) < in_hand;
        move_random(doubtful, mask, stays ? hand : resupply);
      }
      for (int due = room(side.hand, hand); due > 0; --due) move_random(unknown, mask, hand);
      for (int due = room(side.resupply, resupply); due > 0; --due) {
        move_random(unknown, mask, resupply);
      }
    }
    side.pile = unknown;
    side.hand = hand;
    side.resupply = resupply;
    side.lost = lost;
  }

  // A secret move that has yet to take effect.
  void choose_again(Seat seat) {
    const Progress& now = war_.now;
    Side& side = war_.sides[seat];
    if (now.decision == Decision::kDraw) {
      const Range troops = war_.troop_draws(seat);
      side.chosen_troops =
          static_cast<uint8_t>(troops.lowest + rng_.below(troops.highest - troops.lowest + 1));
      return;
    }
    side.chosen = 0;
    for (int card : each(now.decision == Decision::kDiscard ? side.hand : side.pile)) {
      const int kind = rules_.kind_of_card[card];
      if (seat == now.active && kind >= now.pending.card) break;
      if (rng_.below(kRarity) == 0) side.chosen = rules_.with(side.chosen, kind);
    }
  }

 private:
  static constexpr int kRarity = 6;  // Players part with few cards by choice.

  void move_random(Cards& from, Cards allowed, Cards& to) {
    const int kind = rules_.kind_of_card[war_.random_of(from & allowed, rng_)];
    from = rules_.without(from, kind);
    to = rules_.with(to, kind);
  }

  War& war_;
  const Rules& rules_;
  Rng& rng_;
};

// Like Hasher, but no word waits for the one before, which is several times quicker on long input.
class WideHasher {
 public:
  template <class... Integers>
  void add(Integers... values) {
    ((sum_ += mix((salt_ += kGoldenGamma) ^ static_cast<uint64_t>(values) * kSpread)), ...);
  }
  uint64_t value() const { return mix(sum_); }

 private:
  static constexpr uint64_t kSpread = 0xd6e8feb86659fd93;  // Odd, so it loses nothing.
  uint64_t sum_ = 0, salt_ = 0;
};

// Packs bytes into one word, since hashing costs by the word.
template <class... Bytes>
uint64_t packed(Bytes... bytes) {
  static_assert(sizeof...(bytes) <= 8);
  uint64_t word = 0;
  ((word = word << 8 | static_cast<uint8_t>(bytes)), ...);
  return word;
}

uint64_t pair(uint32_t high, uint32_t low) { return uint64_t{high} << 32 | low; }

void add_public(WideHasher& hash, const Rules& rules, const Side& side) {
  const auto backs = [&](Cards heap) {
    return count(heap & rules.backs[kTroops]) << 8 | count(heap & rules.backs[kTactics]);
  };
  hash.add(pair(backs(side.hand) << 16 | backs(side.pile),
                backs(side.resupply) << 16 | backs(side.lost)),
           side.shown_lost, side.played, pair(side.field, side.captured),
           pair(side.routed, side.retreated), pair(side.moved, side.acted),
           packed(side.walls, side.landmarks, side.training_pile, side.training_resupply,
                  side.spire, side.sacrifices, side.escort, side.has_chosen),
           side.spire_cell);
  uint64_t wall_damage;
  std::memcpy(&wall_damage, side.wall_damage, kMaxWalls);
  uint64_t pieces = 0;
  for (int slot : each(side.field)) {
    const Point point = side.places[slot];
    pieces += mix(packed(1, slot, point.q, point.r, side.training[slot], side.damage[slot]));
  }
  for (int slot : each(side.captured | side.damaged))
    pieces += mix(packed(2, slot, side.captor[slot]));
  for (int phase = 0; phase < kCardPhases; ++phase) {
    const InEffect effect = side.effects[phase];
    pieces += mix(packed(3, phase, effect.card, effect.target.seat, effect.target.slot));
  }
  hash.add(wall_damage, pieces);
}

WideHasher public_hash(const WarView& war) {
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
           packed(pending.card, pending.unit.seat, pending.unit.slot, pending.leader,
                  pending.rescued, pending.landmarks, pending.counters, now.reason),
           pair(pending.followers, pending.cell << 16 | pending.last_seat << 8 | pending.last_card),
           landmarks);
  for (Seat seat : each(war.rules.seats())) add_public(hash, war.rules, war.sides[seat]);
  return hash;
}

void add_knowledge(WideHasher& hash, const Knowledge& known) {
  hash.add(known.hand, known.seen, known.resupply, known.kept,
           packed(known.at_least[0], known.at_least[1], known.at_most[0], known.at_most[1]));
}

// All that a side's owner knows of it, with what it has shown to each other seat.
void add_secrets(WideHasher& hash, const WarView& war, Seat owner) {
  const Side& side = war.sides[owner];
  hash.add(side.pile, side.hand, side.resupply, side.lost, side.chosen, side.chosen_troops);
  for (Seat observer : each(war.rules.seats())) add_knowledge(hash, war.known(observer, owner));
}

}  // namespace

bool knowledge_holds(const Rules& rules, const Side& side, const Knowledge& known) {
  if (known.resupply & ~side.resupply || known.kept & ~rules.minus(rules.deck, side.lost))
    return false;
  // The seen cards that must be in the hand, and those that can be.
  const Cards must =
      known.hand | rules.minus(known.seen, rules.minus(side.resupply, known.resupply));
  const Cards can = known.seen & side.hand;
  if (must & ~can) return false;
  for (int back : {kTroops, kTactics}) {
    if (std::max<int>(count(must & rules.backs[back]), known.at_least[back]) >
        std::min<int>(count(can & rules.backs[back]), known.at_most[back])) {
      return false;
    }
  }
  return true;
}

void resample(War shared, Seat seat, Rng& rng) {
  dispatch(shared, [seat, &rng](War& war) {
    Dealer dealer(war, rng);
    for (Seat owner : each(war.rules.seats())) {
      if (owner == seat) continue;
      Side& side = war.sides[owner];
      dealer.redeal(side, war.known(seat, owner));
      if (side.has_chosen) dealer.choose_again(owner);
      // What third sides have spied is a secret too. They are left with what everybody knows,
      // unless a written position gave this seat less than that.
      Knowledge& common = war.known(kNobody, owner);
      if (common != war.known(seat, owner) && !knowledge_holds(war.rules, side, common))
        common = {};
      for (Seat other : each(war.rules.seats())) {
        if (other != seat) war.known(other, owner) = common;
      }
    }
  });
}

uint64_t full_key(const WarView& shared) {
  return dispatch(shared, [](WarView& war) {
    WideHasher hash = public_hash(war);
    for (Seat owner : each(war.rules.seats())) add_secrets(hash, war, owner);
    return hash.value();
  });
}

uint64_t information_key(const WarView& shared, Seat seat) {
  return dispatch(shared, [seat](WarView& war) {
    WideHasher hash = public_hash(war);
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
