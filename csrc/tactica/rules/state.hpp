// The state of a war: plain data, with no pointers. Piles have no order; a draw picks at random.
#pragma once

#include <span>

#include "tactica/cards/card_set.hpp"

namespace tacta::tactica {

enum class Phase : uint8_t {
  kSetup,
  kBarracks,
  kRecruitment,
  kMustering,
  kMovement,
  kCombat,
  kResolution,
  kOver
};
inline constexpr std::array<std::string_view, 8> kPhaseNames = {
    "setup", "barracks", "recruitment", "mustering", "movement", "combat", "resolution", "over"};

// The index of Mustering, Movement or Combat among a card's uses. Earlier phases' are below 0.
constexpr int card_phase(Phase phase) {
  return static_cast<int>(phase) - static_cast<int>(Phase::kMustering);
}

enum class Decision : uint8_t {
  kLandmark,
  kThin,
  kThinCount,
  kDraw,
  kCombine,
  kMuster,
  kMovement,
  kCombat,
  kPlace,
  kTarget,
  kCounter,
  kDestination,
  kFollow,
  kAttack,
  kEscort,
  kDiscard,
  kForfeit,
  kPenalty,
  kNothing
};
inline constexpr std::array<std::string_view, 18> kDecisionNames = {
    "landmark", "thin",   "thin_count", "draw",    "combine", "muster",
    "movement", "combat", "place",      "target",  "counter", "destination",
    "follow",   "attack", "escort",     "discard", "forfeit", "penalty"};

enum class Reason : uint8_t {
  kWalls,
  kBothCrowns,
  kCrown,
  kEmptyField,
  kVictoryPoints,
  kForfeit,
  kTurnLimit,
  kRansom,
  kMostWins,
  kDraw,
  kStalemate
};
inline constexpr std::array<std::string_view, 11> kReasonNames = {
    "walls",      "both_crowns", "crown",     "empty_field", "victory_points", "forfeit",
    "turn_limit", "ransom",      "most_wins", "draw",        "stalemate"};

enum Level { kNeutral, kHigh, kLow };
inline constexpr std::array<std::string_view, 3> kLevelNames = {"neutral", "high", "low"};

inline constexpr int kTrainingPile = 2;  // After the two Backs.
inline constexpr std::array<std::string_view, 3> kPileNames = {"troops", "tactics", "training"};

// The byte that the board keeps for each cell. It repeats what the sides and landmarks say.
namespace tile {
inline constexpr uint8_t kTeam = 0x07;  // Of the unit.
inline constexpr uint8_t kWall = 0x08;
inline constexpr int kLevelShift = 4;
inline constexpr uint8_t kLevel = 0x30;
inline constexpr uint8_t kObstacle = 0x40;  // A landmark or spire.
inline constexpr uint8_t kUnit = 0x80;
inline constexpr uint8_t kGround = kWall | kLevel;  // A step that changes it is a climb.
inline constexpr uint8_t kOutside = kObstacle | kLevel;
}  // namespace tile

struct UnitRef {
  uint8_t seat = kNone;
  uint8_t slot = kNone;

  constexpr UnitRef() = default;
  constexpr UnitRef(int its_seat, int its_slot)
      : seat(static_cast<uint8_t>(its_seat)), slot(static_cast<uint8_t>(its_slot)) {}
  constexpr bool operator==(const UnitRef&) const = default;
  constexpr bool exists() const { return slot != kNone; }
  constexpr int id() const { return 100 * seat + slot; }
};

// A tactics card that has taken effect in this turn. Or a marker: what is left on a unit by a
// combination, or by a card of an earlier turn.
struct InEffect {
  uint8_t card = kNone;
  UnitRef target;
  uint8_t phase = 0;  // Of the card's use.
  uint8_t turns = 0;  // That a marker has left, with this one.
};
inline constexpr int kMaxMarkers = 8;  // Of a side. One more ends the oldest.

struct Side {
  Cards pile = 0, hand = 0, resupply = 0, lost = 0;  // Face down.
  Cards chosen = 0;                                  // To thin or discard, once all have chosen.
  Cards shown_lost = 0;                              // The part of `lost` that everybody saw.
  Cards played = 0;                                  // Bound for RESUPPLY at Resolution.

  Units field = 0, captured = 0, routed = 0, retreated = 0;
  Units moved = 0, acted = 0, damaged = 0;  // Subsets of `field`.
  Units affected = 0;                       // The targets of any side's effects.
  hex::Places places;
  uint8_t training[kMaxSlots] = {};
  uint8_t damage[kMaxSlots] = {};
  uint8_t captor[kMaxSlots] = {};  // Of a hostage; for a damaged unit, who would be.

