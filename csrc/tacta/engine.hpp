// TACTA as an Engine: see core/engine.hpp.
#pragma once

#include <memory>
#include <variant>

#include "core/engine.hpp"
#include "tacta/ai/dotted_ports.hpp"
#include "tacta/ai/seen.hpp"
#include "tacta/position/position.hpp"
#include "tacta/rules/invariants.hpp"
#include "tacta/rules/table.hpp"
#include "tacta/text/text.hpp"

namespace tacta::cardgame {

class Profiles;

template <class C>
class Engine {
 public:
  using State = cardgame::State<C>;
  using Cell = int16_t;
  using Seen = cardgame::Seen<C>;
  static constexpr std::string_view kName = "tacta";
  static constexpr int kObservationVersion = 1;
  static constexpr int kActionFeatures = 14;
  static constexpr int kPieceColumns = 10;

  Engine(CardSet cards, Options options);

  const Rules& rules() const { return rules_; }
  const Profiles& profiles() const { return *profiles_; }
  int players() const { return rules_.options.players; }
  int team(Seat seat) const { return rules_.options.team(seat); }
  int num_actions() const { return rules_.actions.count; }
  int max_plies() const { return rules_.total_cards + (rules_.exchanges() ? players() : 0); }
  const Value& options() const { return rules_.written_options; }
  const Value& card_set() const { return rules_.cards.canonical; }
  std::shared_ptr<const Engine> without_secrets() const { return without_secrets_; }
  State initial(uint64_t seed) const;

  // engine.cpp
  Seat to_move(const State& state) const { return state.to_move; }
  SeatSet winners(const State& state) const { return leaders(rules_, state); }
  int legal_actions(const State& state, Action* actions) const;
  bool is_legal(const State& state, Action action) const;
  void apply(State& state, Action action) const;
  bool try_apply(State& state, Action action) const;
  void apply_move(State& state, Move move) const;
  Action random_action(const State& state, Policy policy, Rng& rng) const;
  Tally play_out(State& state, Policy policy, Rng& rng) const;
  TACTA_INLINE void prefetch(const State& state) const { state.prefetch(); }
  void copy(const State& from, State& to) const { to.copy_from(from); }
  void resample(State& state, Seat seat, Rng& rng) const {
    resample_hidden(rules_, state, seat, rng);
  }
  uint64_t key(const State& state) const;
  uint64_t information_key(const State& state, Seat seat) const;
  Scene scene(const State& state) const;
  CodePath code_path(const State&) const;
  std::string_view broken_invariant(const State& state) const {
    return cardgame::broken_invariant(scene(state));
  }

  // ai/pieces.cpp
  int score(const State& state, Seat seat) const { return state.visible[team(seat)]; }
  int max_pieces() const { return rules_.max_laid; }
  int pieces(const State& state, int32_t* rows) const;

  // ai/greedy.cpp
  Action greedy_action(const State& state, Rng& rng) const;

  // ai/features.cpp
  void action_features(const State& state, const Action* actions, int count, float* rows) const;

  // ai/observation.cpp
  std::vector<int> observation_shape() const;
  void observe(const State& state, Seat seat, Cell* cells, Seen& seen) const;
  void observe(const State& state, Seat seat, Cell* cells) const {
    Seen nothing;
    observe(state, seat, cells, nothing);
  }

  std::string_view reason(const State&) const { return "out_of_cards"; }
  void write_view(const State& state, Seat seat, Writer& out) const {
    cardgame::write_view(scene(state), seat, out);
  }
  std::string notation(const State& state, Move move) const {
    return write_notation(scene(state), move);
  }
  Value describe(const State& state, Move move) const { return describe_move(scene(state), move); }
  Move parse(const State& state, std::string_view text) const {
    return parse_notation(scene(state), text);
  }
  void refuse(const State& state, Action action) const { checked_action(scene(state), action); }
  void narrate_start(const State& state, Seat, List& events) const {
    tell_start(scene(state), events);
  }
  void narrate(State& state, Move move, Seat seat, List& events) const;
  Value write_position(const State& state, std::optional<Seat> viewer) const {
    return cardgame::write_position(scene(state), viewer);
  }
  State read_position(const Reader& position, uint64_t seed) const;
  Value query(const State& state, std::string_view question, const Reader& arguments) const;

 private:
  Rules rules_;
  std::shared_ptr<const Profiles> profiles_;
  std::vector<DottedPorts> dotted_ports_;  // By design.
  std::shared_ptr<const Engine> without_secrets_;
};

using AnyEngine =
    std::variant<std::shared_ptr<const Engine<Small>>, std::shared_ptr<const Engine<Medium>>,
                 std::shared_ptr<const Engine<Large>>>;

AnyEngine make_engine(const Reader& options, const Reader& card_set);
Value check_card_set(const Reader& card_set);

}  // namespace tacta::cardgame
