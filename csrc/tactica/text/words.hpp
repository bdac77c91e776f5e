// Moves as people name them, and the pieces that views, events, queries and positions share.
#pragma once

#include "core/values/writer.hpp"
#include "tactica/rules/war.hpp"

namespace tacta::tactica {

enum class Verb {
  kPass,
  kLandmark,
  kThin,
  kLose,
  kDraw,
  kCombine,
  kSacrifice,
  kMuster,
  kPlace,
  kTrain,
  kPlay,
  kTarget,
  kCounter,
  kSelect,
  kMove,
  kStay,
  kRetreat,
  kRescue,
  kAttack,
  kEscort,
  kDiscard,
  kForfeit,
  kPenalty
};
inline constexpr std::array<std::string_view, 23> kVerbNames = {
    "pass",    "landmark", "thin",   "lose",   "draw",    "combine", "sacrifice", "muster",
    "place",   "train",    "play",   "target", "counter", "select",  "move",      "stay",
    "retreat", "rescue",   "attack", "escort", "discard", "forfeit", "penalty"};

// What a legal action does in one state.
struct Named {
  Verb verb = Verb::kPass;
  int card = kNone;
  UnitRef unit = {};
  Cell cell = hex::kNoCell;
  UnitRef target = {};  // A side or a wall has only the seat.
  int number = 0;       // A count, level or pile.
  int tactics = 0;      // Of a draw, whose number is its troops.
  Cards cards = 0;
};
Named name_move(const WarView& war, Action action);
std::string move_label(const WarView& war, const Named& move);
// Whether the decision ever takes such a move.
bool answers(Decision decision, Verb verb);
// Whether it takes a unit's selection, which such a move then follows.
bool follows_select(Decision decision, Verb verb);
// "Sun must ...": what is being asked, from public facts.
std::string prompt(const WarView& war);
// Throws the error for a draw or a thinning of a number that is not allowed.
[[noreturn]] void refuse_count(const WarView& war);

template <class Enum, size_t N>
std::string_view name_of(const std::array<std::string_view, N>& names, Enum value) {
  return names[static_cast<size_t>(value)];
}
template <size_t N>
Reader::Names as_names(const std::array<std::string_view, N>& names) {
  return {names.begin(), names.end()};
}

std::string_view event_name(Event event);
std::string side_name(Seat seat);
// "Foot at f3"
std::string unit_name(const WarView& war, UnitRef unit);
// "Foot, Foot and Spy"
std::string card_names(const Rules& rules, Cards cards);
// "1 troop"
std::string counted(int number, const std::string& noun);

// Each is null for what is absent.
Value hex_value(const Rules& rules, Cell cell);
Value card_value(const Rules& rules, int kind);
Value unit_value(UnitRef unit);
Value byte_value(int seat_or_team);

Value cards_value(const Rules& rules, Cards cards);
Value seats_value(SeatSet seats);
// The counts by back of `cards`, with the faces of `shown`.
Value zone_value(const Rules& rules, Cards cards, Cards shown);
Value landmarks_value(const WarView& war);
// The same as members of a table.
void put_hex(Writer& out, const Rules& rules, Cell cell);
void put_cards(Writer& out, Writer::Key key, const Rules& rules, Cards cards);
void put_zone(Writer& out, Writer::Key key, const Rules& rules, Cards cards, Cards shown);
void put_landmarks(Writer& out, const WarView& war);

Value weather_value(const WarView& war);
Value results_value(const Progress& now);
// A side's secret move that has yet to take effect.
Value chosen_value(const WarView& war, Seat seat);
// The cheapest way to a hex of `reach`, from its start.
Value path_value(const WarView& war, const Reach& reach, int window_index);
int cost_to(const Reach& reach, int window_index);
int cheapest_exit(const Reach& reach);

// A name such as "f5", or a row and a column.
bool names_hex(const Reader& field);
Cell read_hex(const Rules& rules, const Reader& hex);
// A unit on the field, by its id or its hex.
UnitRef read_unit(const WarView& war, const Reader& field);

// Where a unit is supposed to stand: a hex, or where it is if `at` is absent.
struct Stance {
  UnitRef unit;
  Reader at;
};
// Moves them all at once, whatever their reach.
void suppose(War& war, const std::vector<Stance>& stances);

// The result does not exist if there is no such unit on the field.
UnitRef unit_with_id(const WarView& war, int64_t id);
UnitRef unit_at(const WarView& war, Cell cell);
// The seat and the place in its line; kNobody if there is no wall.
std::pair<Seat, int> wall_at(const WarView& war, Cell cell);

}  // namespace tacta::tactica
