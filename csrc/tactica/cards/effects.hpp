// The table of what a tactics card can do. No switch over Effect has a default, so the compiler
// names every place that a new one needs.
#pragma once

#include <cstdint>
#include <string_view>

namespace tacta::tactica {

enum class Effect : uint8_t {
  kNothing,
  kRide,
  kDisengage,
  kBoost,
  kGuard,
  kRout,
  kSpy,
  kDeploy,
  kPromote,
  kSubvert
};

// The kinds of target.
enum class Aim : uint8_t {
  kOwnUnit,
  kRider,  // An own unit that is not locked, before any movement action.
  kLockedUnit,
  kTrainee,  // An own unit that a training card could raise.
  kEnemyUnit,
  kEnemyTroop,
  kEnemySide,
  kWallHex  // A free hex next to an own wall.
};

constexpr bool names_unit(Aim aim) { return aim != Aim::kEnemySide && aim != Aim::kWallHex; }
constexpr bool is_hostile(Aim aim) {
  return aim == Aim::kEnemyUnit || aim == Aim::kEnemyTroop || aim == Aim::kEnemySide;
}

// The phases in which a tactics card can be played, and sets of them.
enum CardPhase : int { kMusteringCard, kMovementCard, kCombatCard, kCardPhases };
enum : int {
  kInMustering = 1 << kMusteringCard,
  kInMovement = 1 << kMovementCard,
  kInCombat = 1 << kCombatCard,
  kInAnyPhase = kInMustering | kInMovement | kInCombat
};

struct EffectSpec {
  std::string_view name = {};  // Empty for kNothing, and after the last effect.
  int phases = 0;
  Aim aim = Aim::kOwnUnit;
  std::string_view keys = {};  // The settings that a card set may give it.
  bool lasts = false;          // Whether it must be remembered, once it has taken effect.
};

constexpr EffectSpec spec_of(Effect effect) {
  switch (effect) {
    case Effect::kRide:
      return {"ride", kInMovement, Aim::kRider, "returns side on mov", true};
    case Effect::kDisengage:
      return {"disengage", kInMovement, Aim::kLockedUnit, "returns side on", true};
    case Effect::kBoost:
      return {"boost", kInAnyPhase, Aim::kOwnUnit,
              "returns side on off off_per_training adjacent_only def mov range turns", true};
    case Effect::kGuard:
      return {"guard", kInCombat, Aim::kOwnUnit,
              "returns side on def_per_defender leader escort def_per_training", true};
    case Effect::kRout:
      return {"rout", kInCombat, Aim::kEnemyTroop, "returns side on", true};
    case Effect::kSpy:
      return {"spy", kInAnyPhase, Aim::kEnemySide, "returns"};
    case Effect::kDeploy:
      return {"deploy", kInMustering, Aim::kWallHex, ""};
    case Effect::kPromote:
      return {"promote", kInAnyPhase, Aim::kTrainee, "returns side on levels"};
    case Effect::kSubvert:  // Later in a turn, its target could have tokens.
      return {"subvert", kInMustering, Aim::kEnemyTroop, "returns side on"};
    case Effect::kNothing:
      break;
  }
  return {};
}

}  // namespace tacta::tactica
