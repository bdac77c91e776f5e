// What each move would do, as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/ai/appraise.hpp"
#include "tacta/ai/survey.hpp"
#include "tacta/engine.hpp"

namespace tacta::cardgame {
namespace {

enum Feature {
  kIsFree,
  kIsDiscard,
  kIsKeep,
  kSecondChoice,
  kCardValue,
  kOwnDotsLost,
  kRivalDotsLost,
  kLeaderDotsLost,
  kOwnExposedChange,
  kRivalExposedChange,
  kReply,
  kFollowUp,
  kCentreX,
  kCentreY,
  kFeatures
};

// The rival with the most dots visible or unplayed; among equals, the first to come clockwise.
Seat leading_rival(const Standing& standing, Seat mover, int players) {
  Seat leader = (mover + 1) % players;
  for (int step = 2; step < players; ++step) {
    const Seat rival = (mover + step) % players;
    if (standing.dots[rival] > standing.dots[leader]) leader = rival;
  }
  return leader;
}

TACTA_INLINE Families families_of(const Design& design) {
  Families families = 0;
  for (int family = 0; family < kFamilies; ++family) {
    families |= (design.fit_count[family] > 0) << family;
  }
  return families;
}

// The dots that could be covered next, after the mover has played.
template <class C>
class Threats {
 public:
  // The card that a move bares is still a secret, so `progress` is from before it.
  TACTA_INLINE Threats(const Rules& rules, const Progress& progress, const Table<C>& table,
                       const Appraiser<C>& appraiser)
      : rules_(rules), mover_(progress.to_move), words_(table.words) {
    for (Seat seat = 0; seat < rules.options.players; ++seat) {
      if (progress.deck_size(seat) < (seat == mover_ ? 2 : 1)) continue;
      for (int end : {kTop, kBottom}) {
        families_[seat == mover_ ? 1 - end : kRivals] |=
            families_of(rules.design(progress.outer(seat, end)));
      }
    }
    table.for_each_open(kAnyFamily, [&](int slot) {
      const auto stake = appraiser.stake_in(slot);
      dots_[slot] = static_cast<uint8_t>(stake.dots);
      for (int taker = 0; taker < kTakers; ++taker) {
        const bool takes = can_take(taker, stake.colour, table.slots[slot].port) & (stake.dots > 0);
        slots_[taker][slot / 64] |= uint64_t{takes} << slot % 64;
      }
    });
  }

  // Who covers: the mover's other card, by the end that it played from, or any rival's card.
  static constexpr int kRivals = 2, kTakers = 3;
  using Most = std::array<int, kTakers>;

  TACTA_INLINE Most on_table(const uint64_t* closed) const {
    Most most{};
    for (int taker = 0; taker < kTakers; ++taker) {
      for (int word = 0; word < words_; ++word) {
        for (uint64_t left = slots_[taker][word] & ~closed[word]; left;) {
          most[taker] = std::max<int>(most[taker], dots_[word * 64 + pop_lowest(left)]);
        }
      }
    }
    return most;
  }

  // Adds the open ports of the card that was played from `end`.
  TACTA_INLINE void add_card(Card card, int end, uint64_t open, Most& most) const {
    const Design& design = rules_.design(card);
    const int taker = colour_of(card) == mover_ ? kRivals : end;
    while (open) {
      const int port = pop_lowest(open);
      const int dots = design.dots[design.shape_at_port[port]];
      most[taker] = std::max(most[taker], dots * can_take(taker, colour_of(card), port));
    }
  }

 private:
  TACTA_INLINE bool can_take(int taker, int colour, int port) const {
    return ((taker == kRivals) == (colour == mover_)) &
           (families_[taker] >> rules_.cards.joints.at(0, port).family & 1);
  }

  const Rules& rules_;
  const Seat mover_;
  const int words_;
  Families families_[kTakers]{};
  uint64_t slots_[kTakers][C::kWords]{};
  uint8_t dots_[C::kSlots];
};

// Writes the rows of one position.
template <class C, class Simd>
class FeatureWriter {
 public:
  TACTA_INLINE FeatureWriter(const Rules& rules, const State<C>& state)
      : rules_(rules),
        state_(state),
        appraiser_(rules, state),
        threats_(rules, state, state.table, appraiser_),
        leader_(leading_rival(appraiser_.now(), state.to_move, rules.options.players)) {}

