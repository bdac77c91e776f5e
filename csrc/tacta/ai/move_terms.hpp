// The terms of each connection's score, as weights.hpp names them, found without playing it.
// `Sum` is like a WeightedSum.
#pragma once

#include "tacta/ai/survey.hpp"
#include "tacta/ai/weights.hpp"

namespace tacta::cardgame {

template <class C, class Simd, class Sum>
class MoveScorer {
 public:
  TACTA_INLINE MoveScorer(const Rules& rules, const Profiles& profiles, const State<C>& state)
      : rules_(rules),
        profiles_(profiles),
        state_(state),
        survey_(rules, profiles, state),
        hand_(rules, state),
        mover_(state.to_move) {
    int most = -1;
    for (Seat seat = 0; seat < rules.options.players; ++seat) {
      const int dots = state.visible[seat] + state.unplayed[seat];
      if (seat == mover_ || dots <= most) continue;
      most = dots;
      leader_ = seat;
    }
    for (int index = 0; index < survey_.prize_count; ++index) {
      const Prize& prize = survey_.prizes[index];
      const bool own = prize.colour == mover_;
      threatened_ |= Prizes{own && (prize.families & survey_.threat[mover_])} << index;
      for (int end = 0; end < state.ends(); ++end) {
        const bool fits = prize.families & profiles[hand_.cards[end]].covers;
        takeable_[end] |= Prizes{!own && fits} << index;
      }
    }
  }

  // Calls `visit(laid, end, sum)` for each connection, with its terms added to a copy of `empty`.
  template <class Visit>
  TACTA_INLINE void for_each_connection(const Sum& empty, Visit visit) const {
    const Table<C>& table = state_.table;
    const std::array<float, 8> rival_dots = dots_in_rival_decks();
    const float reach[2] = {reach_of(kTop, rival_dots), reach_of(kBottom, rival_dots)};
    for (int family = 0; family < kFamilies; ++family) {
      if (hand_.fit_count(family) == 0) continue;
      table.for_each_open(family, [&](int slot) {
        Sum of_slot = empty;
        const Prizes closed = add_covering(slot, of_slot);
        const int worst_threat = largest(threatened_ & ~closed);
        const auto [card, port] = table.slots[slot];
        for (int end : {kTop, kBottom}) {
          const Design& design = *hand_.designs[end];
          if (design.fit_count[family] == 0) continue;
          Sum of_card = of_slot;
          add_card(end, reach[end], closed, of_card);
          for (const Fit& fit : std::span(design.fits[family], design.fit_count[family])) {
            const Laid laid = connected(rules_, table.cards, card, port, hand_.cards[end], fit);
            Sum sum = of_card;
            add_exposed(laid, worst_threat, sum);
            visit(laid, end, sum);
          }
        }
      });
    }
  }

 private:
  TACTA_INLINE std::array<float, 8> dots_in_rival_decks() const {
    std::array<float, 8> dots{};
    for (Seat seat = 0; seat < rules_.options.players; ++seat) {
      if (seat == mover_) continue;
      for (Card card : state_.deck(seat)) {
        for (int family = 0; family < 8; ++family) {
          dots[family] += profiles_[card].dots_by_family[family];
        }
      }
    }
    return dots;
  }

  TACTA_INLINE float reach_of(int end, const std::array<float, 8>& dots) const {
    float reach = 0;
    for (uint64_t left = profiles_[hand_.cards[end]].covers; left;) reach += dots[pop_lowest(left)];
    return reach / static_cast<float>(state_.left_in_round);
  }

  TACTA_INLINE int largest(Prizes prizes) const {
    int dots = 0;
    while (prizes) dots = std::max<int>(dots, survey_.prizes[pop_lowest(prizes)].dots);
    return dots;
  }

