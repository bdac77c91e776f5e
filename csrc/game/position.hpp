// One state of either game, with its rules and without a history: the Engine concept of
// core/engine.hpp behind virtual calls. Each method means, and assumes, what it does there.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cpu.hpp"
#include "core/random.hpp"
#include "core/types.hpp"
#include "core/values/reader.hpp"
#include "core/values/writer.hpp"

namespace tacta {

class Position {
 public:
  // The start of a game. The card set says which game it is.
  static std::unique_ptr<Position> start(const Reader& options, const Reader& card_set,
                                         uint64_t seed);

  virtual ~Position() = default;
  virtual std::unique_ptr<Position> clone() const = 0;
  // Positions of one kind have the same C++ type, whatever their options.
  virtual int kind() const = 0;
  virtual void assign(const Position& same_kind) = 0;

  virtual std::string_view name() const = 0;
  virtual int players() const = 0;
  virtual int team(Seat seat) const = 0;
  virtual int num_actions() const = 0;
  virtual int max_plies() const = 0;
  virtual const Value& options() const = 0;
  virtual const Value& card_set() const = 0;
  virtual size_t state_bytes() const = 0;
  virtual void restart(uint64_t seed) = 0;
  virtual void reseed(uint64_t seed) = 0;  // Draws future chance anew, and nothing else.

  virtual Seat to_move() const = 0;
  virtual SeatSet winners() const = 0;
  virtual int legal_actions(Action* actions) const = 0;
  // These two take any integer, and a finished game.
  virtual bool is_legal(int64_t action) const = 0;
  virtual bool try_apply(int64_t action) = 0;
  virtual void apply(Move move) = 0;
  virtual Action random_action(Policy policy, Rng& rng) const = 0;
  virtual Action greedy_action(Rng& rng) const = 0;
  // Also draws future chance anew, and returns the seed that it now comes from.
  virtual uint64_t resample(Seat seat, uint64_t seed) = 0;
  virtual uint64_t key() const = 0;
  virtual uint64_t information_key(Seat seat) const = 0;

  virtual std::string_view broken_invariant() const = 0;
  virtual CodePath code_path() const = 0;

  virtual int observation_version() const = 0;
  virtual std::vector<int> observation_shape() const = 0;
  virtual int cell_bytes() const = 0;
  virtual void observe(Seat seat, void* cells) const = 0;
  virtual int action_feature_count() const = 0;
  virtual void action_features(std::span<const Action> actions, float* rows) const = 0;

  virtual int score(Seat seat) const = 0;
  virtual int piece_columns() const = 0;
  virtual int max_pieces() const = 0;
  virtual int pieces(int32_t* rows) const = 0;

  virtual std::string_view reason() const = 0;
  virtual void write_view(Seat seat, Writer& out) const = 0;
  virtual std::string notation(Move move) const = 0;
  virtual Value describe(Move move) const = 0;
  virtual Move parse(std::string_view text) const = 0;
  virtual void refuse(Action action) const = 0;
  virtual void narrate_start(Seat seat, List& events) const = 0;
  virtual void narrate(Move move, Seat seat, List& events) = 0;
  virtual Value write(std::optional<Seat> viewer) const = 0;
  virtual void read(const Reader& position, uint64_t seed) = 0;
  virtual Value query(std::string_view question, const Reader& arguments) const = 0;

  Value write() const { return write(std::nullopt); }
  bool is_over() const { return to_move() == kNobody; }
  // The legal actions, in a buffer that this thread's next call overwrites.
  std::span<const Action> listed_actions() const;
};

// The seats of each.
List teams_of(const Position& position);

// The game that it names, in canonical spelling.
std::string_view game_named(const Reader& name);

// A whole card set of either game, checked and in canonical spelling.
Value check_card_set(const Reader& card_set);

}  // namespace tacta
