// The observation, laid out as docs/tacta-observations.md says. A change needs a new version.
#include "tacta/appraise.hpp"
#include "tacta/scene.hpp"

namespace tacta::cardgame {
namespace {

constexpr int kHeadCells = 8;
constexpr int kOuterCardCells = 3 + kFamilies;
constexpr int kLaidCardCells = 10;

enum SeatCell { kVisible, kExposed, kUnplayed, kDeckSize, kKept, kOuterCards };

int seat_cells(const Rules& rules) {
  return kOuterCards + 2 * kOuterCardCells + static_cast<int>(rules.cards.designs.size());
}

int16_t cell(int number) { return static_cast<int16_t>(std::clamp(number, -32767, 32767)); }

}  // namespace

int observation_size(const Rules& rules) {
  return kHeadCells + kFamilies + rules.options.players * seat_cells(rules) +
         (rules.max_laid - 1) * kLaidCardCells;
}

void write_observation(const Scene& scene, Seat seat, int16_t* cells) {
  const Rules& rules = scene.rules;
  const Progress& progress = scene.progress;
  const int players = scene.players();
  const auto from_seat = [&](Seat other) { return other - seat + (other < seat ? players : 0); };
  const auto write = [](int16_t* at, auto... numbers) { ((*at++ = cell(numbers)), ...); };
  std::fill_n(cells, observation_size(rules), int16_t{0});
  int16_t* const footprints = cells + kHeadCells;
  int16_t* const seats = footprints + kFamilies;
  const int per_seat = seat_cells(rules);

  const auto [width, height] = rules.options.table.value_or(std::array{0, 0});
  const bool live = progress.to_move != kNobody;
  write(cells, live ? from_seat(progress.to_move) + 1 : 0, progress.choosing,
        live && !progress.choosing && !scene.connects, progress.round,
        static_cast<int>(scene.cards.size()) - 1, progress.left_in_round, width, height);

  for (Seat other = 0; other < players; ++other) {
    int16_t* const row = seats + from_seat(other) * per_seat;
    const int kept = progress.kept[other];
    write(row, progress.visible[other], 0, progress.unplayed[other], progress.deck_size(other),
          kept == kNotChosen                   ? 0
          : sees_choice(progress, seat, other) ? 1 + kept
                                               : 3);
    if (progress.deck_size(other) == 0) continue;
    for (int end : {kTop, kBottom}) {
      const Card card = progress.outer(other, end);
      const Design& design = rules.design(card);
      int16_t* const outer = row + kOuterCards + end * kOuterCardCells;
      write(outer, design_index(card) + 1, from_seat(colour_of(card)) + 1, design.value);
      std::copy_n(design.fit_count.begin(), kFamilies, outer + 3);
    }
    for (Card card : progress.deck(other))
      ++row[kOuterCards + 2 * kOuterCardCells + design_index(card)];
  }

  int16_t* row = seats + players * per_seat;
  for (int number = 0; number < std::ssize(scene.cards); ++number) {
    const Laid& laid = scene.cards[number];
    const Design& design = rules.design(laid.card);
    int open_shapes = 0;
    for (uint64_t ports = scene.open[number]; ports;) {
      const int port = pop_lowest(ports);
      ++footprints[rules.cards.joints.at(0, port).family];
      open_shapes |= 1 << design.shape_at_port[port];
    }
    if (number == 0) continue;
    int visible = 0;
    int exposed = 0;
    for (int shape = 0; shape < kMaxShapes; ++shape) {
      visible += design.dots[shape] * (~laid.covered >> shape & 1);
      exposed += design.dots[shape] * (open_shapes >> shape & 1);
    }
    const int owner = from_seat(colour_of(laid.card));
    seats[owner * per_seat + kExposed] += static_cast<int16_t>(exposed);
    write(row, design_index(laid.card) + 1, owner + 1, nearest_units(laid.centre.x),
          nearest_units(laid.centre.y), rotation_of(laid.turn), is_flipped(laid.turn), visible,
          exposed, static_cast<int>(laid.covered), open_shapes);
    row += kLaidCardCells;
  }
}

}  // namespace tacta::cardgame
