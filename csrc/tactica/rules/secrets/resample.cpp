#include "tactica/rules/fast_path.hpp"
#include "tactica/rules/phases.hpp"
#include "tactica/rules/secrets/secrets.hpp"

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
      const bool draws_short = rules_.edition.short_draws && rng_.below(kShortDrawRarity) == 0;
      side.undrawn = static_cast<uint8_t>(draws_short ? 1 + rng_.below(war_.cards_due(seat)) : 0);
      const Range troops = war_.troop_draws(seat, side.undrawn);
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
  static constexpr int kShortDrawRarity = 16;

  void move_random(Cards& from, Cards allowed, Cards& to) {
    const int kind = rules_.kind_of_card[war_.random_of(from & allowed, rng_)];
    from = rules_.without(from, kind);
    to = rules_.with(to, kind);
  }

  War& war_;
  const Rules& rules_;
  Rng& rng_;
};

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

void resample_choice(War war, Seat seat, Rng& rng) { Dealer(war, rng).choose_again(seat); }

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

}  // namespace tacta::tactica
