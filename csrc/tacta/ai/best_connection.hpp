// The connection with the highest score, and of equals the first. The dots that a card would leave
// exposed are the dear part of a score, and they mostly lower it. So a connection is dropped as
// soon as it is known to expose too much to be the best.
#pragma once

#include <limits>

#include "search/guide.hpp"
#include "tacta/ai/move_terms.hpp"

namespace tacta::cardgame {

template <class C, class Simd>
class BestConnection {
 public:
  TACTA_INLINE BestConnection(const Rules& rules, const Profiles& profiles, const State<C>& state,
                              const float* weights)
      : rules_(rules), table_(state.table), scorer_(rules, profiles, state), weights_(weights) {
    for (uint8_t end : {kTop, kBottom}) weigh_stakes(profiles, end, stakes_[end]);
    scorer_.for_each_opening({weights}, [&](const Opening& opening, const WeightedSum& sum) {
      if (waiting_ == kBatch) [[unlikely]]
        consider_waiting();
      prospects_[waiting_++] = {opening, sum.total};
    });
    consider_waiting();
  }

  bool exists() const { return best_rank_ >= 0; }
  const Laid& laid() const { return best_; }
  int end() const { return best_end_; }

 private:
  static constexpr int kBatch = 128;
  static constexpr float kNoScore = -std::numeric_limits<float>::infinity();
  static constexpr float kRoundingSlack = 0.01f;

  struct Prospect {
    Opening opening;
    float total;  // Without the exposure.
  };

  // What exposure can do to the score of one card.
  struct Stakes {
    // If the port is open, the score changes by `loss` or worse.
    struct Port {
      int port;
      uint32_t others;  // Those in `ports` that belong to other shapes.
      float loss;
      float threat_loss;  // The same by kWorstThreat, where only the worst counts.
    };

    float hope;  // The most that it can add: only the slack, unless the weights reward it.
    Port ports[2 * kMaxShapes];          // Of the largest shapes first.
    uint32_t all, of_shape[kMaxShapes];  // A bit for each of `ports`.
  };

  TACTA_INLINE float score(const Opening& opening, float total, const Exposed& exposed) const {
    WeightedSum sum{weights_, total};
    scorer_.add_exposed(opening, exposed, sum);
    return sum.total;
  }

  TACTA_INLINE float per_threat() const {
    return std::min(0.0f, weights_[move_term::kWorstThreat]);
  }

  TACTA_INLINE void weigh_stakes(const Profiles& profiles, uint8_t end, Stakes& stakes) const {
    const Opening opening{.slot = 0, .family = 0, .end = end, .threat = 0};
    const Card card = scorer_.card(end);
    const Families threat = scorer_.survey().threat[colour_of(card)];
    const Families risk = scorer_.survey().risk[colour_of(card)];
    stakes.hope = kRoundingSlack + std::max(0.0f, weights_[move_term::kWorstThreat]) * kMaxDots;
    stakes.all = 0;
    std::ranges::fill(stakes.of_shape, 0);
    int count = 0;
    for (const Profile::Shape& shape : profiles[card].dotted) {
      const int dots = shape.dots;
      const float threatened = score(opening, 0, {dots, dots * dots, 0, 0, 0});
      const float at_risk = score(opening, 0, {0, 0, dots, dots * dots, 0});
      const float threat_loss = scorer_.is_own(end) * dots * per_threat();
      stakes.hope += std::max({0.0f, threatened, at_risk});
      const uint32_t own = ((1u << std::popcount(shape.ports)) - 1) << count;
      stakes.of_shape[shape.index] = own;
      for (uint64_t ports = shape.ports; ports; ++count) {
        const int port = pop_lowest(ports);
        const int family = rules_.cards.joints.at(0, port).family;
        const bool now = threat >> family & 1;
        // A shape is at risk only if its other port does not make it threatened.
        const float later = shape.families & threat ? std::max(threatened, at_risk) : at_risk;
        stakes.ports[count] = {port, ~own, std::min(0.0f, now ? threatened : later),
                               now * threat_loss};
        stakes.all |= ((threat | risk) >> family & 1) << count;
      }
    }
  }

  TACTA_INLINE float ceiling(const Prospect& prospect) const {
    return prospect.total + stakes_[prospect.opening.end].hope +
           per_threat() * prospect.opening.threat;
  }

  // The likeliest goes first: the sooner a good score is known, the more is dropped.
  TACTA_INLINE void consider_waiting() {
    float ceilings[kBatch], highest = kNoScore;
    int likeliest = 0;
    for (int index = 0; index < waiting_; ++index) {
      ceilings[index] = ceiling(prospects_[index]);
      likeliest = ceilings[index] > highest ? index : likeliest;
      highest = std::max(highest, ceilings[index]);
    }
    for (int index = likeliest, next = 0; index < waiting_; index = next++) {
      if (ceilings[index] < best_score_) continue;
      consider(prospects_[index], considered_ + index);
      ceilings[index] = kNoScore;
    }
    considered_ += std::exchange(waiting_, 0);
  }

  TACTA_INLINE bool may_be_best(const Prospect& prospect, const Laid& laid) const {
    const Stakes& stakes = stakes_[prospect.opening.end];
    float total = prospect.total + stakes.hope;
    float threat_loss = per_threat() * prospect.opening.threat;
    for (uint64_t left = stakes.all & ~stakes.of_shape[laid.shape]; left;) {
      const auto& [port, others, loss, its_threat_loss] = stakes.ports[pop_lowest(left)];
      if (!table_.template is_clear<Simd>(rules_, footprint(rules_, laid.pose(), port))) continue;
      total += loss;
      threat_loss = std::min(threat_loss, its_threat_loss);
      if (total + threat_loss < best_score_) return false;
      left &= others;
    }
    return true;
  }

  TACTA_INLINE void consider(const Prospect& prospect, int rank) {
    const Opening& opening = prospect.opening;
    for (const Fit& fit : scorer_.fits(opening)) {
      const Laid laid = scorer_.laid_in(opening, fit);
      if (exists() && !may_be_best(prospect, laid)) continue;
      const float total = score(opening, prospect.total, scorer_.exposed_by(laid));
      if (total < best_score_ || (total == best_score_ && rank >= best_rank_)) continue;
      best_ = laid;
      best_end_ = opening.end;
      best_score_ = total;
      best_rank_ = rank;
    }
  }

  const Rules& rules_;
  const Table<C>& table_;
  const MoveScorer<C, Simd, WeightedSum> scorer_;
  const float* const weights_;
  Stakes stakes_[2];  // By end.
  Prospect prospects_[kBatch];
  int waiting_ = 0, considered_ = 0;
  Laid best_{};
  int best_end_ = kTop;
  int best_rank_ = -1;
  float best_score_ = kNoScore;
};

}  // namespace tacta::cardgame
