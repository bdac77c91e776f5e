// What a seat may do, and how a match ends.
#include "game/match/match.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace tacta {
namespace {

constexpr int kMaxNameCharacters = 40;
constexpr int kStandInLevel = 5;
// In TACTICA these draw no card and show none of another side's.
const Reader::Names kHarmless = {"landmark", "muster", "place", "train",
                                 "select",   "move",   "stay",  "attack"};

constexpr SeatSet only(Seat seat) { return SeatSet{1} << seat; }

bool is_whole_character(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

std::string Match::read_name(const Reader& name) {
  if (name.absent()) return {};
  const std::string* const given = name.value().get_if<std::string>();
  const std::string text(given ? trimmed(*given) : name.text(0));
  if (std::ranges::count_if(text, is_whole_character) > kMaxNameCharacters)
    name.fail("expected at most " + std::to_string(kMaxNameCharacters) + " characters");
  return text;
}

std::string Match::shortened_name(std::string_view text) {
  int characters = 0;
  const auto end = std::ranges::find_if(text, [&](char byte) {
    return is_whole_character(byte) && ++characters > kMaxNameCharacters;
  });
  return std::string(trimmed({text.begin(), end}));
}

SeatSet Match::people() const {
  SeatSet seats = 0;
  for (Seat seat = 0; seat < std::ssize(players_); ++seat)
    seats |= players_[seat].is_person ? only(seat) : 0;
  return seats;
}

SeatSet Match::resigned() const {
  SeatSet seats = 0;
  for (Seat seat : resigned_) seats |= only(seat);
  return seats;
}

// A seat that has resigned never wins. Where that leaves no winner, or only one team that still
// could be, the best placed of the rest win.
Value Match::outcome() const {
  const Position& now = game_.position();
  const SeatSet gone = resigned(), won = now.is_over() ? now.winners() : 0;
  if (!gone || (won && !(won & gone))) return game_.outcome();
  if (won & ~gone) return outcome_of(won & ~gone, now.players(), now.reason());

  const Value standings = game_.ask("standings");
  SeatSet teams = 0, best_teams = 0, winners = 0;
  int64_t best = INT64_MIN;
  for (Seat seat = 0; seat < now.players(); ++seat) {
    const Value& standing = standings.list()[seat];
    if (gone & only(seat) || standing.is_null()) continue;
    teams |= only(now.team(seat));
    if (standing.integer() > best) best = standing.integer(), best_teams = 0;
    if (standing.integer() == best) best_teams |= only(now.team(seat));
  }
  if (!now.is_over() && std::popcount(teams) > 1) return {};
  // A draw stands, unless it was only with seats that had resigned.
  if (now.is_over() && !won && std::popcount(best_teams) != 1) return game_.outcome();
  for (Seat seat = 0; seat < now.players(); ++seat)
    winners |= best_teams & only(now.team(seat)) ? only(seat) : 0;
  return outcome_of(winners & ~gone, now.players(), "resigned");
}

std::optional<BotSeat> Match::bot_at(Seat seat) const {
  return resigned() & only(seat) && to_move() != kNobody ? BotSeat{.level = kStandInLevel}
                                                         : players_[seat].bot;
}

std::optional<BotSeat> Match::bot_to_move() const {
  const Seat mover = to_move();
  return mover == kNobody ? std::nullopt : bot_at(mover);
}

void Match::require_ply(const Reader& ply) const {
  if (!ply.absent() && ply.long_integer(INT64_MIN, INT64_MAX) != game_.ply())
    throw MatchError("stale_ply", "the game is at ply " + std::to_string(game_.ply()));
}

void Match::require_live() const {
  if (to_move() == kNobody) throw MatchError("game_over", "the game is over");
}

void Match::require_turn(Seat seat, const Reader& ply) const {
  require_ply(ply);
  require_live();
  if (seat != to_move()) {
    throw MatchError("not_your_turn", "seat " + std::to_string(to_move()) +
                                          " is to move, not seat " + std::to_string(seat));
  }
  if (bot_to_move()) throw MatchError("not_your_turn", "a bot plays this seat");
}

void Match::require_end(std::string_view what) const {
  if (to_move() == kNobody) return;
  throw MatchError("game_not_over",
                   std::string(what) + " holds secrets, so it waits for the game's end");
}

bool Match::holds_secrets_from(Seat seat) const {
  return people() & ~(seat == kNobody ? 0 : only(seat));
}

bool Match::has_begun(Seat seat) const {
  if (!game_.was_dealt()) return true;
  for (int ply = 0; ply < game_.ply(); ++ply) {
    if (game_.at(ply).position().to_move() == seat) return true;
  }
  return false;
}

void Match::play(const Reader& request) {
  const Reader action = request["action"], move = request["move"], order = request["order"];
  if (action.absent() + move.absent() + order.absent() != 2)
    request.fail("give one of action, move and order");
  if (!action.absent()) return game_.play(action.long_integer(INT64_MIN, INT64_MAX));
  const Reader& given = order.absent() ? move : order;
  const std::string* const text = given.value().get_if<std::string>();
  const std::string notation = text ? *text : given.text(0);
  if (order.absent()) return game_.play(notation);
  if (!game_.has_orders()) throw MatchError("wrong_game", "only TACTICA has orders");
  game_.play_order(notation);
}

void Match::set_name(Seat seat, const Reader& name) {
  players_[seat].name = read_name(name);
  ++revision_;
}

void Match::hand_over(Seat seat, std::optional<BotSeat> bot) {
  if (resigned() & only(seat)) throw MatchError("not_allowed", "this seat has resigned");
  players_[seat].is_person |= !bot;
  players_[seat].bot = std::move(bot);
  ++revision_;
}

void Match::resign(Seat seat) {
  if (resigned() & only(seat)) return;
  resigned_.push_back(seat);
  if (players_[seat].is_person) players_[seat].bot.reset();
  ++revision_;
}

void Match::note_error(Seat seat, const Reader& error) {
  if (error.absent()) return;
  Value tags = game_.tags();
  tags.set("error " + std::to_string(seat), error.text(kMaxTagBytes));
  game_.set_tags(error.reading(tags));
}

// The ply since which only the mover has acted, in one phase, and has been shown nothing.
int Match::harmless_from() const {
  if (!game_.has_orders() || game_.position().is_over()) return game_.ply();
  const Value phase = game_.ask("stage").at("phase");
  // Before a redraw lie the cards that were shown.
  const List redraws = game_.redraws();
  const int first = redraws.empty() ? 0 : static_cast<int>(redraws.back().at("ply").integer());
  for (Game then = game_; then.ply() > first;) {
    const Move last = then.last_move();
    then.undo();
    const bool is_harmless = then.position().to_move() == game_.position().to_move() &&
                             then.ask("stage").at("phase") == phase &&
                             find_name(kHarmless, then.describe(last).at("kind").text());
    if (!is_harmless) return then.ply() + 1;
  }
  return first;
}

std::optional<int> Match::take_back_from(Seat seat) const {
  if (!takebacks_ || seat == kNobody || players_[seat].bot || resigned() & only(seat)) return {};
  if (people() == only(seat) && (to_move() != kNobody || resigned_.empty())) return 0;
  return seat == to_move() ? std::optional(harmless_from()) : std::nullopt;
}

// The game's seed fixes all luck, and the count of take-backs makes it new after each.
uint64_t Match::secret_seed() const {
  return Hasher().add(game_.seed(), game_.ply(), taken_back_).value();
}

void Match::take_back(Seat seat, int64_t to) {
  const std::optional<int> least = take_back_from(seat);
  if (!least) require_live();
  if (!least || to < *least || to >= game_.ply() || game_.at(to).position().to_move() != seat)
    throw MatchError("not_allowed", "this seat cannot go back to that ply");
  Game then = game_.at(to);
  if (to < harmless_from()) {
    if (then.redraws().size() == kMaxRedraws)
      throw MatchError("not_allowed", "a game has at most 10,000 such take-backs");
    then.redraw(seat, secret_seed());
  }
  game_ = std::move(then);
  ++taken_back_;
  ++revision_;
}

}  // namespace tacta
