// What a game must provide. An Engine is immutable rules (card set, options, tables), shared by any
// number of states and threads. History, undo, saves, search and batches are written once, on top.
#pragma once

#include <algorithm>
#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/bits.hpp"
#include "core/cpu.hpp"
#include "core/random.hpp"
#include "core/types.hpp"
#include "core/values/reader.hpp"
#include "core/values/value.hpp"
#include "core/values/writer.hpp"

namespace tacta {

// What was set up.
template <class E>
concept HasSetup = requires(const E engine, Seat seat, uint64_t seed) {
  { E::kName } -> std::convertible_to<std::string_view>;
  { engine.players() } -> std::same_as<int>;
  { engine.team(seat) } -> std::same_as<int>;  // Counted from 0; the seat itself without teams.
  { engine.num_actions() } -> std::same_as<int>;
  { engine.max_plies() } -> std::same_as<int>;
  // Complete and in canonical spelling: with `card_set` they rebuild this engine.
  { engine.options() } -> std::convertible_to<const Value&>;
  { engine.card_set() } -> std::convertible_to<const Value&>;
  // The same rules without options that give away hidden cards; null if there are none.
  { engine.without_secrets() } -> std::same_as<std::shared_ptr<const E>>;
  { engine.initial(seed) } -> std::same_as<typename E::State>;
};

// The hot path. Nothing here allocates or throws. `to_move`, `legal_actions`, `play_out`,
// `resample` and the keys accept a finished game; the others that concern moves need a live one.
template <class E>
concept Plays = requires(const E engine, const typename E::State seen, typename E::State state,
                         Action action, Action* actions, Seat seat, Policy policy, Rng rng) {
  requires std::is_trivially_copyable_v<typename E::State>;
  { state.rng } -> std::same_as<Rng&>;  // All future chance.
  { engine.to_move(seen) } -> std::same_as<Seat>;
  { engine.winners(seen) } -> std::same_as<SeatSet>;
  // Writes ascending actions to a buffer of `num_actions()` and returns their count.
  { engine.legal_actions(seen, actions) } -> std::same_as<int>;
  { engine.is_legal(seen, action) } -> std::same_as<bool>;    // For 0 <= action < num_actions().
  engine.apply(state, action);                                // For a legal action.
  { engine.try_apply(state, action) } -> std::same_as<bool>;  // Both in one.
  // These two use only what the mover knows.
  { engine.random_action(seen, policy, rng) } -> std::same_as<Action>;
  { engine.greedy_action(seen, rng) } -> std::same_as<Action>;
  { engine.play_out(state, policy, rng) } -> std::same_as<Tally>;
  // Draws anew all that `seat` (or a spectator) cannot know. The result, `rng` member aside,
  // depends only on what the seat knows and on `rng`.
  engine.resample(state, seat, rng);
  { engine.key(seen) } -> std::same_as<uint64_t>;
  { engine.information_key(seen, seat) } -> std::same_as<uint64_t>;
};

// An engine may have quicker ways to do these two.
template <Plays E>
void copy_state(const E& engine, const typename E::State& from, typename E::State& to) {
  if constexpr (requires { engine.copy(from, to); }) {
    engine.copy(from, to);
  } else {
    to = from;
  }
}

template <Plays E>
TACTA_INLINE void prefetch_state(const E& engine, const typename E::State& state) {
  if constexpr (requires { engine.prefetch(state); }) {
    engine.prefetch(state);
  } else {
    prefetch_bytes(&state, std::min<int>(sizeof state, 1280));
  }
}

// What tests and debug builds ask.
template <class E>
concept ChecksItself = requires(const E engine, const typename E::State seen) {
  { engine.broken_invariant(seen) } -> std::same_as<std::string_view>;  // Empty if there is none.
  { engine.code_path(seen) } -> std::same_as<CodePath>;  // Found by taking the hot path.
};

// Arrays for learning. The calls set every cell, from what the seat or the mover may know.
template <class E>
concept Observes =
    requires(const E engine, const typename E::State seen, Seat seat, const Action* actions,
             int count, typename E::Cell* cells, typename E::Seen last, float* rows) {
      requires std::same_as<typename E::Cell, int8_t> || std::same_as<typename E::Cell, int16_t>;
      { E::kObservationVersion } -> std::convertible_to<int>;
      { engine.observation_shape() } -> std::same_as<std::vector<int>>;
      engine.observe(seen, seat, cells);
      // The same, but quicker if `cells` are as the last call with `last` left them, in any game.
      engine.observe(seen, seat, cells, last);
      { E::kActionFeatures } -> std::convertible_to<int>;
      engine.action_features(seen, actions, count, rows);  // kActionFeatures for each legal action.
    };

// What every seat can see, in numbers that are quick to read.
template <class E>
concept Counts = requires(const E engine, const typename E::State seen, Seat seat, int32_t* rows) {
  { engine.score(seen, seat) } -> std::same_as<int>;
  { E::kPieceColumns } -> std::convertible_to<int>;
  { engine.max_pieces() } -> std::same_as<int>;
  // Writes a row for each piece in play, as docs/own-search.md lays out, and returns their count.
  { engine.pieces(seen, rows) } -> std::same_as<int>;
};

// Words and trees for people and frontends. `seat` may be kNobody, a spectator.
template <class E>
concept Describes = requires(const E engine, const typename E::State seen, typename E::State state,
                             Action action, Move move, Seat seat, std::string_view text,
                             const Reader reader, List events, Writer& out, uint64_t seed) {
  { engine.reason(seen) } -> std::same_as<std::string_view>;  // Why a finished game ended.
  // The members that follow "game", "seat", "ply", "to_move" and "outcome".
  engine.write_view(seen, seat, out);
  // Saves store notation, so it stays readable in every release.
  { engine.notation(seen, move) } -> std::same_as<std::string>;
  // An object with "kind"; the caller adds "action" and "notation".
  { engine.describe(seen, move) } -> std::same_as<Value>;
  // The legal move that `text` names. Throws IllegalMoveError, with the code "bad_notation" if the
  // text names no move at all.
  { engine.parse(seen, text) } -> std::same_as<Move>;
  engine.refuse(seen, action);  // Throws the IllegalMoveError that says why `is_legal` is false.
  engine.apply_move(state, move);
  // Each appends objects with "type"; the caller adds "ply" and "index".
  engine.narrate_start(seen, seat, events);   // For a state from `initial` or `read_position`.
  engine.narrate(state, move, seat, events);  // Also applies the move.
  // A position holds the whole state but its generator, which starts again as Rng(seed).
  // For a viewer it has "?" for each secret, which `read_position` draws by the seed.
  { engine.write_position(seen, std::optional<Seat>()) } -> std::same_as<Value>;
  { engine.read_position(reader, seed) } -> std::same_as<typename E::State>;
  // A question that only this game can answer, by name, such as a combat forecast.
  { engine.query(seen, text, reader) } -> std::same_as<Value>;
};

template <class E>
concept Engine =
    HasSetup<E> && Plays<E> && ChecksItself<E> && Observes<E> && Counts<E> && Describes<E>;

// Each game's `engine.hpp` also declares, in the game's namespace:
//
//   using AnyEngine = std::variant<std::shared_ptr<const Engine<Capacity>>...>;
//   AnyEngine make_engine(const Reader& options, const Reader& card_set);
//   Value check_card_set(const Reader& card_set);  // Returns it in canonical spelling.

}  // namespace tacta
