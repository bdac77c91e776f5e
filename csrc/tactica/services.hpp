// What the engine offers, for a state of any capacity. core/engine.hpp says what each one means.
#pragma once

#include "tactica/war.hpp"

namespace tacta::tactica {

// play.cpp
void start(const War& war);
int legal_actions(const War& war, Action* actions);
bool is_legal(const War& war, Action action);
void apply(const War& war, Action action);
Facts apply_and_record(const War& war, Action action);
Action random_action(const War& war, Policy policy, Rng& rng);
Tally play_out(const War& war, Policy policy, Rng& rng);

// greedy.cpp
Action greedy_action(const War& war, Rng& rng);

// secrets.cpp
void resample(const War& war, Seat seat, Rng& rng);
uint64_t full_key(const War& war);
uint64_t information_key(const War& war, Seat seat);
// Whether it is true of the side's cards.
bool knowledge_holds(const Rules& rules, const Side& side, const Knowledge& known);

// observation.cpp
inline constexpr int kActionFeatures = 36;
int observation_size(const Rules& rules);
void observe(const War& war, Seat seat, int8_t* cells);
void action_features(const War& war, const Action* actions, int count, float* rows);

// moves.cpp, parse.cpp and refusal.cpp
std::string notation(const War& war, Action action);
Value describe(const War& war, Action action);
Action parse(const War& war, std::string_view text);
[[noreturn]] void refuse(const War& war, Action action);

// view.cpp, events.cpp and queries.cpp
Value view(const War& war, Seat seat);
void narrate_start(const War& war, Seat seat, List& events);
void narrate(const War& war, Action action, Seat seat, List& events);
Value query(const War& scratch, std::string_view name, const Reader& arguments);

// position_write.cpp and position_read.cpp
inline constexpr int kPositionVersion = 1;
Value write_position(const War& war);
void read_position(const War& blank, const Reader& position);

}  // namespace tacta::tactica
