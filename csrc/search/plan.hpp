// What a search is asked, and what it answers.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace tacta::search {

inline constexpr double kDefaultSeconds = 0.1;
inline constexpr int kDefaultMemoryMb = 256;
inline constexpr size_t kMegabyte = size_t{1} << 20;

// What a search of TACTICA plays for: the war, or as many of its battles as it can win.
enum class Goal { kWar, kBattles };
inline constexpr std::string_view kGoalNames[] = {"war", "battles"};

// A legal move, or several that the mover makes in a row.
struct Study {
  std::vector<Move> moves;
  std::string notation;  // Of several.
};

// Zero is no budget. With both budgets the first to run out ends the search, and with neither it
// takes kDefaultSeconds.
struct Plan {
  double seconds = 0;
  int64_t iterations = 0;  // Of all threads together.
  int threads = 1;
  Goal goal = Goal::kWar;
  uint64_t seed = 0;
  size_t memory = kDefaultMemoryMb * kMegabyte;  // Bytes for the trees of all threads together.
  // If not 0, it plays as an opponent for people, and this sets the budget and `blur`.
  int level = 0;
  float blur = 0;  // The root's moves may seem better than the guide says, by up to this much.
  // Each is tried as often as the best move, and at least once whatever the budget.
  std::vector<Study> studied{};

  // In a search, a study that is no one listed move goes by the complement of its index.
  std::vector<Action> studied_actions() const {
    std::vector<Action> actions;
    for (const auto& [moves, notation] : studied) {
      const bool is_listed = moves.size() == 1 && moves[0].action != kUnlisted;
      actions.push_back(is_listed ? moves[0].action : ~static_cast<Action>(actions.size()));
    }
    return actions;
  }
  int64_t most_iterations() const { return iterations ? iterations : INT64_MAX; }
  double most_seconds() const {
    if (seconds > 0) return seconds;
    return iterations ? std::numeric_limits<double>::infinity() : kDefaultSeconds;
  }
};

inline std::vector<Move> moves_named(Action action, const std::vector<Study>& studied) {
  return action < 0 ? studied[~action].moves : std::vector{Move{action}};
}

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

struct RankedMove {
  Action action;
  int64_t visits;
  double value;                    // The mover's expected return, from -1 to 1.
  std::optional<double> margin{};  // Its expected lead, if the guide keeps a score.
  Action next = kUnlisted;         // The most tried move after it, where no chance comes between.
};

// A move of the expected line, as `seat` plays it in a guess at the hidden cards.
struct Step {
  Seat seat;
  Action action;
};

struct Analysis {
  std::vector<RankedMove> moves;  // Those that were tried, best first: at least one.
  // Legal in turn from the position after `resample(to_move(), line_seed)`.
  std::vector<Step> line;
  uint64_t line_seed = 0;
  std::vector<Study> studied;  // These two are the plan's.
  Goal goal = Goal::kWar;
  int64_t iterations = 0;
  double seconds = 0;
  size_t memory = 0;  // Bytes that the trees took.
};

}  // namespace tacta::search
