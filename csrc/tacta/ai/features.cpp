// What each move would do, as docs/tacta-observations.md says. A change needs a new version.
#include <cstring>
#include <numeric>

#include "tacta/ai/appraise.hpp"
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

int dots_of(const Progress& progress, int team) {
  return progress.visible[team] + progress.unplayed[team];
}

// The rival with the most dots visible or unplayed; among equals, the first to come clockwise.
TACTA_INLINE int leading_rival(const Progress& progress, int own, int teams) {
  const auto next = [teams](int team) { return team + 1 == teams ? 0 : team + 1; };
  int leader = next(own);
  for (int rival = next(leader); rival != own; rival = next(rival)) {
    if (dots_of(progress, rival) > dots_of(progress, leader)) leader = rival;
  }
  return leader;
}

// Who covers next: the mover's other card, by the end that it played from, or any rival's card.
constexpr int kRivals = 2;
// A byte for each of those three, with a bit for each number of dots that it could cover.
using Threats = uint32_t;
constexpr Threats kNoThreats = 0x010101, kByRivals = 1 << 8 * kRivals;

TACTA_INLINE int most_of(Threats threats, int taker) {
  return std::bit_width(threats >> 8 * taker & 0xff) - 1;
}

constexpr auto kLaneBits = [] {
  std::array<uint32_t, kBlock> bits{};
  for (int lane = 0; lane < kBlock; ++lane) bits[lane] = uint32_t{1} << lane;
  return bits;
}();

// All ones, or 0 for one of `lanes`. Compilers turn a loop over this into vector code.
TACTA_INLINE uint32_t unless_in(uint32_t lanes, int lane) {
  return 0 - uint32_t{(lanes & kLaneBits[lane]) == 0};
}

// Writes the rows of one position. Each move, and each port of its card, gets a lane of a vector.
// What is on the table is then tested against all the lanes at once.
template <class C, class Simd>
class FeatureWriter {
 public:
  TACTA_INLINE FeatureWriter(const Rules& rules, std::span<const DottedPorts> dotted,
                             const State<C>& state)
      : rules_(rules),
        state_(state),
        table_(state.table),
        hand_(rules, state),
        own_(rules.options.team(state.to_move)),
        leader_(leading_rival(state, own_, rules.options.teams)),
        exposed_at_last_(state.left_in_round == 1 ? exposed_in(state) : 0) {
    // The card that a move bares is still a secret, so only today's outer cards threaten.
    for (Seat seat = 0; seat < rules.options.players; ++seat) {
      if (state.deck_size(seat) < (seat == state.to_move ? 2 : 1)) continue;
      if (seat != state.to_move && rules.options.team(seat) == own_) continue;
      for (int end : {kTop, kBottom}) {
        const std::array<uint8_t, 8> fits = rules.design(state.outer(seat, end)).fit_count;
        const Threats taker = seat == state.to_move ? 1 << 8 * (1 - end) : kByRivals;
        for (int family = 0; family < 8; ++family) takers_[family] |= fits[family] ? taker : 0;
      }
    }
    for (int end : {kTop, kBottom}) {
      Outer& outer = outers_[end];
      const bool is_own = colour_of(hand_.cards[end]) == own_;
      outer = {&dotted[design_index(hand_.cards[end])],
               0,
               8 * (is_own ? kRivals : end),
               is_own ? 16 : 0,
               static_cast<float>(end),
               static_cast<float>(hand_.designs[end]->value * (is_own ? 1 : -1))};
      for (int family = 0; family < kFamilies; ++family) {
        outer.takeable |=
            outer.ports->by_family[family] * (takers_[family] >> outer.taker_shift & 1);
      }
    }
    table_.for_each_open(kAnyFamily, [&](int slot) {
      stakes_[stake_count_] = stake_in(table_, slot);
      stake_count_ += stakes_[stake_count_].dots > 0;
    });
  }

