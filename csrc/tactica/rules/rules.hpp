// All that stays fixed during a war: the card set, the options and the tables made from them.
#pragma once

#include <optional>

#include "core/cpu.hpp"
#include "tactica/cards/card_set.hpp"

namespace tacta::tactica {

// A side's line of walls in one battle. The tables hold a set of Walls for each cell.
struct Line {
  std::array<Cell, kMaxWalls> cells{};
  Point middle;
  std::array<uint8_t, hex::Board::kMaxSize> on{}, beside{}, landmark_reach{};
  // Every hex next to a place in the line: at most 8 in it and 2 * 8 + 4 around it, so that a set
  // of them is 32 bits.
  std::vector<Cell> ring;
  std::vector<Cell> landmark_zone;
};

// The actions that mean the same in every card set.
enum : Action { kPass, kThin, kForfeit, kStay, kRetreat, kPenalties, kNumbers = kPenalties + 3 };

// The runs into which the other actions fall, in order.
enum class Block : uint8_t {
  kFixed,
  kNumber,
  kCard,
  kSeat,
  kTrain,
  kRescue,
  kUnit,
  kWall,
  kHex,
  kLowLandmark,
  kDiscard,
  kShortDraw
};

// What an action names. Seats are counted on from the mover, so 0 is its own.
struct Meaning {
  Block block;
  uint8_t seats_on;
  uint16_t index;  // A number, kind, slot, wall, cell, subset of the hand or short draw.
};

// 8 fixed, 65 numbers, 32 cards, 6 seats, 8 * 32 units, 6 * 8 walls, 2 * 441 hexes, 256 discards,
// 64 short draws.
inline constexpr int kMaxActions = 1617;

struct Rules : CardSet {
  Rules(const Reader& options, const Reader& card_set);

  int players = 2;
  int battles = kBattles;
  bool advanced = false, forfeit = true, thinning = true;
  int victory_points = 0;  // 0 without them.
  bool points_only = false;
  std::optional<Seat> first;
  Value options;
  CodePath path = CodePath::kPortable;
  int max_plies = 0;

  hex::Board board;
  std::array<int, kMaxSeats> teams{};
  std::array<SeatSet, kMaxSeats> members{};  // By team.
  std::array<SeatSet, kMaxSeats> enemies{};
  std::array<int, kBattles> edge_length{};
  std::vector<int8_t> on_board;  // By row, then column.
  std::vector<Line> lines;       // By battle, then seat.

  std::array<Cards, kCardPhases> usable{};  // The tactics cards with a use in each phase.
  uint32_t combinations = 0;                // A set of kinds.
  int cheapest_combination = kMaxHand + 1;
  bool has_markers = false;  // Whether any effect can leave one.

  // The first action of each block.
  Action card_actions = 0, seat_actions = 0, train_actions = 0, rescue_actions = 0;
  Action unit_actions = 0, wall_actions = 0, hex_actions = 0, low_actions = 0, discard_actions = 0;
  Action short_draw_actions = 0;  // + troops * hand + tactics
  std::vector<Meaning> meanings;
  std::array<uint16_t, hex::Board::kMaxSize> hex_number{};  // row * columns + column

  int num_actions() const { return static_cast<int>(meanings.size()); }
  SeatSet seats() const { return bit(players) - 1; }
  int seats_on(Seat from, Seat to) const { return to >= from ? to - from : to - from + players; }
  Seat seat_after(Seat from, int seats) const {
    return from + seats < players ? from + seats : from + seats - players;
  }
  // The set of `seats_on(from, seat)` for each seat of a set.
  uint32_t counted_on(Seat from, SeatSet set) const {
    return (set | set << players) >> from & seats();
  }
  Action hex_action(Cell cell) const { return hex_actions + hex_number[cell]; }
  // The first action for the units, or the walls, of `owner`.
  Action units_of(Seat mover, Seat owner) const {
    return unit_actions + seats_on(mover, owner) * slots;
  }
  Action walls_of(Seat mover, Seat owner) const {
    return wall_actions + seats_on(mover, owner) * walls;
  }
  bool at_most_one_team(SeatSet sides) const { return !sides || !(sides & enemies[lowest(sides)]); }
  // The places that `standing` walls take at set-up.
  Walls closed_up(int battle, int standing) const {
    const int length = edge_length[battle];
    return (bit(standing) - 1) << ((length - standing) / 2 - (length - walls) / 2);
  }

 private:
  void read_options(const Reader& given);
  void lay_out_map();
  void lay_out_actions();
  int longest_war() const;
};

}  // namespace tacta::tactica
