// A game of either kind, with its history. Every argument is checked, and a call that throws
// changes nothing. Copies are independent, and may be used from different threads.
#pragma once

#include <memory>
#include <string_view>

#include "core/threads/interrupt.hpp"
#include "game/chapter.hpp"
#include "game/documents/card_sets.hpp"
#include "game/position.hpp"

namespace tacta {

class Game {
 public:
  // A point in a game's history. It is far smaller than the position, which it can make again.
  class Moment {
   public:
    explicit Moment(const Game& game) : last_(game.last_), run_(game.run_) {}

    bool is_now(const Game& game) const { return last_ == game.last_ && run_ == game.run_; }
    std::unique_ptr<Position> position() const;

   private:
    std::shared_ptr<const Chapter> last_;
    MoveRun run_;
  };

  Game(const Reader& options, const Reader& card_set, uint64_t seed);
  // Starts from a position that was written down.
  Game(const Reader& options, const Reader& card_set, const Reader& position, uint64_t seed);
  static Game load(const Value& save, Interrupt& interrupt = uninterrupted);
  // `match`, if given, gets the seats that a match's code has.
  static Game from_code(std::string_view code, const BuiltinCards& builtins,
                        Interrupt& interrupt = uninterrupted, Value* match = nullptr);

  Game(const Game& other)
      : now_(other.now_->clone()), last_(other.last_), run_(other.run_), tags_(other.tags_) {}
  Game(Game&&) noexcept = default;
  Game& operator=(Game&&) noexcept = default;

  const Position& position() const { return *now_; }
  int ply() const { return last_->ply + run_.size(); }
  uint64_t seed() const { return last_->seed; }
  // How its history starts.
  bool was_dealt() const { return origin()->kind == Chapter::Kind::kDealt; }
  bool was_resampled() const { return origin()->kind == Chapter::Kind::kResampled; }
  // The history must have one.
  Move last_move() const;
  // One of the game's own questions.
  Value ask(std::string_view question, const Value& arguments = {}) const;

  // The legal move with this action or notation. Throws IllegalMoveError.
  Move find_move(int64_t action) const;
  Move find_move(std::string_view notation) const;
  // The same, or else the moves of the order with this notation.
  std::vector<Move> find_moves(std::string_view notation) const;
  void play(int64_t action);
  void play(std::string_view move_or_order);
  void play(Move legal_move);
  void undo();
  // Takes back every move after `ply`. Throws OptionError if the history does not reach there.
  void rewind(int64_t ply);
  Game at(int64_t ply) const;

  // TACTICA's whole actions. Each has the "moves" that it is made of.
  bool has_orders() const { return now_->name() == "tactica"; }
  Value legal_orders() const;
  Value find_order(std::string_view notation) const;
  void play_order(std::string_view notation);

  // Text by name, which copies, saves and codes keep. A rematch or a resampled game has none.
  Value tags() const { return tags_ ? *tags_ : Object(); }
  void set_tags(const Reader& tags);

  Game rematch(uint64_t seed) const;
  Game resample(Seat seat, uint64_t seed) const;
  // Draws anew all that `seat` cannot know, and keeps the history. Saves replay it from `seed`.
  void redraw(Seat seat, uint64_t seed);
  // The "ply", "seat" and "seed" of each of those in the history.
  List redraws() const;
  // The same position, hidden cards included, with future chance from `seed`.
  Game reseeded(uint64_t seed) const;

  Value view(Seat seat) const;
  void write_view(Seat seat, Writer& out) const;
  Value outcome() const;
  Value describe(Move legal_move) const;
  List legal_moves() const;
  // An interrupt's check must not change this game.
  List history(Interrupt& interrupt = uninterrupted) const;
  List events(Seat seat, int since, Interrupt& interrupt = uninterrupted) const;
  // Those from the seat's last move on, or all if it has made none.
  List news_for(Seat seat) const;
  Value save(Interrupt& interrupt = uninterrupted) const;
  std::string code(const BuiltinCards& builtins, Interrupt& interrupt = uninterrupted,
                   Value match = {}) const;

 private:
  static constexpr std::string_view kSaveFormat = "tacta-save";
  using Chapters = std::vector<const Chapter*>;

  Game(std::unique_ptr<Position> position, Chapter::Kind kind, uint64_t seed);
  Game(std::unique_ptr<Position> position, std::shared_ptr<const Chapter> last)
      : now_(std::move(position)), last_(std::move(last)) {}

  static Game load(const Reader& save, Interrupt& interrupt);
  // It goes on from here at `guess`, which looks the same to `seat`.
  Game continued_at(std::unique_ptr<Position> guess, Seat seat, uint64_t chance) const;
  std::shared_ptr<const Chapter> origin() const;
  // Makes those of a save's `redraws` that are at this ply, and leaves the later ones.
  void redraw_due(std::span<const Reader>& redraws);
  static std::vector<Reader> redraws_in(const Reader& save);
  void close_full_run();
  void play_all(const std::vector<Move>& moves);
  // From where the history starts to the last chapter.
  Chapters undoable_chapters() const;
  // The moves that follow the position of chapters[index].
  const MoveRun& run_after(const Chapters& chapters, size_t index) const {
    return index + 1 < chapters.size() ? chapters[index + 1]->moves : run_;
  }
  // `tell(position, move)` for each move of the history.
  List map_history(Value (*tell)(const Position&, Move), Interrupt& interrupt) const;

  std::unique_ptr<Position> now_;
  std::shared_ptr<const Chapter> last_;
  MoveRun run_;
  std::shared_ptr<const Value> tags_;  // Null if there are none.
};

// The digits of a seed, since JSON's numbers lose 64-bit integers.
uint64_t read_seed(const Reader& digits);

// "winners", "reason" and "returns".
Value outcome_of(SeatSet winners, int players, std::string_view reason);

// All that there is to say about a legal move.
Value describe_in(const Position& position, Move move);

}  // namespace tacta
