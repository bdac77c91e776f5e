// What each move would do, as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/ai/exposure.hpp"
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

int dots_of(const Progress& progress, Seat seat) {
  return progress.visible[seat] + progress.unplayed[seat];
}

// The rival with the most dots visible or unplayed; among equals, the first to come clockwise.
TACTA_INLINE Seat leading_rival(const Progress& progress, int players) {
  const auto next = [players](Seat seat) { return seat + 1 == players ? 0 : seat + 1; };
  Seat leader = next(progress.to_move);
  for (Seat rival = next(leader); rival != progress.to_move; rival = next(rival)) {
    if (dots_of(progress, rival) > dots_of(progress, leader)) leader = rival;
  }
  return leader;
}

// Writes the rows of one position. How many moves share a footprint, and how many ports a card
// has, cannot be predicted. So it lists the footprints and ports of many moves, and then works
// through each list in a loop of its own.
template <class C, class Simd>
class FeatureWriter {
 public:
  static constexpr int kMovesAtOnce = 64;

  TACTA_INLINE FeatureWriter(const Rules& rules, const State<C>& state)
      : rules_(rules),
        state_(state),
        table_(state.table),
        hand_(rules, state),
        exposure_(rules, state, state.table),
        leader_(leading_rival(state, rules.options.players)) {}

  TACTA_INLINE void write(std::span<const Action> actions, float* rows) {
    const Counts counts = list(actions, rows);
    for (Footprint& footprint : std::span(footprints_, counts.footprints)) judge(footprint);
    for (Port port : std::span(ports_, counts.ports)) judge(port);
    for (const Placing& placing : std::span(placings_, counts.placings)) {
      float* const row = rows + placing.index * kFeatures;
      const Footprint& footprint = footprints_[placing.footprint];
      if (footprint.may_wrap) [[unlikely]] {
        write_by_playing(actions[placing.index], row);
        continue;
      }
      Effect effect = footprint.effect;
      (is_own(placing.end) ? effect.own_exposed : effect.rivals_exposed) += placing.exposed;
      int& threat = effect.threats[taker_of(placing.end)];
      threat = std::max<int>(threat, placing.threat);
      write_row(placing.end, effect, row);
    }
  }

 private:
  struct Effect {
    std::array<float, 3> lost;  // As the row has them.
    std::array<float, 2> centre;
    int own_exposed, rivals_exposed;  // The changes.
    Threats threats;
  };

  struct Footprint {
    uint8_t card, port;
    bool may_wrap;  // Only laying such a card makes the table doubt its rounded poses.
    Effect effect;  // Of any card in it, as if that card's own dots were all safe.
  };

  struct Placing {
    Point centre;
    Turn turn;
    uint8_t index, end, footprint;
    uint8_t open_shapes, exposed, threat;  // Of the card itself.
  };

  // A port with dots, on a card that is not yet laid.
  struct Port {
    uint8_t placing, port;
  };

  struct Counts {
    int footprints = 0, placings = 0, ports = 0;
  };

  bool is_own(int end) const { return colour_of(hand_.cards[end]) == state_.to_move; }
  int taker_of(int end) const { return is_own(end) ? kRivals : end; }

  TACTA_INLINE Counts list(std::span<const Action> actions, float* rows) {
    Counts counts;
    // Neighbouring actions cover the same shape, through one of its two neighbouring ports.
    int last_keys[2] = {-1, -1}, last_footprints[2] = {};
    for (size_t index = 0; index < actions.size(); ++index) {
      if (actions[index] >= rules_.actions.first_spot) [[unlikely]] {
        write_by_playing(actions[index], rows + index * kFeatures);
        continue;
      }
      const Connection fields = unpack(rules_.actions, actions[index]);
      const Card card = hand_.cards[fields.end];
      const int port = find_port(rules_, table_.laid(), card, fields);
      const int key = fields.target << 8 | port;
      const int is_new = std::exchange(last_keys[port & 1], key) != key;
      int& footprint = last_footprints[port & 1];
      footprint += (counts.footprints - footprint) & -is_new;
      footprints_[counts.footprints].card = static_cast<uint8_t>(fields.target);
      footprints_[counts.footprints].port = static_cast<uint8_t>(port);
      counts.footprints += is_new;

      const auto number = static_cast<uint8_t>(counts.placings++);
      const Pose pose = connected(rules_, table_.laid(), card, fields, port).pose();
      placings_[number] = {pose.centre, pose.turn, static_cast<uint8_t>(index), static_cast<uint8_t>(fields.end),
                           static_cast<uint8_t>(footprint), 0, 0, 0};
      const Design& design = *hand_.designs[fields.end];
      uint64_t ports = design.dotted_ports & ~rules_.cards.joints.ports_of(design.place[fields.shape]);
      int next = std::exchange(counts.ports, counts.ports + std::popcount(ports));
      // Four at a time, without a branch. The next move overwrites those that are too many.
      do {
        for (int step = 0; step < 4; ++step) {
          ports_[next++] = {number, static_cast<uint8_t>(pop_lowest(ports))};
        }
      } while (ports);
    }
    return counts;
  }

