// A search's small cost for time. Every side pays it alike, since a cost that one side gained would
// teach the loser to hide. Without stalemates there is none: waiting is then often the way to win.
#pragma once

#include "tactica/rules/play.hpp"

namespace tacta::tactica {

// Of a turn in which nobody attacks, where a win is 1 and a loss -1.
inline constexpr float kIdleTurnCost = 0.015f;

// Plays a move, and returns the idle turns that it ends. A forfeit counts as waiting for the
// stalemate twice over. So does a battle with no capture, unless it wins the war. Else giving up,
// or agreeing to a draw, would be the way to save time.
inline int apply_counting_idle_turns(War war, Action action) {
  if (!war.rules.quiet_turns) {
    apply(war, action);
    return 0;
  }
  const Progress& now = war.now;
  const int turn = now.turn, battle = now.battle;
  const bool is_unfought = now.last_capture == 0;
  bool is_idle = turn > 0 && now.phase <= Phase::kCombat && now.decision != Decision::kAttack;
  for (Seat seat : each(now.standing)) is_idle &= !war.sides[seat].acted;
  apply(war, action);
  const bool is_undecided = now.battle != battle || (now.to_move == kNobody && now.winner == kNone);
  if (action == kForfeit || (is_unfought && is_undecided)) return 2 * war.rules.quiet_turns;
  return is_idle && (now.phase > Phase::kCombat || now.turn != turn);
}

}  // namespace tacta::tactica
