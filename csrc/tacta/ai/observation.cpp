// The observation, laid out as docs/tacta-observations.md says. A change needs a new version.
#include <cstring>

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
void put(int16_t* cells, Numbers... numbers) {
  ((*cells++ = static_cast<int16_t>(numbers)), ...);
}

TACTA_INLINE Identity identity_of(const Laid& laid) {
  return {laid.turn, laid.card, laid.target, laid.port};
}

template <class C>
class Observer {
 public:
  TACTA_INLINE Observer(const Rules& rules, const State<C>& state, Seat seat, int16_t* cells,
                        Seen<C>& seen)
      : rules_(rules),
        progress_(state),
        table_(state.table),
        seen_(seen),
        seat_(seat),
        card_cells_(card_cells(rules)),
        tenths_per_exact_(10.0 / kUnit / rules.cards.sizes.width),
        head_(cells),
        footprints_(cells + kHeadCells) {
    const int players = rules.options.players;
    int16_t* const seats = footprints_ + kFamilies;
    for (Seat other = 0; other < players; ++other) {
      const int offset = other - seat + (other < seat ? players : 0);
      // A colour's owner is the first of its partners, from the observer on.
      if (offset < rules.options.teams) {
        owners_[rules.options.team(other)] = {static_cast<int16_t>(offset + 1),
                                              static_cast<int16_t>(offset ? -1 : 1)};
      }
      seats_[other] = seats + offset * seat_cells(rules);
    }
    cards_ = seats + players * seat_cells(rules);
  }

  TACTA_INLINE void write() const {
    const int same = update_old_cards();
    if (2 * same <= seen_.cards) {
      begin_afresh();
    } else if (same < seen_.cards) {
      forget_cards_from(same);
    }
    const int old_cards = std::exchange(seen_.cards, table_.count);
    for (int number = old_cards; number < table_.count; ++number) write_card(number);
    for (int word = 0; word < std::max(seen_.words, table_.words); ++word) update_footprints(word);
    seen_.words = table_.words;
    for (Seat other = 0; other < rules_.options.players; ++other) write_seat(other);
    write_head();
  }

 private:
  struct Owner {
    int16_t seat, side;
  };

  // Returns how many cards the table has in common with the one that was seen.
  TACTA_INLINE int update_old_cards() const {
    const int count = std::min(seen_.cards, table_.count);
    int number = count > 0;
    for (; number < count; ++number) {
      const Laid& laid = table_.cards[number];
      if (std::bit_cast<uint32_t>(identity_of(laid)) !=
          std::bit_cast<uint32_t>(seen_.laid[number].identity))
        break;
      std::memcpy(card_block(number) + kOwner, &owners_[colour_of(laid.card)], sizeof(Owner));
    }
    return number;
  }

  // A search's next position differs in its last few cards.
  TACTA_INLINE void forget_cards_from(int first) const {
    for (int word = 0; word < seen_.words; ++word) {
      const auto* const slots = seen_.slots + word * 64;
      uint64_t gone = 0;
      for (uint64_t left = seen_.open[word]; left;) {
        const int bit = pop_lowest(left);
        gone |= uint64_t{slots[bit].card >= first} << bit;
      }
      seen_.open[word] ^= gone;
      while (gone) change<-1>(slots[pop_lowest(gone)]);
    }
    for (int number = first; number < seen_.cards; ++number)
      show_beneath(seen_.laid[number].identity, 1);
    std::fill(card_block(first), card_block(seen_.cards), 0);
    seen_.cards = first;
  }

  TACTA_INLINE void begin_afresh() const {
    std::fill(cards_, card_block(seen_.cards > 0 ? seen_.cards : rules_.max_laid), 0);
    std::fill_n(seen_.stakes, rules_.options.players, Stakes{});
    seen_.cards = 1;
    seen_.words = 0;
  }

  TACTA_INLINE void write_card(int number) const {
    const Laid& laid = table_.cards[number];
    const auto [owner, side] = owners_[colour_of(laid.card)];
    const auto [up_x, up_y] = kUp[rotation_of(laid.turn)];
    put(card_block(number), design_index(laid.card) + 1, owner, side, tenths(laid.centre.x),
        tenths(laid.centre.y), up_x, up_y, is_flipped(laid.turn), rules_.design(laid.card).value);
    Identity identity = identity_of(laid);
    // An identity does not say where an unconnected card lies, so that one matches no other.
    if (laid.target == kUnconnected) identity.turn = kTurns;
    seen_.laid[number] = {identity, 0};
    show_beneath(identity, -1);
  }

  TACTA_INLINE void show_beneath(Identity laid, int sign) const {
    if (laid.target == 0 || laid.target == kUnconnected) return;
    const Design& beneath = rules_.design(seen_.laid[laid.target].identity.card);
    card_block(laid.target)[kShown] += sign * beneath.dots[beneath.shape_at_port[laid.port]];
  }