  // At most kBlock of them.
  TACTA_INLINE void write(std::span<const Action> actions, float* rows) {
    const int moves = list(actions, rows);
    if (moves == 0) return;
    const int lanes = fill_lanes(moves);
    for (const Placing& placing : std::span(placings_, moves)) {
      const Card beneath = table_.cards[placing.fields.target].card;
      const int dots = rules_.design(beneath).dots[placing.fields.target_shape];
      const int own = dots * (colour_of(beneath) == own_);
      write_plain(placing.fields.end, {own, dots - own, dots * (colour_of(beneath) == leader_)},
                  placing.pose.centre, placing.row);
    }
    const Changes changes = cover_stakes(moves);
    test_ports(lanes);
    for (int move = 0; move < moves; ++move) {
      const Placing& placing = placings_[move];
      const Outer& outer = outers_[placing.fields.end];
      const uint32_t open = open_ports(placing, *outer.ports);
      const int threat = outer.ports->most_dots_in(open & outer.takeable);
      write_change(placing.fields.end, outer.ports->dots_in(open) << outer.dots_shift,
                   changes.hidden[move], changes.threats[move] | 1 << threat << outer.taker_shift,
                   placing.row);
      // So far out, rounded poses are no guide.
      if (rules_.card_on_footprints.may_wrap(placing.pose)) [[unlikely]]
        write_by_playing(placing.action, placing.row);
    }
  }

 private:
  // The mover's in the upper half and its rivals' in the lower, so that both are added at once.
  using Dots = uint32_t;

  // An open footprint.
  struct Stake {
    uint16_t slot, shape;  // Shapes are counted through the cards.
    Dots dots;
    Threats threats;
  };

  struct Outer {
    const DottedPorts* ports;
    uint32_t takeable;  // Of their lanes.
    int taker_shift, dots_shift;
    float second_choice, value;
  };

  struct Placing {
    float* row;
    Action action;
    Connection fields;
    int port, first_lane;
    Pose pose;
  };

  // Of the table's old cards, by move.
  struct Changes {
    Dots hidden[kBlock];
    Threats threats[kBlock];
  };

  static constexpr int kPortBlocks = 2 * kMaxShapes + 1;

  TACTA_INLINE Stake stake_in(const Table<C>& table, int slot) const {
    const auto [number, port] = table.slots[slot];
    const Card card = table.cards[number].card;
    const Design& design = rules_.design(card);
    const int shape = design.shape_at_port[port], dots = design.dots[shape];
    const int is_own = colour_of(card) == own_;
    const Threats takers =
        takers_[rules_.cards.joints.at(0, port).family] & ((kByRivals - 1) ^ -is_own);
    return {static_cast<uint16_t>(slot), static_cast<uint16_t>(number * kMaxShapes + shape),
            static_cast<Dots>(dots << 16 * is_own), takers << dots};
  }

  // Returns how many are connections. Each step waits for a chain of look-ups, and short loops let
  // the processor work on several moves meanwhile.
  TACTA_INLINE int list(std::span<const Action> actions, float* row) {
    int moves = 0;
    for (auto action = actions.begin(); action != actions.end(); ++action, row += kFeatures) {
      if (*action >= rules_.actions.first_spot || table_.sure_above == kNeverSure) [[unlikely]] {
        write_by_playing(*action, row);
        continue;
      }
      Placing& placing = placings_[moves++];
      placing.row = row;
      placing.action = *action;
      placing.fields = unpack(rules_.actions, *action);
    }
    for (Placing& placing : std::span(placings_, moves)) {
      const Connection& fields = placing.fields;
      placing.port = meant_port(rules_, table_.laid(), hand_.cards[fields.end], fields);
    }
    for (Placing& placing : std::span(placings_, moves)) {
      const Connection& fields = placing.fields;
      placing.pose =
          connected(rules_, table_.laid(), hand_.cards[fields.end], fields, placing.port).pose();
    }
    return moves;
  }