  uint8_t wall_damage[kMaxWalls] = {};
  uint8_t walls = 0;
  uint8_t landmarks = 0;
  uint8_t losing_streak = 0, winning_streak = 0;
  uint8_t training_pile = 0, training_resupply = 0, training_lost = 0;
  uint16_t spire_cell = hex::kNoCell;
  uint8_t spire = kNone;
  uint8_t sacrifices = 0;
  uint8_t escort = kNone;
  bool has_chosen = false;    // Public, unlike the choice.
  uint8_t chosen_troops = 0;  // To draw.
  uint8_t undrawn = 0;        // Cards that were due, and that it has chosen not to draw.
  uint8_t marker_count = 0;
  InEffect effects[kCardPhases + kMaxMarkers];  // A place for each phase, then markers by age.

  // From the card of one phase on.
  std::span<const InEffect> in_effect(int phase = 0) const {
    return {effects + phase, effects + kCardPhases + marker_count};
  }
  std::span<const InEffect> markers() const { return in_effect(kCardPhases); }
};

// What one seat can deduce about another side's face-down cards.
struct Knowledge {
  Cards hand = 0;      // Surely in the hand.
  Cards seen = 0;      // In the hand, or secretly discarded from it. Includes `hand`.
  Cards resupply = 0;  // Surely in RESUPPLY, besides `seen`.
  Cards kept = 0;      // Surely not LOST.
  // By Back: the bounds on how many of `seen` are still in the hand.
  uint8_t at_least[2] = {}, at_most[2] = {};

  bool operator==(const Knowledge&) const = default;
};

// What a decision in the middle of a chain is about. All of it is public.
struct Pending {
  Units followers = 0;           // Not yet selected.
  Units riders = 0;              // Those that let each other pass.
  uint16_t cell = hex::kNoCell;  // That the card targets.
  uint8_t card = kNone;
  UnitRef unit;  // Selected, rescuing or targeted. A card that targets a side has only the seat.
  uint8_t leader = kNone;
  uint8_t displaced = kNone;  // The follower whose hex the leader took. It rides on from there.
  uint8_t rescued = kNone;
  uint8_t landmarks = 0;
  // A chain of counters needs no stack: its parity decides, and only its last card can be answered.
  uint8_t counters = 0;
  uint8_t last_seat = kNone, last_card = kNone;
  uint8_t responders = 0;  // Not yet asked.
};

// An enemy's unit by its slot, or its wall by its place in the line.
struct Struck {
  uint8_t seat : 3 = 0;
  uint8_t index : 5 = 0;
};

// The active side's attacks, for as long as its card could yet add to one.
struct Attacks {
  Units made = 0, on_walls = 0;
  Struck targets[kMaxSlots] = {};

  void add(int slot, Seat enemy, bool wall, int index) {
    made |= bit(slot);
    on_walls = (on_walls & ~bit(slot)) | Units{wall} << slot;
    targets[slot] = {static_cast<uint8_t>(enemy), static_cast<uint8_t>(index)};
  }
};

struct Progress {
  Phase phase = Phase::kSetup;
  Decision decision = Decision::kNothing;
  int8_t to_move = kNobody;
  int8_t active = kNobody;
  uint8_t waiting = 0;  // The sides that this step has yet to reach.
  uint8_t standing = 0, in_war = 0;
  uint8_t first = 0;
  uint8_t battle = 0;  // From 0.
  uint8_t turn = 0;
  uint8_t last_capture = 0;  // Its turn, or that of a wall's fall. Kept only for `quiet_turns`.
  uint8_t actions_left = 0;
  bool tactic_used = false;
  // Kept for the active side: in Movement its units that cannot move, in Combat those with targets.
  Units locked = 0, attackers = 0;
  Units have_rescued = 0;  // The active side's, in this Movement.
  Attacks attacks;
  Pending pending;

  uint8_t weather = kNone, weather_turns = 0;
  uint8_t results[kBattles] = {kNone, kNone, kNone};  // The winning teams.
  uint8_t winner = kNone;
  Reason reason = Reason::kDraw;
  uint8_t landmark_count = 0;
  uint32_t low_landmarks = 0;
  uint16_t landmarks[kMaxSeats * kMaxLandmarks] = {};
};

template <int Seats, int Cells>
struct Capacity {
  static constexpr int kSeats = Seats;
  static constexpr int kCells = Cells;
};
using Small = Capacity<2, 320>;  // Boards up to 15 x 13.
using Large = Capacity<kMaxSeats, hex::Board::kMaxSize>;

template <class Size>
struct State {
  Rng rng;
  Progress now;
  Side sides[Size::kSeats];
  Knowledge knowledge[Size::kSeats * Size::kSeats];
  uint8_t tiles[Size::kCells] = {};
};
static_assert(sizeof(State<Small>) <= 1344);

}  // namespace tacta::tactica
