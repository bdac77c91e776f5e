// A card set after checking: the units, tactics cards, numbers and maps that a war is played with.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/types.hpp"
#include "core/values/reader.hpp"
#include "hex/places.hpp"
#include "tactica/cards/edition.hpp"
#include "tactica/cards/effects.hpp"
#include "tactica/cards/sets.hpp"

namespace tacta::tactica {

using hex::Cell;
using hex::Point;

// Every fixed buffer rests on these limits, which `read_card_set` enforces.
inline constexpr int kMaxKinds = 32;                   // A set of kinds is 32 bits.
inline constexpr int kMaxCards = 64;                   // The bits of Cards.
inline constexpr int kMaxSlots = hex::Places::kCount;  // The bits of Units.
inline constexpr int kMaxWalls = 8;                    // A set of walls is stored in a byte.
inline constexpr int kMaxHand = 8;                     // Each subset of a hand is an action.
inline constexpr int kMaxLandmarks = 5;                // Six sides' fit the 32 bits of a set.
inline constexpr int kMaxLevels = 3;
inline constexpr int kBattles = 3;
inline constexpr int kMaxDamage = 250;  // Damage stops here, and DEF just below.
inline constexpr int kMaxRange = 63;    // The most that Places can test.

enum Back { kTroops, kTactics };
enum class Type : uint8_t { kTroop, kTactic, kCombination };

struct Stats {
  int off = 0, def = 0, range = 1, mov = 2, aura = 0;
  bool rescued_to_field = false;
  bool crown = false;
};

// What a tactics card does in one phase, or what a combination does.
struct Use {
  Effect effect = Effect::kNothing;
  Aim aim = Aim::kOwnUnit;
  bool returns = false;
  bool adjacent_only = false;
  bool by_training_alone = false;  // A guard's escort gets nothing for each defender.
  Units on = 0;                    // The slots that the card set allows it on.
  Units targets = 0;               // Those of them that its aim allows too.
  Units leaders = 0, escorts = 0;
  int off = 0, off_per_training = 0;
  int def = 0, def_per_defender = 0, def_per_training = 0;
  int mov = 0, range = 0;  // A ride's MOV, or a boost's changes.
  int turns = 1, levels = 1;

  bool exists() const { return effect != Effect::kNothing; }
};

// A weather, a summon, or else the first of its kind's uses.
struct Combination {
  Cards cost = 0;
  int range = 0, mov = 0, turns = 0;
  int sacrifices = 0, reach = 0;
  Units creatures = 0;  // Its own, and the other that the same card offers.

  bool is_weather() const { return turns > 0; }
  bool is_summon() const { return sacrifices > 0; }
};

struct Kind {
  Cards copies = 0;  // Its run of bits; none for a combination.
  Units slots = 0;   // None if it cannot be a unit.
  Type type = Type::kTroop;
  Cards cancelled_by = 0;
  Stats stats;
  std::array<Use, kCardPhases> uses;
  Combination combination;
  std::string key, name, text;

  Back back() const { return type == Type::kTroop ? kTroops : kTactics; }
};

struct Map {
  hex::Board board;
  std::array<int, kMaxSeats> teams{};
  // For each battle and seat: a full line of walls, and the length of the edge that centres it.
  std::array<std::array<std::vector<Cell>, kMaxSeats>, kBattles> lines;
  std::array<int, kBattles> edge_length{};
};

enum PointsPart {
  kLandmarkPoints,
  kTroopAtWall,
  kCrownAtWall,
  kTroopOnWall,
  kCrownOnWall,
  kCrownHeld,
  kPointsParts
};
inline constexpr std::array<std::string_view, kPointsParts> kPointsNames = {
    "landmark", "troop_at_wall", "crown_at_wall", "troop_on_wall", "crown_on_wall", "crown_held"};

struct Bonus {
  int off = 0, def = 0;
};

struct CardSet {
  Edition edition;
  int hand = 0, walls = 0, landmarks = 0;
  std::array<int, kBattles> landmark_distance{}, mustering{};
  int extra_mustering = 0, extra_per_victory = 0, movement_actions = 0;
  int climb = 0, ranged_penalty = 0, wall_def = 0, ransom = 0, turn_limit = 0;
  // A house rule: the troops that losing each early battle costs at least.
  std::array<int, kBattles - 1> deserters{};
  int quiet_turns = 0;  // A house rule: so many turns without a capture end a battle.
  int training_cards = 0, training_levels = 0;
  std::array<Bonus, kMaxLevels + 1> training{};  // By level.
  std::array<Bonus, kBattles> loser{};           // By battles lost in a row.
  std::array<Bonus, kBattles> victor{};          // A house rule: by battles won in a row.
  std::array<Bonus, 3> terrain{};                // By Level.
  std::array<int, kPointsParts> points{};

  // Troops, then tactics cards, then combinations.
  std::vector<Kind> kinds;
  int deck_kinds = 0;  // The troops and tactics cards.
  int slots = 0;
  Cards deck = 0;
  Cards firsts = 0;  // The lowest bit of each run: `heap & firsts` has a bit for each kind in it.
  std::array<Cards, 2> backs{};
  std::array<uint8_t, kMaxCards> kind_of_card{};
  std::array<uint8_t, kMaxSlots> kind_of_slot{};
  std::array<Stats, kMaxSlots> stats{};
  Units troops = 0, melee = 0, auras = 0, crown = 0;

  std::array<Map, kMaxSeats + 1> maps;  // By count of players; without cells if it has none.
  Value canonical;

  Cards with(Cards heap, int kind) const {
    const Cards run = kinds[kind].copies;
    return heap | (((heap & run) + (run & firsts)) & run);
  }
  // Unchanged if the heap has none.
  Cards without(Cards heap, int kind) const {
    const Cards held = heap & kinds[kind].copies;
    return heap ^ (held & ~(held >> 1));
  }
  Cards plus(Cards heap, Cards more) const {
    for (int card : each(more)) heap = with(heap, kind_of_card[card]);
    return heap;
  }
  Cards minus(Cards heap, Cards fewer) const {
    for (int card : each(fewer)) heap = without(heap, kind_of_card[card]);
    return heap;
  }
  // One card fewer of every kind in `kinds_affected`, a union of runs.
  Cards one_fewer_of_each(Cards heap, Cards kinds_affected) const {
    return heap ^ (heap & ~((heap & ~firsts) >> 1) & kinds_affected);
  }
  Cards cards_of(Units units) const {
    Cards heap = 0;
    for (int slot : each(units)) heap = with(heap, kind_of_slot[slot]);
    return heap;
  }
  // -1 if no card has this key.
  int find_kind(std::string_view key) const;
};

// `advanced` picks which version of each tactics card is kept; both are checked.
CardSet read_card_set(const Reader& document, bool advanced);

// The description that a card gets from its values.
std::string card_text(const CardSet& set, const Kind& kind);

}  // namespace tacta::tactica