  TACTA_INLINE void write(Action action, float* row) {
    if (action >= rules_.actions.first_spot) return write_by_playing(action, row);
    const Connection fields = unpack(rules_.actions, action);
    const Card card = state_.outer(state_.to_move, fields.end);
    const Laid laid = *find_connection(rules_, state_.table.laid(), card, fields);
    // Only laying such a card makes the table doubt its rounded poses.
    if (rules_.card_on_footprints.may_wrap(laid.pose())) return write_by_playing(action, row);
    auto [after, most] = in_footprint(laid);
    const PortSet open = appraiser_.template exposed_ports<Simd>(laid);
    after.exposed[colour_of(card)] += dots_behind(rules_, rules_.design(card), open);
    threats_.add_card(card, fields.end, open, most);
    write_row(fields.end, &laid, after, most, row);
  }

 private:
  using Most = typename Threats<C>::Most;
  struct Effect {
    Standing after;
    Most most;
  };

  // Neighbouring actions cover the same shape, through one of its two ports.
  TACTA_INLINE const Effect& in_footprint(const Laid& laid) {
    const int key = laid.target << 8 | laid.port;
    if (key != keys_[0] && key != keys_[1]) {
      const auto covering = appraiser_.template covering<Simd>(laid.target, laid.port);
      newest_ = !newest_;
      keys_[newest_] = key;
      effects_[newest_] = {covering.after, threats_.on_table(covering.closed)};
    }
    return effects_[key == keys_[1]];
  }

  TACTA_NOINLINE void write_by_playing(Action action, float* row) const {
    const Play play = decode(rules_, state_, state_.table.laid(), state_.table.places, {action});
    State<C> after = state_;
    take_card(rules_, after, play.end);
    if (play.laid) lay_any_card(rules_, after, *play.laid);
    const Appraiser appraiser(rules_, after);
    const uint64_t none[C::kWords]{};
    const Most most = Threats(rules_, state_, after.table, appraiser).on_table(none);
    write_row(play.end, play.laid ? &*play.laid : nullptr, appraiser.now(), most, row);
  }

  // `laid` is null for a discard.
  TACTA_INLINE void write_row(int end, const Laid* laid, Standing after, const Most& most,
                              float* row) const {
    const Seat mover = state_.to_move;
    const Standing& before = appraiser_.now();
    if (state_.left_in_round == 1) after.exposed = {};
    int lost = 0, exposed = 0;
    for (Seat seat = 0; seat < rules_.options.players; ++seat) {
      lost += before.dots[seat] - after.dots[seat];
      exposed += after.exposed[seat] - before.exposed[seat];
    }
    const int own_lost = before.dots[mover] - after.dots[mover];
    const int own_exposed = after.exposed[mover] - before.exposed[mover];
    const Card card = state_.outer(mover, end);
    row[kIsDiscard] = !laid;
    row[kSecondChoice] = end == kBottom;
    row[kCardValue] = rules_.design(card).value * (colour_of(card) == mover ? 1 : -1);
    row[kOwnDotsLost] = own_lost;
    row[kRivalDotsLost] = lost - own_lost;
    row[kLeaderDotsLost] = before.dots[leader_] - after.dots[leader_];
    row[kOwnExposedChange] = own_exposed;
    row[kRivalExposedChange] = exposed - own_exposed;
    row[kReply] = most[Threats<C>::kRivals];
    row[kFollowUp] = most[end];
    if (!laid) return;
    row[kIsFree] = laid->target == kUnconnected;
    row[kCentreX] = static_cast<float>(to_units(laid->centre.x) / rules_.cards.sizes.width);
    row[kCentreY] = static_cast<float>(to_units(laid->centre.y) / rules_.cards.sizes.width);
  }

  const Rules& rules_;
  const State<C>& state_;
  Appraiser<C> appraiser_;
  const Threats<C> threats_;
  const Seat leader_;
  int keys_[2] = {-1, -1};
  Effect effects_[2];
  bool newest_ = false;
};

}  // namespace

template <class C>
void Engine<C>::action_features(const State& state, const Action* actions, int count,
                                float* rows) const {
  static_assert(kActionFeatures == kFeatures);
  std::fill_n(rows, count * kFeatures, 0.0f);
  if (state.choosing) {
    for (int index = 0; index < count; ++index) {
      rows[index * kFeatures + kIsKeep] = 1;
      rows[index * kFeatures + kSecondChoice] = actions[index] != rules_.actions.first_keep;
    }
    return;
  }
  with_vectors(rules_.fast, [&]<class Simd>(Simd) {
    FeatureWriter<C, Simd> writer(rules_, state);
    for (int index = 0; index < count; ++index)
      writer.write(actions[index], rows + index * kFeatures);
  });
}

template void Engine<Small>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Medium>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Large>::action_features(const State&, const Action*, int, float*) const;

}  // namespace tacta::cardgame
