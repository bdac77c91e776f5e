// The terms of each connection's score, as weights.hpp names them, found without playing it.
// `Sum` is like a WeightedSum.
#pragma once

#include "tacta/ai/survey.hpp"
#include "tacta/ai/weights.hpp"

namespace tacta::cardgame {

// An open footprint, with an end of the mover's deck whose card fits it in one way or more.
struct Opening {
  uint16_t slot;
  uint8_t family;
  uint8_t end;
  uint8_t threat;  // The dots of the mover's largest shape on the table that stays threatened.
};

// The dots that a card would leave open to cover.
struct Exposed {
  int threatened = 0, threatened_squared = 0;
  int at_risk = 0, at_risk_squared = 0;
  int most_threatened = 0;
};

template <class C, class Simd, class Sum>
class MoveScorer {
 public:
  TACTA_INLINE MoveScorer(const Rules& rules, const Profiles& profiles, const State<C>& state)
      : rules_(rules),
        profiles_(profiles),
        state_(state),
        survey_(rules, profiles, state),
        hand_(rules, state),
        own_(rules.options.team(state.to_move)) {
    int most = -1;
    for (int team = 0; team < rules.options.teams; ++team) {
      const int dots = state.visible[team] + state.unplayed[team];
      if (team == own_ || dots <= most) continue;
      most = dots;
      leader_ = team;
    }
    for (int index = 0; index < survey_.prize_count; ++index) {
      const Prize& prize = survey_.prizes[index];
      const bool own = prize.colour == own_;
      threatened_ |= Prizes{own && (prize.families & survey_.threat[own_])} << index;
      for (int end = 0; end < state.ends(); ++end) {
        const bool fits = prize.families & profiles[hand_.cards[end]].covers;
        takeable_[end] |= Prizes{!own && fits} << index;
      }
      for (int dots = 0; dots < kMaxDots; ++dots) {
        more_than_[dots] |= Prizes{prize.dots > dots} << index;
      }
    }
    find_closed_prizes();
  }

  // Calls `visit(laid, end, sum)` for each connection, with its terms added to a copy of `empty`.
  template <class Visit>
  TACTA_INLINE void for_each_connection(const Sum& empty, Visit visit) const {
    for_each_opening(empty, [&](const Opening& opening, const Sum& of_opening) {
      for (const Fit& fit : fits(opening)) {
        const Laid laid = laid_in(opening, fit);
        Sum sum = of_opening;
        add_exposed(opening, exposed_by(laid), sum);
        visit(laid, opening.end, sum);
      }
    });
  }

  // The rest are its steps. This calls `visit(opening, sum)` with all terms but the exposure's.
  template <class Visit>
  TACTA_INLINE void for_each_opening(const Sum& empty, Visit visit) const {
    const std::array<float, 8> rival_dots = dots_in_rival_decks();
    const float reach[2] = {reach_of(kTop, rival_dots), reach_of(kBottom, rival_dots)};
    for (uint8_t family = 0; family < kFamilies; ++family) {
      if (hand_.fit_count(family) == 0) continue;
      state_.table.for_each_open(family, [&](int slot) {
        Sum of_slot = empty;
        const Prizes closed = closed_[slot];
        add_covering(slot, of_slot);
        const auto threat = static_cast<uint8_t>(largest(threatened_ & ~closed));
        for (uint8_t end : {kTop, kBottom}) {
          if (hand_.designs[end]->fit_count[family] == 0) continue;
          Sum sum = of_slot;
          add_card(end, reach[end], closed, sum);
          visit(Opening{static_cast<uint16_t>(slot), family, end, threat}, sum);
        }
      });
    }
  }

  TACTA_INLINE std::span<const Fit> fits(const Opening& opening) const {
    const Design& design = *hand_.designs[opening.end];
    return {design.fits[opening.family], design.fit_count[opening.family]};
  }

  TACTA_INLINE Laid laid_in(const Opening& opening, Fit fit) const {
    const auto [card, port] = state_.table.slots[opening.slot];
    return connected(rules_, state_.table.cards, card, port, hand_.cards[opening.end], fit);
  }

  const Survey<C>& survey() const { return survey_; }
  Card card(int end) const { return hand_.cards[end]; }
  bool is_own(int end) const { return colour_of(card(end)) == own_; }

