// The table of what a tactics card can do. No switch over Effect has a default, so the compiler
// names every place that a new one needs.
#pragma once

#include <cstdint>
#include <string_view>

namespace tacta::tactica {

enum class Effect : uint8_t { kNothing, kRide, kDisengage, kBoost, kGuard, kRout, kSpy, kDeploy };

// The kinds of target.
enum class Aim : uint8_t {
  kOwnUnit,
  kRider,  // An own unit that is not locked, before any movement action.
  kLockedUnit,
  kEnemyTroop,
  kEnemySide,
  kWallHex  // A free hex next to an own wall.
};

constexpr bool names_unit(Aim aim) { return aim != Aim::kEnemySide && aim != Aim::kWallHex; }
constexpr bool is_hostile(Aim aim) { return aim == Aim::kEnemyTroop || aim == Aim::kEnemySide; }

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
};

constexpr EffectSpec spec_of(Effect effect) {
  switch (effect) {
    case Effect::kRide:
      return {"ride", kInMovement, Aim::kRider, "returns on mov"};
    case Effect::kDisengage:
      return {"disengage", kInMovement, Aim::kLockedUnit, "returns on"};
    case Effect::kBoost:
      return {"boost", kInAnyPhase, Aim::kOwnUnit,
              "returns on off off_per_training adjacent_only def"};
    case Effect::kGuard:
      return {"guard", kInCombat, Aim::kOwnUnit,
              "returns on def_per_defender leader escort def_per_training"};
    case Effect::kRout:
      return {"rout", kInCombat, Aim::kEnemyTroop, "returns on"};
    case Effect::kSpy:
      return {"spy", kInAnyPhase, Aim::kEnemySide, "returns"};
    case Effect::kDeploy:
      return {"deploy", kInMustering, Aim::kWallHex, ""};
    case Effect::kNothing:
      break;
  }
  return {};
}

}  // namespace tacta::tactica
