// TACTICA as an Engine. Only the size of the state depends on the capacity.
#pragma once

#include <memory>
#include <variant>

#include "tactica/ai/observation.hpp"
#include "tactica/ai/pieces.hpp"
#include "tactica/ai/policies.hpp"
#include "tactica/position/position.hpp"
#include "tactica/rules/invariants.hpp"
#include "tactica/rules/play.hpp"
#include "tactica/rules/secrets/secrets.hpp"
#include "tactica/text/text.hpp"

namespace tacta::tactica {

template <class Size>
class Engine {
 public:
  using State = tactica::State<Size>;
  using Cell = int8_t;
  using Seen = tactica::Seen;
  static constexpr std::string_view kName = "tactica";
  static constexpr int kObservationVersion = 1;
  static constexpr int kActionFeatures = tactica::kActionFeatures;
  static constexpr int kPieceColumns = tactica::kPieceColumns;

  static bool holds(const Rules& rules) {
    return rules.players <= Size::kSeats && rules.board.size() <= Size::kCells;
  }
  explicit Engine(Rules rules) : rules_(std::move(rules)) {}

  const Rules& rules() const { return rules_; }
  WarView war(const State& state) const { return {rules_, state}; }
  War war(State& state) const { return {rules_, state}; }

  int players() const { return rules_.players; }
  int team(Seat seat) const { return rules_.teams[seat]; }
  int num_actions() const { return rules_.num_actions(); }
  int max_plies() const { return rules_.max_plies; }
  const Value& options() const { return rules_.options; }
  const Value& card_set() const { return rules_.canonical; }
  std::shared_ptr<const Engine> without_secrets() const { return nullptr; }
  State initial(uint64_t seed) const {
    State state = blank(seed);
    start(war(state));
    return state;
  }

  Seat to_move(const State& state) const { return state.now.to_move; }
  SeatSet winners(const State& state) const {
    return state.now.winner == kNone ? 0 : rules_.members[state.now.winner];
  }
  int legal_actions(const State& state, Action* actions) const {
    return tactica::legal_actions(war(state), actions);
  }
  bool is_legal(const State& state, Action action) const {
    return tactica::is_legal(war(state), action);
  }
  void apply(State& state, Action action) const { tactica::apply(war(state), action); }
  bool try_apply(State& state, Action action) const {
    return tactica::try_apply(war(state), action);
  }
  Action random_action(const State& state, Policy policy, Rng& rng) const {
    return tactica::random_action(war(state), policy, rng);
  }
  Action greedy_action(const State& state, Rng& rng) const {
    return tactica::greedy_action(war(state), rng);
  }
  Tally play_out(State& state, Policy policy, Rng& rng) const {
    return tactica::play_out(war(state), policy, rng);
  }
  void resample(State& state, Seat seat, Rng& rng) const {
    tactica::resample(war(state), seat, rng);
  }
  std::string_view broken_invariant(const State& state) const {
    return tactica::broken_invariant(war(state));
  }
  CodePath code_path(const State& state) const { return tactica::code_path(war(state)); }
  uint64_t key(const State& state) const { return full_key(war(state)); }
  uint64_t information_key(const State& state, Seat seat) const {
    return tactica::information_key(war(state), seat);
  }

  std::vector<int> observation_shape() const { return {observation_size(rules_)}; }
  void observe(const State& state, Seat seat, Cell* cells) const {
    tactica::observe(war(state), seat, cells, nullptr);
  }
  void observe(const State& state, Seat seat, Cell* cells, Seen& seen) const {
    tactica::observe(war(state), seat, cells, &seen);
  }
  void action_features(const State& state, const Action* actions, int count, float* rows) const {
    tactica::action_features(war(state), actions, count, rows);
  }

  int score(const State& state, Seat seat) const { return count_hostages(war(state), seat); }
  int max_pieces() const { return rules_.players * rules_.slots; }
  int pieces(const State& state, int32_t* rows) const { return write_pieces(war(state), rows); }

  std::string_view reason(const State& state) const {
    return kReasonNames[static_cast<int>(state.now.reason)];
  }
  void write_view(const State& state, Seat seat, Writer& out) const {
    tactica::write_view(war(state), seat, out);
  }
  std::string notation(const State& state, Move move) const {
    return tactica::notation(war(state), move.action);
  }
  Value describe(const State& state, Move move) const {
    return tactica::describe(war(state), move.action);
  }
  Move parse(const State& state, std::string_view text) const {
    return {tactica::parse(war(state), text)};
  }
  [[noreturn]] void refuse(const State& state, Action action) const {
    tactica::refuse(war(state), action);
  }
  void apply_move(State& state, Move move) const { apply(state, move.action); }
  void narrate_start(const State& state, Seat seat, List& events) const {
    tactica::narrate_start(war(state), seat, events);
  }
  void narrate(State& state, Move move, Seat seat, List& events) const {
    tactica::narrate(war(state), move.action, seat, events);
  }
  Value write_position(const State& state, std::optional<Seat> viewer) const {
    return tactica::write_position(war(state), viewer);
  }
  State read_position(const Reader& position, uint64_t seed) const {
    State state = blank(seed);
    tactica::read_position(war(state), position);
    return state;
  }
  Value query(const State& state, std::string_view name, const Reader& arguments) const {
    State copy = state;
    Scratch scratch{war(copy), [&] { copy = state; }};
    return tactica::query(scratch, name, arguments);
  }

 private:
  static State blank(uint64_t seed) {
    State state;
    state.rng = Rng(seed);
    return state;
  }

  Rules rules_;
};

using AnyEngine =
    std::variant<std::shared_ptr<const Engine<Small>>, std::shared_ptr<const Engine<Large>>>;

AnyEngine make_engine(const Reader& options, const Reader& card_set);
Value check_card_set(const Reader& card_set);

}  // namespace tacta::tactica
