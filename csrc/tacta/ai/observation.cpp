// The observation, laid out as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/engine.hpp"

namespace tacta::cardgame {
namespace {

constexpr int kHeadCells = 8;
constexpr int kOuterCardCells = 3 + kFamilies;

// A seat's block ends with a cell for each design.
enum SeatCell {
  kVisible,
  kExposed,
  kUnplayed,
  kDeckSize,
  kKept,
  kAtStake,
  kOuterCards = kAtStake + kFamilies,
  kDeck = kOuterCards + 2 * kOuterCardCells
};

// A laid card's block ends with two cells for each shape.
enum CardCell { kDesign, kOwner, kSide, kX, kY, kUpX, kUpY, kFlipped, kShown, kAtRisk, kShapes };

// The signs of the direction in which a card's top points, by its rotation.
constexpr int8_t kUp[8][2] = {{0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}};

int seat_cells(const Rules& rules) { return kDeck + static_cast<int>(rules.cards.designs.size()); }
int card_cells(const Rules& rules) { return kShapes + 2 * rules.actions.shapes_per_card; }

int observation_size(const Rules& rules) {
  return kHeadCells + kFamilies + rules.options.players * seat_cells(rules) +
         (rules.max_laid - 1) * card_cells(rules);
}

template <class... Numbers>
void write(int16_t* cells, Numbers... numbers) {
  ((*cells++ = static_cast<int16_t>(numbers)), ...);
}

class Observer {
 public:
  Observer(const Rules& rules, const Progress& progress, LaidCards laid, Seat seat, int16_t* cells)
      : rules_(rules),
        progress_(progress),
        laid_(laid),
        seat_(seat),
        card_cells_(card_cells(rules)),
        tenths_per_exact_(10.0 / kUnit / rules.cards.sizes.width),
        head_(cells),
        footprints_(cells + kHeadCells) {
    const int players = rules.options.players;
    int16_t* const seats = footprints_ + kFamilies;
    for (Seat other = 0; other < players; ++other) {
      offset_[other] = other - seat + (other < seat ? players : 0);
      seats_[other] = seats + offset_[other] * seat_cells(rules);
    }
    cards_ = seats + players * seat_cells(rules);
  }

  TACTA_INLINE void write_seat(Seat other) const {
    int16_t* const block = seats_[other];
    const int kept = sees_choice(progress_, seat_, other) ? 1 + progress_.kept[other] : 3;
    write(block, progress_.visible[other], 0, progress_.unplayed[other], progress_.deck_size(other),
          progress_.kept[other] == kNotChosen ? 0 : kept);
    if (progress_.deck_size(other) == 0) return;
    for (int end : {kTop, kBottom}) {
      const Card card = progress_.outer(other, end);
      const Design& design = rules_.design(card);
      int16_t* const outer = block + kOuterCards + end * kOuterCardCells;
      write(outer, design_index(card) + 1, offset_[colour_of(card)] + 1, design.value);
      for (int family = 0; family < kFamilies; ++family) {
        outer[3 + family] = design.fit_count[family] > 0;
      }
    }
    for (Card card : progress_.deck(other)) ++block[kDeck + design_index(card)];
  }

  // In the order laid.
  TACTA_INLINE void write_card(int number) const {
    const Laid& laid = laid_[number];
    const Seat owner = colour_of(laid.card);
    const auto [up_x, up_y] = kUp[rotation_of(laid.turn)];
    write(card_block(number), design_index(laid.card) + 1, offset_[owner] + 1,
          2 * (owner == seat_) - 1, tenths(laid.centre.x), tenths(laid.centre.y), up_x, up_y,
          is_flipped(laid.turn), rules_.design(laid.card).value);
    if (laid.target == 0 || laid.target == kUnconnected) return;
    const Design& beneath = rules_.design(laid_[laid.target].card);
    card_block(laid.target)[kShown] -= beneath.dots[beneath.shape_at_port[laid.port]];
  }

  // After the seats.
  TACTA_INLINE void add_footprint(int number, int port) const {
    const int family = rules_.cards.joints.at(0, port).family;
    ++footprints_[family];
    if (number == 0) return;
    const Card card = laid_[number].card;
    const Design& design = rules_.design(card);
    const int shape = design.shape_at_port[port];
    const int16_t dots = design.dots[shape];
    int16_t* const block = card_block(number);
    int16_t* const owner = seats_[colour_of(card)];
    int16_t* const open = block + kShapes + 2 * shape;
    const auto uncounted = static_cast<int16_t>(dots - open[1]);  // A shape can have two ports.
    block[kAtRisk] += uncounted;
    owner[kExposed] += uncounted;
    owner[kAtStake + family] = std::max(owner[kAtStake + family], dots);
    write(open, 1, dots);
  }

  // After the footprints.
  void write_head() const {
    const auto [width, height] = rules_.options.table.value_or(std::array{0, 0});
    const bool live = progress_.to_move != kNobody;
    write(head_, live ? offset_[progress_.to_move] + 1 : 0, progress_.choosing,
          live && !progress_.choosing && !mover_connects(), progress_.round, laid_.size() - 1,
          progress_.left_in_round, tenths(width * kUnit), tenths(height * kUnit));
  }

 private:
  int16_t* card_block(int number) const { return cards_ + (number - 1) * card_cells_; }

  bool mover_connects() const {
    const int16_t* const top = seats_[progress_.to_move] + kOuterCards + 3;
    int ways = 0;
    for (int family = 0; family < kFamilies; ++family) {
      ways += footprints_[family] * (top[family] + top[kOuterCardCells + family]);
    }
    return ways > 0;
  }

  // Of a frame's width, to the nearest. The offset makes truncation round downwards.
  int tenths(Exact length) const {
    const int rounded = static_cast<int>(length * tenths_per_exact_ + 32768.5) - 32768;
    if (std::abs(rounded) <= 32767) [[likely]]
      return rounded;
    return rounded < 0 ? -32767 : 32767;
  }

  const Rules& rules_;
  const Progress& progress_;
  const LaidCards laid_;
  const Seat seat_;
  const int card_cells_;
  const double tenths_per_exact_;
  int offset_[kMaxSeats];  // Clockwise from the observer.
  int16_t* const head_;
  int16_t* const footprints_;
  int16_t* seats_[kMaxSeats];
  int16_t* cards_;
};

}  // namespace

template <class C>
std::vector<int> Engine<C>::observation_shape() const {
  return {observation_size(rules_)};
}

template <class C>
void Engine<C>::observe(const State& state, Seat seat, Cell* cells) const {
  const Table<C>& table = state.table;
  std::fill_n(cells, observation_size(rules_), Cell{0});
  const Observer observer(rules_, state, table.laid(), seat, cells);
  for (Seat other = 0; other < players(); ++other) observer.write_seat(other);
  for (int number = 1; number < table.count; ++number) observer.write_card(number);
  table.for_each_open(kAnyFamily, [&](int slot) {
    observer.add_footprint(table.slots[slot].card, table.slots[slot].port);
  });
  observer.write_head();
}

template std::vector<int> Engine<Small>::observation_shape() const;
template std::vector<int> Engine<Medium>::observation_shape() const;
template std::vector<int> Engine<Large>::observation_shape() const;
template void Engine<Small>::observe(const State&, Seat, Cell*) const;
template void Engine<Medium>::observe(const State&, Seat, Cell*) const;
template void Engine<Large>::observe(const State&, Seat, Cell*) const;

}  // namespace tacta::cardgame