  TACTA_INLINE Exposed exposed_by(const Laid& laid) const {
    const Design& design = rules_.design(laid.card);
    const int colour = colour_of(laid.card);
    uint64_t open = 0;  // A byte of families for each shape.
    for (uint64_t ports = unused_ports(rules_, laid) & design.dotted_ports; ports;) {
      const int port = pop_lowest(ports);
      const uint64_t clear =
          state_.table.template is_clear<Simd>(rules_, footprint(rules_, laid.pose(), port));
      open |= clear << (8 * design.shape_at_port[port] + rules_.cards.joints.at(0, port).family);
    }
    Exposed exposed;
    for (int shape = 0; shape < design.shape_count; ++shape, open >>= 8) {
      const int now = ((open & survey_.threat[colour]) != 0) * design.dots[shape];
      const int later = ((open & survey_.risk[colour]) != 0) * (design.dots[shape] - now);
      exposed.threatened += now;
      exposed.threatened_squared += now * now;
      exposed.at_risk += later;
      exposed.at_risk_squared += later * later;
      exposed.most_threatened = std::max(exposed.most_threatened, now);
    }
    return exposed;
  }

  TACTA_INLINE void add_exposed(const Opening& opening, const Exposed& exposed, Sum& sum) const {
    using namespace move_term;
    int worst_threat = opening.threat;
    if (is_own(opening.end)) {
      sum.add(kNewThreatened, exposed.threatened);
      sum.add(kNewThreatenedSquared, exposed.threatened_squared);
      sum.add(kNewAtRisk, exposed.at_risk);
      sum.add(kNewAtRiskSquared, exposed.at_risk_squared);
      worst_threat = std::max(worst_threat, exposed.most_threatened);
    } else {
      sum.add(kNewRivalExposed, exposed.threatened + exposed.at_risk);
    }
    sum.add(kWorstThreat, worst_threat);
  }

 private:
  TACTA_INLINE std::array<float, 8> dots_in_rival_decks() const {
    std::array<float, 8> dots{};
    for (Seat seat = 0; seat < rules_.options.players; ++seat) {
      if (rules_.options.team(seat) == own_) continue;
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
    for (Prizes larger : more_than_) dots += (prizes & larger) != 0;
    return dots;
  }

  // Prize by prize, since they are far fewer than the footprints.
  TACTA_INLINE void find_closed_prizes() {
    const Table<C>& table = state_.table;
    std::fill_n(closed_, table.words * 64, 0);
    for (int index = 0; index < survey_.prize_count; ++index) {
      const Prize& prize = survey_.prizes[index];
      for (int word = 0; word < table.words; ++word) {
        uint64_t slots = ~uint64_t{0};
        for (int slot : std::span(prize.slots, prize.footprints)) {
          slots &= table.template closing<Simd>(rules_, table.footprint_in(rules_, slot), word);
        }
        while (slots) closed_[word * 64 + pop_lowest(slots)] |= Prizes{1} << index;
      }
    }
  }

  // What any card in this footprint does.
  TACTA_INLINE void add_covering(int slot, Sum& sum) const {
    using namespace move_term;
    Prizes shielded = closed_[slot];
    if (survey_.dotted[slot / 64] >> slot % 64 & 1) {
      const Prize& prize = survey_.prizes[survey_.prize_in[slot]];
      const float dots = prize.dots;
      shielded &= ~(Prizes{1} << survey_.prize_in[slot]);
      sum.add(prize.colour == own_ ? kOwnCovered : kRivalCovered, dots);
      sum.add(kRivalCoveredSquared, prize.colour == own_ ? 0 : dots * dots);
      sum.add(kLeaderCovered, prize.colour == leader_ ? dots : 0);
    }
    while (shielded) {
      const int index = pop_lowest(shielded);
      const Prize& prize = survey_.prizes[index];
      const Families danger = survey_.threat[prize.colour] | survey_.risk[prize.colour];
      const int own_term = threatened_ >> index & 1 ? kThreatenedSaved : kAtRiskSaved;
      const int rival_term =
          (takeable_[0] | takeable_[1]) >> index & 1 ? kRivalShieldedFromMover : kRivalShielded;
      sum.add(prize.colour == own_ ? own_term : rival_term,
              prize.families & danger ? prize.dots : 0);
    }
  }

  TACTA_INLINE void add_card(int end, float reach, Prizes closed, Sum& sum) const {
    using namespace move_term;
    sum.add(kBestPrize, largest(takeable_[1 - end] & ~closed));
    sum.add(kCardReach, reach);
    if (!is_own(end)) return;
    sum.add(kCardDots, hand_.designs[end]->value);
    sum.add(kCardDotsSquared, profiles_[hand_.cards[end]].squared_dots);
  }

  const Rules& rules_;
  const Profiles& profiles_;
  const State<C>& state_;
  const Survey<C> survey_;
  const Hand hand_;
  const int own_;                 // The mover's colour.
  int leader_ = kNobody;          // Among the rivals.
  Prizes threatened_ = 0;         // The mover's.
  Prizes takeable_[2]{};          // The rivals', by the end of the mover's deck that fits.
  Prizes more_than_[kMaxDots]{};  // By a number of dots.
  Prizes closed_[C::kSlots];      // Those that a card in each slot would cover or shield.
};

}  // namespace tacta::cardgame