  // What any card in this footprint does. Returns the prizes that it covers or shields.
  TACTA_INLINE Prizes add_covering(int slot, Sum& sum) const {
    using namespace move_term;
    const Table<C>& table = state_.table;
    const Pose pose = table.footprint_in(rules_, slot);
    Prizes touched = 0, closed = 0;
    for (int word = 0; word < table.words; ++word) {
      uint64_t lost = table.template closed_by<Simd>(rules_, pose, word) & survey_.dotted[word];
      while (lost) {
        const int index = survey_.prize_in[word * 64 + pop_lowest(lost)];
        const Prizes prize = Prizes{1} << index;
        closed |= survey_.prizes[index].footprints == 1 ? prize : touched & prize;
        touched |= prize;
      }
    }
    Prizes shielded = closed;
    if (survey_.dotted[slot / 64] >> slot % 64 & 1) {
      const Prize& prize = survey_.prizes[survey_.prize_in[slot]];
      const float dots = prize.dots;
      shielded &= ~(Prizes{1} << survey_.prize_in[slot]);
      sum.add(prize.colour == mover_ ? kOwnCovered : kRivalCovered, dots);
      sum.add(kRivalCoveredSquared, prize.colour == mover_ ? 0 : dots * dots);
      sum.add(kLeaderCovered, prize.colour == leader_ ? dots : 0);
    }
    while (shielded) {
      const int index = pop_lowest(shielded);
      const Prize& prize = survey_.prizes[index];
      const Families danger = survey_.threat[prize.colour] | survey_.risk[prize.colour];
      const int own_term = threatened_ >> index & 1 ? kThreatenedSaved : kAtRiskSaved;
      const int rival_term =
          (takeable_[0] | takeable_[1]) >> index & 1 ? kRivalShieldedFromMover : kRivalShielded;
      sum.add(prize.colour == mover_ ? own_term : rival_term,
              prize.families & danger ? prize.dots : 0);
    }
    return closed;
  }

  TACTA_INLINE void add_card(int end, float reach, Prizes closed, Sum& sum) const {
    using namespace move_term;
    sum.add(kBestPrize, largest(takeable_[1 - end] & ~closed));
    sum.add(kCardReach, reach);
    if (colour_of(hand_.cards[end]) != mover_) return;
    sum.add(kCardDots, hand_.designs[end]->value);
    sum.add(kCardDotsSquared, profiles_[hand_.cards[end]].squared_dots);
  }

  TACTA_INLINE void add_exposed(const Laid& laid, int worst_threat, Sum& sum) const {
    using namespace move_term;
    const Design& design = rules_.design(laid.card);
    const int colour = colour_of(laid.card);
    Families open[kMaxShapes]{};
    for (uint64_t ports = unused_ports(rules_, laid) & design.dotted_ports; ports;) {
      const int port = pop_lowest(ports);
      const bool clear =
          state_.table.template is_clear<Simd>(rules_, footprint(rules_, laid.pose(), port));
      open[design.shape_at_port[port]] |= clear << rules_.cards.joints.at(0, port).family;
    }
    int threatened = 0, threatened_squared = 0, at_risk = 0, at_risk_squared = 0, most = 0;
    for (int shape = 0; shape < design.shape_count; ++shape) {
      const int now = open[shape] & survey_.threat[colour] ? design.dots[shape] : 0;
      const int later = open[shape] & survey_.risk[colour] ? design.dots[shape] - now : 0;
      threatened += now;
      threatened_squared += now * now;
      at_risk += later;
      at_risk_squared += later * later;
      most = std::max(most, now);
    }
    if (colour == mover_) {
      sum.add(kNewThreatened, threatened);
      sum.add(kNewThreatenedSquared, threatened_squared);
      sum.add(kNewAtRisk, at_risk);
      sum.add(kNewAtRiskSquared, at_risk_squared);
      worst_threat = std::max(worst_threat, most);
    } else {
      sum.add(kNewRivalExposed, threatened + at_risk);
    }
    sum.add(kWorstThreat, worst_threat);
  }

  const Rules& rules_;
  const Profiles& profiles_;
  const State<C>& state_;
  const Survey<C> survey_;
  const Hand hand_;
  const Seat mover_;
  Seat leader_ = kNobody;  // Among the rivals.
  Prizes threatened_ = 0;  // The mover's.
  Prizes takeable_[2]{};   // The rivals', by the end of the mover's deck that fits.
};

}  // namespace tacta::cardgame
