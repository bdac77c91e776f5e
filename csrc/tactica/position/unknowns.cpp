#include "tactica/position/unknowns.hpp"

#include "tactica/rules/secrets/secrets.hpp"

namespace tacta::tactica {
namespace {

// One attempt at a deal, with the odds of `resample`. It never fails for what one seat knows.
class Guess {
 public:
  Guess(const Rules& rules, const Heaps& given, Cards pool, Rng& rng)
      : heaps(given), rules_(rules), pool_(pool), rng_(rng) {}

  bool deal_to_fit(std::span<const Knowledge> all) {
    for (Heap& heap : heaps) {
      if (!raise(heap, heap.required)) return false;
    }
    Cards kept = 0;
    for (const Knowledge& known : all) {
      if (!fits(known) && !place_seen(known)) return false;
      kept |= known.kept;
    }
    return deal(kept) &&
           std::ranges::all_of(all, [&](const Knowledge& known) { return fits(known); });
  }

  // None of `kept` may be LOST.
  bool deal(Cards kept) {
    if (!choose_backs()) return false;
    for (int name : {kInLost, kInHand, kInResupply, kInPile}) {
      Heap& heap = heaps[name];
      for (int back : {kTroops, kTactics}) {
        while (heap.unknown[back] > 0) {
          Cards allowed = pool_ & rules_.backs[back];
          if (name == kInLost) allowed &= rules_.minus(rules_.minus(rules_.deck, kept), heap.cards);
          if (!allowed) return false;
          take(heap, back, rules_.kind_of_card[random_member(allowed, rng_, false)]);
        }
      }
    }
    return true;
  }

  Heaps heaps;

 private:
  bool fits(const Knowledge& known) const {
    Side side;
    side.hand = heaps[kInHand].cards;
    side.resupply = heaps[kInResupply].cards;
    side.lost = heaps[kInLost].cards;
    return knowledge_holds(rules_, side, known);
  }

  void take(Heap& heap, int back, int kind) {
    --heap.unknown[back];
    heap.cards = rules_.with(heap.cards, kind);
    pool_ = rules_.without(pool_, kind);
  }

  // Names unknown cards until the heap has all of `wanted`.
  bool raise(Heap& heap, Cards wanted) {
    for (int card : each(wanted & ~heap.cards)) {
      const int kind = rules_.kind_of_card[card];
      int back = rules_.kinds[kind].back();
      if (heap.unknown[back] == 0) back = kEitherBack;
      if (heap.unknown[back] == 0 || !(pool_ & rules_.kinds[kind].copies)) return false;
      take(heap, back, kind);
    }
    return true;
  }

  // Whether the first of two things happens, at these odds.
  bool first_of(int one, int other) { return static_cast<int>(rng_.below(one + other)) < one; }

  // Each card that was seen in the hand is still there, or in RESUPPLY.
  bool place_seen(const Knowledge& known) {
    Cards hand = known.hand, resupply = known.resupply;
    for (int back : {kTroops, kTactics}) {
      const Cards mask = rules_.backs[back];
      const auto room = [&](const Heap& heap, Cards placed) {
        return std::max(0, count(heap.cards & mask) + heap.unknown[back] +
                               heap.unknown[kEitherBack] - count(placed & mask));
      };
      for (Cards doubtful = rules_.minus(known.seen, known.hand) & mask; doubtful;) {
        const int held = count(hand & mask);
        const bool stays =
            first_of(held < known.at_most[back] ? room(heaps[kInHand], hand) : 0,
                     held < known.at_least[back] ? 0 : room(heaps[kInResupply], resupply));
        const int kind = rules_.kind_of_card[random_member(doubtful, rng_, false)];
        doubtful = rules_.without(doubtful, kind);
        Cards& place = stays ? hand : resupply;
        place = rules_.with(place, kind);
      }
    }
    return raise(heaps[kInHand], hand) && raise(heaps[kInResupply], resupply);
  }

  // Gives each "?" a back, from the cards that the other unknowns leave over.
  bool choose_backs() {
    int spare[2];
    for (int back : {kTroops, kTactics}) {
      spare[back] = count(pool_ & rules_.backs[back]);
      for (const Heap& heap : heaps) spare[back] -= heap.unknown[back];
      if (spare[back] < 0) return false;
    }
    for (Heap& heap : heaps) {
      for (; heap.unknown[kEitherBack] > 0; --heap.unknown[kEitherBack]) {
        const int back = first_of(spare[kTroops], spare[kTactics]) ? kTroops : kTactics;
        --spare[back];
        ++heap.unknown[back];
      }
    }
    return true;
  }

  const Rules& rules_;
  Cards pool_;
  Rng& rng_;
};

}  // namespace

void draw_unknowns(const Rules& rules, Heaps& heaps, Cards pool, std::span<const Knowledge> known,
                   Rng& rng) {
  constexpr int kAttempts = 2000;
  for (int attempt = 0; attempt <= kAttempts; ++attempt) {
    Guess guess(rules, heaps, pool, rng);
    if (attempt < kAttempts ? guess.deal_to_fit(known) : guess.deal(0)) {
      heaps = guess.heaps;
      return;
    }
  }
}

}  // namespace tacta::tactica
