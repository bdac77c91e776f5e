// What a move did, as the rules record it for whoever narrates. A fact may hold secrets.
#pragma once

#include <vector>

#include "tactica/rules/state.hpp"

namespace tacta::tactica {

// One for each type of event.
enum class Event : uint8_t {
  kBattleStarted,
  kTurnStarted,
  kPhaseStarted,
  kLandmarkPlaced,
  kDrew,
  kThinned,
  kDiscarded,
  kOverflowed,
  kReturned,
  kLost,
  kSpied,
  kCountered,
  kCardCancelled,
  kCardResolved,
  kCombined,
  kWeatherEnded,
  kCardPlayed,
  kSpirePlaced,
  kUnitPlaced,
  kSummoned,
  kTrained,
  kSacrificed,
  kRouted,
  kMoved,
  kRetreated,
  kAttacked,
  kCaptured,
  kRescued,
  kSwapped,
  kWallDestroyed,
  kPenalty,
  kRansom,
  kBeaten,
  kBattleEnded,
  kWarEnded
};

struct Fact {
  Event event;
  Seat seat = kNobody;
  int slot = kNone;
  int card = kNone;
  Cards cards = 0;
  bool face_down = false;  // Of cards that are lost.
  bool deserts = false;    // Of a penalty.
  Cell cell = hex::kNoCell;
  UnitRef other = {};
  Cell other_cell = hex::kNoCell;
  int amount = 0;  // Or a level, pile or team.
  int total = 0;
  Reason reason = Reason::kDraw;
  Progress then = {};
};

using Facts = std::vector<Fact>;

void append_fact(Facts& facts, const Fact& fact, const Progress& now);

}  // namespace tacta::tactica