  // Returns how many lanes the ports take. The shape that lies on the card beneath has lanes too,
  // which that card then closes.
  TACTA_INLINE int fill_lanes(int moves) {
    using namespace vectors;
    int lanes = 0;
    for (int move = 0; move < moves; ++move) {
      Placing& placing = placings_[move];
      const RoundedPose rounded = rules_.card_on_footprints.rounded(placing.pose);
      const DottedPorts& ports = *outers_[placing.fields.end].ports;
      const auto& offsets = ports.offsets[placing.pose.turn];
      cards_.set(move, rounded);
      for (int lane = 0; lane < ports.kLanes; lane += 8) {
        const auto put = [&](int16_t* all, Shorts eight) {
          std::memcpy(all + lanes + lane, &eight, sizeof eight);
        };
        put(ports_.x, add(load(offsets.x + lane), spread(rounded.x)));
        put(ports_.y, add(load(offsets.y + lane), spread(rounded.y)));
        put(ports_.orientation, load(offsets.orientation + lane));
      }
      placing.first_lane = std::exchange(lanes, lanes + ports.count);
    }
    for (int16_t* all : {ports_.x, ports_.y, ports_.orientation})
      std::fill_n(all + lanes, kBlock, 0);
    return lanes;
  }

  TACTA_INLINE Changes cover_stakes(int moves) const {
    const RoundedTest& test = rules_.footprint_on_cards;
    const std::span stakes(stakes_, stake_count_);
    Changes changes{};
    uint32_t left_open[C::kCards * kMaxShapes];  // By shape: the moves that leave it a footprint.
    for (const Stake& stake : stakes) left_open[stake.shape] = 0;
    for (const Stake& stake : stakes) {
      const Hits hits =
          Simd::test_block(cards_, 0, ~uint32_t{0} >> (kBlock - moves),
                           table_.rounded_footprints.at(stake.slot), test, kSureAbove);
      uint32_t open = ~hits.sure;
      for (uint64_t unsure = hits.maybe & open; unsure;) [[unlikely]] {
        const int move = pop_lowest(unsure);
        open ^=
            uint32_t{test.depth(table_.footprint_in(rules_, stake.slot), placings_[move].pose) > 0}
            << move;
      }
      left_open[stake.shape] |= open;
      const Threats threats = stake.threats;
      for (int move = 0; move < kBlock; ++move)
        changes.threats[move] |= threats & ~unless_in(open, move);
    }
    for (const Stake& stake : stakes) {
      // A shape with two footprints counts once.
      const uint32_t open = std::exchange(left_open[stake.shape], ~uint32_t{0});
      const Dots dots = stake.dots;
      for (int move = 0; move < kBlock; ++move)
        changes.hidden[move] += dots & unless_in(open, move);
    }
    return changes;
  }

  TACTA_INLINE void test_ports(int lanes) {
    Hits* block = port_hits_;
    for (int first = 0; first < lanes; first += kBlock) {
      Hits all;
      for (int card = 0; card < table_.count; ++card) {
        // The offsets' own rounding can move a diagonal by one more step.
        const Hits hits =
            Simd::test_block(ports_, first, ~uint32_t{0}, table_.rounded_cards.at(card),
                             rules_.card_on_footprints, kSureAbove + 1, kMaybeAbove - 1);
        all = {all.sure | hits.sure, all.maybe | hits.maybe};
      }
      *block++ = all;
    }
  }

  TACTA_INLINE uint32_t open_ports(const Placing& placing, const DottedPorts& ports) const {
    const auto own_lanes = [&](uint32_t Hits::* bits) {
      const Hits* const block = port_hits_ + placing.first_lane / kBlock;
      return (uint64_t{block[1].*bits} << kBlock | block[0].*bits) >> placing.first_lane % kBlock;
    };
    uint64_t open = ~own_lanes(&Hits::sure) & ((1 << ports.count) - 1);
    for (uint64_t unsure = rules_.options.table ? open : open & own_lanes(&Hits::maybe); unsure;)
        [[unlikely]] {
      const int lane = pop_lowest(unsure);
      const Pose pose = footprint(rules_, placing.pose, ports.ports[lane]);
      open ^= uint64_t{!table_.template is_clear<Simd>(rules_, pose)} << lane;
    }
    return static_cast<uint32_t>(open);
  }