  TACTA_INLINE void judge(Footprint& place) const {
    const Laid& beneath = table_.cards[place.card];
    const Pose pose = footprint(rules_, beneath.pose(), place.port);
    place.may_wrap = rules_.card_on_footprints.may_wrap(pose);
    const Design& design = rules_.design(beneath.card);
    const int dots = design.dots[design.shape_at_port[place.port]];
    const int colour = colour_of(beneath.card);
    const int own = dots * (colour == state_.to_move);
    Effect& effect = place.effect;
    effect.lost = {static_cast<float>(own), static_cast<float>(dots - own),
                   static_cast<float>(dots * (colour == leader_))};
    effect.centre = in_widths(pose.centre);
    const Dots hidden = exposure_.template hidden_by<Simd>(pose, effect.threats);
    effect.own_exposed = -hidden.own();
    effect.rivals_exposed = -hidden.rivals();
  }

  TACTA_INLINE void judge(Port port) {
    Placing& placing = placings_[port.placing];
    const Joint& joint = rules_.cards.joints.at(placing.turn, port.port);
    const Pose pose{placing.centre + joint.offset, joint.turn};
    const Hits hits = Simd::test_all(table_.rounded_cards, table_.count, pose,
                                     rules_.footprint_on_cards, table_.sure_above);
    int is_open = hits.sure == 0;
    if (is_open & ((hits.maybe != 0) | rules_.options.table.has_value())) [[unlikely]] {
      is_open = table_.template is_clear<Simd>(rules_, pose);
    }
    const Design& design = *hand_.designs[placing.end];
    const int shape = design.shape_at_port[port.port];
    const int dots = design.dots[shape] & -is_open;
    placing.exposed += dots & ((placing.open_shapes >> shape & 1) - 1);
    placing.open_shapes |= is_open << shape;
    const int threat = dots * exposure_.fits(taker_of(placing.end), joint.family);
    placing.threat = static_cast<uint8_t>(std::max<int>(placing.threat, threat));
  }

  TACTA_NOINLINE void write_by_playing(Action action, float* row) const {
    const Play play = decode(rules_, state_, table_.laid(), table_.places, {action});
    State<C> after = state_;
    take_card(rules_, after, play.end);
    if (play.laid) lay_any_card(rules_, after, *play.laid);
    const auto lost_by = [&](Seat seat) {
      return static_cast<float>(dots_of(state_, seat) - dots_of(after, seat));
    };
    float by_rivals = -lost_by(state_.to_move);
    for (Seat seat = 0; seat < rules_.options.players; ++seat) by_rivals += lost_by(seat);
    const Exposure left(rules_, state_, after.table);
    write_row(play.end,
              {{lost_by(state_.to_move), by_rivals, lost_by(leader_)},
               in_widths(play.laid ? play.laid->centre : Point{}),
               left.exposed().own() - exposure_.exposed().own(),
               left.exposed().rivals() - exposure_.exposed().rivals(),
               left.threats()},
              row);
    row[kIsFree] = play.laid && play.laid->target == kUnconnected;
    row[kIsDiscard] = !play.laid;
  }

  TACTA_INLINE void write_row(int end, const Effect& effect, float* row) const {
    const bool is_last = state_.left_in_round == 1;
    const Dots before = exposure_.exposed();
    std::fill(row, row + kSecondChoice, 0.0f);
    row[kSecondChoice] = end == kBottom;
    row[kCardValue] = hand_.designs[end]->value * (is_own(end) ? 1 : -1);
    std::ranges::copy(effect.lost, row + kOwnDotsLost);
    row[kOwnExposedChange] = is_last ? -before.own() : effect.own_exposed;
    row[kRivalExposedChange] = is_last ? -before.rivals() : effect.rivals_exposed;
    row[kReply] = effect.threats[kRivals];
    row[kFollowUp] = effect.threats[end];
    std::ranges::copy(effect.centre, row + kCentreX);
  }

  TACTA_INLINE std::array<float, 2> in_widths(Point point) const {
    const double width = rules_.cards.sizes.width;
    return {static_cast<float>(to_units(point.x) / width),
            static_cast<float>(to_units(point.y) / width)};
  }

  const Rules& rules_;
  const State<C>& state_;
  const Table<C>& table_;
  const Hand hand_;
  const Exposure<C> exposure_;
  const Seat leader_;
  Footprint footprints_[kMovesAtOnce];
  Placing placings_[kMovesAtOnce];
  Port ports_[kMovesAtOnce * 2 * kMaxShapes + 4];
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
  with_vectors(rules_.fast, [&]<class Simd>(Simd) {
    FeatureWriter<C, Simd> writer(rules_, state);
    for (int first = 0; first < count; first += writer.kMovesAtOnce) {
      const int last = std::min(count, first + writer.kMovesAtOnce);
      writer.write({actions + first, actions + last}, rows + first * kFeatures);
    }
  });
}

template void Engine<Small>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Medium>::action_features(const State&, const Action*, int, float*) const;
template void Engine<Large>::action_features(const State&, const Action*, int, float*) const;

}  // namespace tacta::cardgame
