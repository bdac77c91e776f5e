// Which dots on the table can still be covered, and by whom. It reads the outermost cards and each
// deck's contents, which a search has guessed where they are secret, but never the order of the
// inner cards.
#pragma once

#include "tacta/rules/play.hpp"

namespace tacta::cardgame {

using Families = uint8_t;  // A bit for each.
using Prizes = uint64_t;   // A bit for each of a survey's prizes.

// What the evaluation asks of a design, worked out once.
struct Profile {
  struct Shape {
    int index;
    int dots;
    PortSet ports;
    Families families;  // Of its ports.
  };

  Families covers = 0;
  uint64_t fits = 0;  // A byte for each family: 1 if it covers that one. So a deck's are a sum.
  int squared_dots = 0;
  std::vector<Shape> dotted;  // The largest first.
  // By the families of the open footprints: the dots of the largest shape that could be the one to
  // cover, which keeps them safe.
  std::array<uint8_t, 1 << kFamilies> dockable{};
  std::array<float, 8> dots_by_family{};  // Each shape's, shared among the families that cover it.
};

class Profiles {
 public:
  explicit Profiles(const Rules& rules);
  const Profile& operator[](Card card) const { return profiles_[design_index(card)]; }

 private:
  std::vector<Profile> profiles_;
};

// An exposed shape that has dots.
struct Prize {
  uint8_t colour;
  uint8_t dots;
  Families families;  // Of its open footprints.
  uint8_t footprints;
  uint16_t slots[2];  // Of its first and its last.
};

template <class C>
struct Survey {
  // A table with more is rare, and the rest are then overlooked.
  static constexpr int kMaxPrizes = 64;

  TACTA_INLINE Survey(const Rules& rules, const Profiles& profiles, const State<C>& state) {
    survey_decks(rules.options, profiles, state);
    survey_table(rules, state.table);
  }

  int prize_count = 0;
  Prize prizes[kMaxPrizes];
  uint8_t prize_in[C::kSlots];  // For the slots in `dotted`.
  uint64_t dotted[C::kWords];
  Families open = 0;  // Of all open footprints.

  // By colour: what the other teams' cards cover.
  Families threat[kMaxSeats]{};
  Families risk[kMaxSeats]{};
  uint64_t rival_inner_fits[kMaxSeats];
  uint64_t rival_outer_fits[kMaxSeats];

 private:
  TACTA_INLINE void survey_decks(const Options& options, const Profiles& profiles,
                                 const Progress& progress) {
    uint64_t outer[kMaxSeats]{}, inner[kMaxSeats]{};
    uint64_t all_outer = 0, all_inner = 0;
    for (Seat seat = 0; seat < options.players; ++seat) {
      const std::span<const Card> deck = progress.deck(seat);
      if (deck.empty()) continue;
      const uint64_t its_outer =
          profiles[deck.front()].fits + (deck.size() > 1 ? profiles[deck.back()].fits : 0);
      uint64_t its_inner = 0;
      for (size_t index = 1; index + 1 < deck.size(); ++index)
        its_inner += profiles[deck[index]].fits;
      outer[options.team(seat)] += its_outer;
      inner[options.team(seat)] += its_inner;
      all_outer += its_outer;
      all_inner += its_inner;
    }
    for (int team = 0; team < options.teams; ++team) {
      threat[team] = families_in(rival_outer_fits[team] = all_outer - outer[team]);
      risk[team] = families_in(rival_inner_fits[team] = all_inner - inner[team]);
    }
  }

  TACTA_INLINE static Families families_in(uint64_t fits) {
    Families found = 0;
    for (int family = 0; family < kFamilies; ++family) {
      found |= ((fits >> 8 * family & 0xff) != 0) << family;
    }
    return found;
  }

  TACTA_INLINE void survey_table(const Rules& rules, const Table<C>& table) {
    // A shape's prize plus one, by card and shape.
    uint8_t numbers[C::kCards * kMaxShapes];
    std::fill_n(numbers, table.count * kMaxShapes, 0);
    for (int word = 0; word < table.words; ++word) {
      for (int family = 0; family < kFamilies; ++family) {
        open |= (table.open[word][family] != 0) << family;
      }
      dotted[word] = dotted_footprints(rules, table, word);
      for (uint64_t left = dotted[word]; left;) {
        const auto slot = static_cast<uint16_t>(word * 64 + pop_lowest(left));
        const auto [number, port] = table.slots[slot];
        const Card card = table.cards[number].card;
        const Design& design = rules.design(card);
        const int shape = design.shape_at_port[port];
        uint8_t& known = numbers[number * kMaxShapes + shape];
        if (!known) {
          if (prize_count == kMaxPrizes) {
            dotted[word] ^= uint64_t{1} << slot % 64;
            continue;
          }
          prizes[prize_count] = {
              static_cast<uint8_t>(colour_of(card)), design.dots[shape], 0, 0, {slot, slot}};
          known = static_cast<uint8_t>(++prize_count);
        }
        Prize& prize = prizes[known - 1];
        prize.families |= 1 << rules.cards.joints.at(0, port).family;
        ++prize.footprints;
        prize.slots[1] = slot;
        prize_in[slot] = known - 1;
      }
    }
  }

  TACTA_INLINE static uint64_t dotted_footprints(const Rules& rules, const Table<C>& table,
                                                 int word) {
    uint64_t found = 0;
    for (uint64_t left = table.open[word][kAnyFamily]; left;) {
      const int bit = pop_lowest(left);
      const auto [number, port] = table.slots[word * 64 + bit];
      found |= uint64_t{rules.design(table.cards[number].card).dotted_ports >> port & 1} << bit;
    }
    return found;
  }
};

}  // namespace tacta::cardgame