  TACTA_NOINLINE void write_by_playing(Action action, float* row) const {
    const Play play = decode(rules_, state_, table_.laid(), table_.places, {action});
    State<C> after = state_;
    take_card(rules_, after, play.end);
    if (play.laid) lay_any_card(rules_, after, *play.laid);
    const auto lost_by = [&](int team) { return dots_of(state_, team) - dots_of(after, team); };
    int by_rivals = -lost_by(own_);
    for (int team = 0; team < rules_.options.teams; ++team) by_rivals += lost_by(team);
    write_plain(play.end, {lost_by(own_), by_rivals, lost_by(leader_)},
                play.laid ? play.laid->centre : Point{}, row);
    row[kIsFree] = play.laid && play.laid->target == kUnconnected;
    row[kIsDiscard] = !play.laid;
    Threats threats = 0;
    after.table.for_each_open(kAnyFamily,
                              [&](int slot) { threats |= stake_in(after.table, slot).threats; });
    write_change(play.end, exposed_in(after), exposed_in(state_), threats, row);
  }

  TACTA_NOINLINE Dots exposed_in(const State<C>& state) const {
    const auto by_colour = Appraiser(rules_, state).now().exposed;
    const int own = by_colour[own_];
    return own << 16 | (std::reduce(by_colour.begin(), by_colour.end(), 0) - own);
  }

  // `lost` is as the row has it.
  TACTA_INLINE void write_plain(int end, std::array<int, 3> lost, Point centre, float* row) const {
    const double width = rules_.cards.sizes.width;
    std::fill(row, row + kSecondChoice, 0.0f);
    row[kSecondChoice] = outers_[end].second_choice;
    row[kCardValue] = outers_[end].value;
    std::ranges::copy(lost, row + kOwnDotsLost);
    row[kCentreX] = static_cast<float>(to_units(centre.x) / width);
    row[kCentreY] = static_cast<float>(to_units(centre.y) / width);
  }

  TACTA_INLINE void write_change(int end, Dots exposed, Dots hidden, Threats threats,
                                 float* row) const {
    // After a round's last card, nothing can be covered.
    if (state_.left_in_round == 1) [[unlikely]]
      exposed = 0, hidden = exposed_at_last_;
    row[kOwnExposedChange] = static_cast<int>((exposed >> 16) - (hidden >> 16));
    row[kRivalExposedChange] = static_cast<int>((exposed & 0xffff) - (hidden & 0xffff));
    row[kReply] = most_of(threats | kNoThreats, kRivals);
    row[kFollowUp] = most_of(threats | kNoThreats, end);
  }

  const Rules& rules_;
  const State<C>& state_;
  const Table<C>& table_;
  const Hand hand_;
  const int own_, leader_;  // Colours.
  const Dots exposed_at_last_;
  Threats takers_[8]{};  // By family: who has a card that fits it.
  Outer outers_[2];
  int stake_count_ = 0;
  Stake stakes_[C::kSlots + 1];  // Those with dots.
  Placing placings_[kBlock];
  RoundedPoses<kBlock> cards_{};
  RoundedPoses<kPortBlocks * kBlock> ports_;
  Hits port_hits_[kPortBlocks + 1]{};
};

}  // namespace

template <class C>
void Engine<C>::action_features(const State& state, const Action* actions, int count,
                                float* rows) const {
  static_assert(kActionFeatures == kFeatures);
  if (state.choosing) {
    std::fill_n(rows, count * kFeatures, 0.0f);
    for (int index = 0; index < count; ++index) {
      rows[index * kFeatures + kIsKeep] = 1;
      rows[index * kFeatures + kSecondChoice] = actions[index] != rules_.actions.first_keep;
    }
    return;
  }
  with_wide_vectors(rules_.path, [&]<class Simd>(Simd) {
    FeatureWriter<C, Simd> writer(rules_, dotted_ports_, state);
    for (int first = 0; first < count; first += kBlock) {
      const int last = std::min(count, first + kBlock);
      writer.write({actions + first, actions + last}, rows + first * kFeatures);
    }
  });
}

template void Engine<Small>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Medium>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Large>::action_features(const State&, const Action*, int, float*) const;

}  // namespace tacta::cardgame