  TACTA_INLINE void update_footprints(int word) const {
    const auto* const slots = table_.slots + word * 64;
    auto* const old_slots = seen_.slots + word * 64;
    const uint64_t open = table_.open[word][kAnyFamily];
    uint64_t kept = 0;
    if (word < seen_.words) {
      using namespace vectors;
      const auto same = [&](int bit) {
        return if_equal(load(slots + bit), load(old_slots + bit), vectors::spread(1));
      };
      for (int bit = 0; bit < 64; bit += 16) {
        kept |= uint64_t{bits_above(same(bit), same(bit + 8), 0)} << bit;
      }
      kept &= open & seen_.open[word];
      for (uint64_t left = seen_.open[word] ^ kept; left;) change<-1>(old_slots[pop_lowest(left)]);
    }
    for (uint64_t left = open ^ kept; left;) change<1>(slots[pop_lowest(left)]);
    std::copy_n(slots, 64, old_slots);
    seen_.open[word] = open;
  }

  // Opens a footprint with 1, and closes it with -1.
  template <int Sign>
  TACTA_INLINE void change(typename Table<C>::Slot slot) const {
    const auto [number, port] = slot;
    if (number == 0) return;
    const Card card = seen_.laid[number].identity.card;
    const Design& design = rules_.design(card);
    const Joint& joint = rules_.cards.joints.at(0, port);
    const int shape = design.shape_at_port[port];
    const int dots = design.dots[shape];
    const PortSet others = seen_.laid[number].open & ~(PortSet{1} << port);
    seen_.laid[number].open ^= PortSet{1} << port;
    // A shape can have two ports.
    const int by_other = (others & rules_.cards.joints.ports_of(joint.place)) != 0;
    const int is_open = Sign > 0 || by_other;
    const int gained = Sign * dots * !by_other;
    int16_t* const block = card_block(number);
    put(block + kShapes + 2 * shape, is_open, is_open * dots);
    block[kAtRisk] += gained;
    Stakes& stakes = seen_.stakes[colour_of(card)];
    stakes.exposed += gained;
    uint64_t& counts = stakes.footprints[joint.family];
    counts += Sign * (uint64_t{1} << Stakes::kBits * dots >> Stakes::kBits);
    stakes.most[joint.family] =
        static_cast<int16_t>((std::bit_width(2 * counts + 1) + Stakes::kBits - 2) / Stakes::kBits);
  }

  TACTA_INLINE void write_seat(Seat other) const {
    int16_t* const block = seats_[other];
    const int kept = sees_choice(progress_, seat_, other) ? 1 + progress_.kept[other] : 3;
    const int colour = rules_.options.team(other);
    const Stakes& stakes = seen_.stakes[colour];
    put(block, progress_.visible[colour], stakes.exposed, progress_.unplayed[colour],
        progress_.deck_size(other), progress_.kept[other] == kNotChosen ? 0 : kept);
    std::copy_n(stakes.most, kFamilies, block + kAtStake);
    std::fill(block + kOuterCards, block + seat_cells(rules_), 0);
    if (progress_.deck_size(other) == 0) return;
    for (int end : {kTop, kBottom}) {
      const Card card = progress_.outer(other, end);
      const Design& design = rules_.design(card);
      int16_t* const outer = block + kOuterCards + end * kOuterCardCells;
      put(outer, design_index(card) + 1, owners_[colour_of(card)].seat, design.value);
      std::memcpy(outer + 3, design.covers, sizeof design.covers);
    }
    for (Card card : progress_.deck(other)) ++block[kDeck + design_index(card)];
    if (!rules_.splits_colours()) return;
    const Seat partner = other == colour ? other + rules_.options.teams : colour;
    for (Card card : progress_.deck(partner)) ++block[kDeck + design_index(card)];
  }

  // After the seats.
  TACTA_INLINE void write_head() const {
    for (int family = 0; family < kFamilies; ++family) {
      footprints_[family] = static_cast<int16_t>(std::popcount(table_.open[0][family]));
    }
    for (int word = 1; word < table_.words; ++word) {
      for (int family = 0; family < kFamilies; ++family) {
        footprints_[family] += std::popcount(table_.open[word][family]);
      }
    }
    const auto [width, height] = rules_.options.table.value_or(std::array{0, 0});
    const bool live = progress_.to_move != kNobody;
    const int mover =
        progress_.to_move - seat_ + (progress_.to_move < seat_ ? rules_.options.players : 0);
    put(head_, live ? mover + 1 : 0, progress_.choosing,
        live && !progress_.choosing && !mover_connects(), progress_.round, table_.count - 1,
        progress_.left_in_round, width ? tenths(width * kUnit) : 0,
        height ? tenths(height * kUnit) : 0);
  }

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
  const Table<C>& table_;
  Seen<C>& seen_;
  const Seat seat_;
  const int card_cells_;
  const double tenths_per_exact_;
  Owner owners_[kMaxSeats];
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
void Engine<C>::observe(const State& state, Seat seat, Cell* cells, Seen& seen) const {
  with_vectors(rules_.path, [&](auto) { Observer<C>(rules_, state, seat, cells, seen).write(); });
}

template std::vector<int> Engine<Small>::observation_shape() const;
template std::vector<int> Engine<Medium>::observation_shape() const;
template std::vector<int> Engine<Large>::observation_shape() const;
template void Engine<Small>::observe(const State&, Seat, Cell*, Seen&) const;
template void Engine<Medium>::observe(const State&, Seat, Cell*, Seen&) const;
template void Engine<Large>::observe(const State&, Seat, Cell*, Seen&) const;

}  // namespace tacta::cardgame
