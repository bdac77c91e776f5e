// Moves cards into and out of the face-down heaps, and keeps what each seat can deduce of them.
#pragma once

#include "tactica/rules/war.hpp"

namespace tacta::tactica {

// Tightens what is known of one back, after the hand has lost cards.
inline void settle(const CardSet& set, Cards hand, int back, Knowledge& known) {
  const Cards mask = set.backs[back];
  const int seen = count(known.seen & mask), sure = count(known.hand & mask);
  const int at_least = std::max<int>(known.at_least[back], sure);
  const int at_most = std::min({int{known.at_most[back]}, count(hand & mask), seen});
  known.at_least[back] = static_cast<uint8_t>(at_least);
  known.at_most[back] = static_cast<uint8_t>(at_most);
  if (at_least == seen) {
    known.hand |= known.seen & mask;
  } else if (at_most == sure) {
    known.resupply = set.plus(known.resupply, set.minus(known.seen & mask, known.hand));
    known.seen &= known.hand | ~mask;
  }
}

inline void War::show_from_hand(Seat seat, int kind) {
  Side& side = sides[seat];
  const Cards copies = rules.kinds[kind].copies;
  const auto copies_in = [copies](auto... heaps) { return (count(heaps & copies) + ...); };
  const Cards before = std::exchange(side.hand, rules.without(side.hand, kind));
  const Back back = rules.kinds[kind].back();
  for (Seat observer = 0; observer < rules.players; ++observer) {
    Knowledge& its = known(observer, seat);
    if (!(its.seen & rules.backs[back])) continue;
    if (its.seen & copies) {
      // It is surely one of the seen cards if no other copy is unaccounted for.
      const bool surely_seen =
          its.hand & copies || copies_in(side.pile, before, side.resupply, side.lost) ==
                                   copies_in(its.seen, its.resupply, side.shown_lost);
      its.at_least[back] -= its.at_least[back] > 0;
      its.at_most[back] -= surely_seen;
    }
    its.seen = rules.without(its.seen, kind);
    its.hand = rules.without(its.hand, kind);
    settle(rules, side.hand, back, its);
  }
}

inline void War::show_into_hand(Seat seat, int kind) {
  sides[seat].hand = rules.with(sides[seat].hand, kind);
  const Back back = rules.kinds[kind].back();
  for (Seat observer = 0; observer < rules.players; ++observer) {
    Knowledge& its = known(observer, seat);
    its.hand = rules.with(its.hand, kind);
    its.seen = rules.with(its.seen, kind);
    ++its.at_least[back];
    ++its.at_most[back];
  }
}

inline void War::show_into_resupply(Seat seat, Cards cards) {
  for (int card : each(cards)) {
    const int kind = rules.kind_of_card[card];
    sides[seat].resupply = rules.with(sides[seat].resupply, kind);
    for (Seat observer = 0; observer < rules.players; ++observer) {
      known(observer, seat).resupply = rules.with(known(observer, seat).resupply, kind);
    }
  }
}

inline void War::show_into_lost(Seat seat, Cards cards) {
  record_cards(Event::kLost, seat, cards);
  sides[seat].lost = rules.plus(sides[seat].lost, cards);
  sides[seat].shown_lost = rules.plus(sides[seat].shown_lost, cards);
  for (Seat observer = 0; observer < rules.players; ++observer) {
    known(observer, seat).kept = rules.minus(known(observer, seat).kept, cards);
  }
}

// From the hand to RESUPPLY. The others see only the backs.
inline void War::discard_unseen(Seat seat, Cards cards) {
  Side& side = sides[seat];
  side.hand = rules.minus(side.hand, cards);
  side.resupply = rules.plus(side.resupply, cards);
  for (Seat observer = 0; observer < rules.players; ++observer) {
    Knowledge& its = known(observer, seat);
    for (int back : {kTroops, kTactics}) {
      if (!(its.seen & rules.backs[back])) continue;
      for (int gone = count(cards & rules.backs[back]); gone > 0; --gone) {
        its.hand = rules.one_fewer_of_each(its.hand, rules.backs[back]);
        its.at_least[back] -= its.at_least[back] > 0;
      }
      settle(rules, side.hand, back, its);
    }
  }
}

// From the pile to LOST. The others see only the backs.
inline void War::lose_unseen(Seat seat, Cards cards) {
  sides[seat].pile = rules.minus(sides[seat].pile, cards);
  sides[seat].lost = rules.plus(sides[seat].lost, cards);
  for (int card : each(cards)) {
    const Cards back = rules.backs[has(rules.backs[kTactics], card)];
    for (Seat observer = 0; observer < rules.players; ++observer) {
      known(observer, seat).kept = rules.one_fewer_of_each(known(observer, seat).kept, back);
    }
  }
}

// Some of the troops `shown` go to LOST. The others see how many, but not which.
inline void War::lose_among(Seat seat, Cards shown, Cards cards) {
  Side& side = sides[seat];
  if (facts) record({.event = Event::kLost, .seat = seat, .cards = cards, .face_down = true});
  const Cards troops = rules.backs[kTroops];
  const auto fewer_of_each = [&](Cards heap, int times) {
    for (; times > 0; --times) heap = rules.one_fewer_of_each(heap, troops);
    return heap;
  };
  const Cards surely_lost = fewer_of_each(shown, count(shown) - count(cards));
  const Cards perhaps_lost = rules.minus(shown, fewer_of_each(shown, count(cards)));
  // Without this, any troop could be taken for one of those lost here.
  const Cards not_lost_before =
      fewer_of_each(rules.minus(troops, side.shown_lost),
                    count(side.lost & troops) - count(side.shown_lost & troops));
  side.lost = rules.plus(side.lost, cards);
  side.shown_lost = rules.plus(side.shown_lost, surely_lost);
  for (Seat observer = 0; observer < rules.players; ++observer) {
    known(observer, seat).kept =
        rules.minus(known(observer, seat).kept | not_lost_before, perhaps_lost);
  }
}

inline void War::spy(Seat observer, Seat owner) {
  const Cards hand = sides[owner].hand;
  if (facts)
    record({.event = Event::kSpied, .seat = observer, .cards = hand, .other = {owner, kNone}});
  Knowledge& its = known(observer, owner);
  its.resupply = rules.plus(its.resupply, rules.minus(its.seen, hand));
  its.hand = its.seen = hand;
  for (int back : {kTroops, kTactics}) {
    its.at_least[back] = its.at_most[back] = static_cast<uint8_t>(count(hand & rules.backs[back]));
  }
}

}  // namespace tacta::tactica
