// The observation, laid out as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/scene.hpp"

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

template <class... Numbers>
void write(int16_t* cells, Numbers... numbers) {
  ((*cells++ = static_cast<int16_t>(numbers)), ...);
}

class Observer {
 public:
  Observer(const Scene& scene, Seat seat, int16_t* cells)
      : scene_(scene),
        rules_(scene.rules),
        progress_(scene.progress),
        seat_(seat),
        tenths_per_exact_(10.0 / kUnit / rules_.cards.sizes.width),
        head_(cells) {
    int16_t* const seats = cells + kHeadCells + kFamilies;
    for (Seat other = 0; other < scene.players(); ++other) {
      offset_[other] = other - seat + (other < seat ? scene.players() : 0);
      seats_[other] = seats + offset_[other] * seat_cells(rules_);
    }
    cards_ = seats + scene.players() * seat_cells(rules_);
  }

  void write_head() const {
    const auto [width, height] = rules_.options.table.value_or(std::array{0, 0});
    const bool live = progress_.to_move != kNobody;
    write(head_, live ? offset_[progress_.to_move] + 1 : 0, progress_.choosing,
          live && !progress_.choosing && !scene_.connects, progress_.round, scene_.cards.size() - 1,
          progress_.left_in_round, tenths(width * kUnit), tenths(height * kUnit));
    for (uint64_t ports = scene_.open[0]; ports;)
      ++head_[kHeadCells + family_at(pop_lowest(ports))];
  }

  void write_seat(Seat other) const {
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

  // Also adds to the head and to its owner's block, which must be written first.
  void write_card(int number) const {
    const Laid& laid = scene_.cards[number];
    const Design& design = rules_.design(laid.card);
    const Seat owner = colour_of(laid.card);
    int16_t* const block = cards_ + (number - 1) * card_cells(rules_);
    int shown = design.value;
    for (uint64_t covered = laid.covered; covered;) shown -= design.dots[pop_lowest(covered)];
    int at_risk = 0;
    for (uint64_t ports = scene_.open[number]; ports;) {
      const int port = pop_lowest(ports);
      const int shape = design.shape_at_port[port];
      const int16_t dots = design.dots[shape];
      int16_t* const open = block + kShapes + 2 * shape;
      at_risk += open[0] ? 0 : dots;  // A shape can have two ports.
      write(open, 1, dots);
      ++head_[kHeadCells + family_at(port)];
      int16_t& at_stake = seats_[owner][kAtStake + family_at(port)];
      at_stake = std::max(at_stake, dots);
    }
    seats_[owner][kExposed] += static_cast<int16_t>(at_risk);
    const auto [up_x, up_y] = kUp[rotation_of(laid.turn)];
    write(block, design_index(laid.card) + 1, offset_[owner] + 1, owner == seat_ ? 1 : -1,
          tenths(laid.centre.x), tenths(laid.centre.y), up_x, up_y, is_flipped(laid.turn), shown,
          at_risk);
  }

 private:
  int family_at(int port) const { return rules_.cards.joints.at(0, port).family; }

  // Of a frame's width, to the nearest. The offset makes truncation round downwards.
  int tenths(Exact length) const {
    const int rounded = static_cast<int>(length * tenths_per_exact_ + 32768.5) - 32768;
    return std::clamp(rounded, -32767, 32767);
  }

  const Scene& scene_;
  const Rules& rules_;
  const Progress& progress_;
  const Seat seat_;
  const double tenths_per_exact_;
  int offset_[kMaxSeats];  // Clockwise from the observer.
  int16_t* const head_;
  int16_t* seats_[kMaxSeats];
  int16_t* cards_;
};

}  // namespace

int observation_size(const Rules& rules) {
  return kHeadCells + kFamilies + rules.options.players * seat_cells(rules) +
         (rules.max_laid - 1) * card_cells(rules);
}

void write_observation(const Scene& scene, Seat seat, int16_t* cells) {
  std::fill_n(cells, observation_size(scene.rules), int16_t{0});
  const Observer observer(scene, seat, cells);
  observer.write_head();
  for (Seat other = 0; other < scene.players(); ++other) observer.write_seat(other);
  for (int number = 1; number < std::ssize(scene.cards); ++number) observer.write_card(number);
}

}  // namespace tacta::cardgame
