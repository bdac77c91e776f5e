// A game with seats: who sits where, names, bots, resigning and taking back. It has no clock,
// tokens or storage. A call that throws changes nothing. Copies are cheap and independent.
#pragma once

#include <functional>

#include "game/game.hpp"
#include "game/limits.hpp"
#include "game/match/bot_seat.hpp"

namespace tacta {

// What a match needs of the program that holds it.
struct Host {
  BuiltinCards builtins;
  std::function<Value(std::string_view)> parse_json;
  double max_think_seconds = kMaxSeconds;
  std::vector<std::string> named_bots{};  // Kinds of custom bot that it can bring.
  // The notation of a move, for the request "choose". Without it, Search chooses.
  std::function<std::string(const Game&, std::optional<double> seconds)> choose{};
};

class Match {
 public:
  // records.cpp. `seed` serves if the options have none.
  static Match create(const Reader& request, const Host& host, uint64_t seed, Interrupt& interrupt);
  // Exactly the match of a save, of its text or of a code. `seats` replaces the record's own.
  static Match open(const Reader& record, const Reader& seats, const Host& host,
                    Interrupt& interrupt);
  Value record(Interrupt& interrupt) const;
  std::string code(const Host& host, Interrupt& interrupt) const;
  // A record's key "match".
  Value seats() const;

  // match.cpp. Where it is given, `ply` must be the game's.
  const Game& game() const { return game_; }
  int revision() const { return revision_; }
  Value outcome() const;
  Seat to_move() const { return outcome().is_null() ? game_.position().to_move() : kNobody; }
  std::optional<BotSeat> bot_to_move() const;
  void require_ply(const Reader& ply) const;
  void require_live() const;
  // Call it before looking at a move: a rule's message can tell of the mover's hand.
  void require_turn(Seat seat, const Reader& ply) const;
  void require_end(std::string_view what) const;
  bool holds_secrets_from(Seat seat) const;
  // Whether the seat may know anything that others do not.
  bool has_begun(Seat seat) const;
  // For the seat to move: one of "action", "move" and "order".
  void play(const Reader& request);
  void set_name(Seat seat, const Reader& name);
  void hand_over(Seat seat, std::optional<BotSeat> bot);
  void resign(Seat seat);
  // Keeps in the record why a seat's bot failed.
  void note_error(Seat seat, const Reader& error);
  // Counts a change that only the host knows of, such as a new token.
  int touch() { return ++revision_; }
  std::optional<int> take_back_from(Seat seat) const;
  void take_back(Seat seat, int64_t to);

  // state.cpp
  int read_ply(const Reader& ply) const;  // By default, the latest.
  Game game_at(const Reader& ply) const { return game_.at(read_ply(ply)); }
  Value state(Seat seat, const Reader& ply, bool with_advice) const;
  Value public_options() const;

  // thinking.cpp. A thought has a bot's "move", and the "seconds" for which to hold it back.
  Value think(Interrupt& interrupt) const;
  void play_thought(const Reader& thought);
  // Bots move, each in its time, until the host or a person must.
  void advance(Interrupt& interrupt);
  Value hint(double seconds, Interrupt& interrupt) const;
  Value review(Interrupt& interrupt) const;

 private:
  struct Player {
    std::string name;
    std::optional<BotSeat> bot;
    bool is_person = false;  // Even while a bot plays for them.
  };

  explicit Match(Game game) : game_(std::move(game)), players_(game_.position().players()) {}

  static std::string shortened_name(std::string_view tag);
  static std::string read_name(const Reader& name);
  void read_seats(const Reader& seats);
  void read_players(const Reader& bots, const Reader& names, const Host* host);
  Game tagged_game() const;
  SeatSet people() const;
  SeatSet resigned() const;
  // A resigned seat has one while the others play on.
  std::optional<BotSeat> bot_at(Seat seat) const;
  int harmless_from() const;
  uint64_t secret_seed() const;
  double pace(const BotSeat& bot) const;

  Game game_;
  std::vector<Player> players_;
  std::vector<Seat> resigned_;  // In the order that they did.
  bool takebacks_ = false;
  int taken_back_ = 0;
  int revision_ = 0;  // It counts every change but a move.
  // What its creator may know that the others do not.
  bool invite_ = false, seed_given_ = false, card_set_given_ = false;
};

}  // namespace tacta
