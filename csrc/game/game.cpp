// Playing, undoing and resampling.
#include "game/game.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>

#include "core/errors.hpp"
#include "game/checks.hpp"

namespace tacta {

using Kind = Chapter::Kind;

namespace {

std::unique_ptr<Position> arranged(std::unique_ptr<Position> start, const Reader& position,
                                   uint64_t seed) {
  start->read(position, seed);
  return start;
}

void check_in_debug_build([[maybe_unused]] const Position& position) {
#ifndef NDEBUG
  if (const std::string broken(position.broken_invariant()); !broken.empty()) {
    std::fprintf(stderr, "tacta: broken invariant: %s\n", broken.c_str());
    std::abort();
  }
#endif
}

void check_notation(const Position& position, std::string_view notation) {
  constexpr size_t kMaxBytes = 1000;
  require_live(position);
  if (notation.size() > kMaxBytes) {
    throw IllegalMoveError("bad_notation",
                           "a move's notation has at most " + std::to_string(kMaxBytes) + " bytes");
  }
}

Value ask_about_orders(const Position& position, const char* question, const Value& arguments) {
  if (position.name() != "tactica") throw OptionError("game: only TACTICA has orders");
  return position.query(question, Reader(arguments, Reader::Source::kArguments));
}

std::vector<Move> moves_of(const Value& order) {
  std::vector<Move> moves;
  for (const Value& move : order.at("moves").list())
    moves.push_back({static_cast<Action>(move.at("action").integer())});
  return moves;
}

}  // namespace

std::unique_ptr<Position> Game::Moment::position() const {
  std::unique_ptr<Position> then = last_->position->clone();
  for (Move move : run_) then->apply(move);
  return then;
}

Game::Game(std::unique_ptr<Position> position, Kind kind, uint64_t seed)
    : now_(std::move(position)), last_(std::make_shared<Chapter>(kind, *now_, 0, seed)) {
  check_in_debug_build(*now_);
}

Game::Game(const Reader& options, const Reader& card_set, uint64_t seed)
    : Game(Position::start(options, card_set, seed), Kind::kDealt, seed) {}

Game::Game(const Reader& options, const Reader& card_set, const Reader& position, uint64_t seed)
    : Game(arranged(Position::start(options, card_set, seed), position, seed), Kind::kArranged,
           seed) {}

Move Game::find_move(int64_t action) const {
  if (!now_->is_legal(action)) refuse_action(*now_, action);
  return {static_cast<Action>(action)};
}

Move Game::find_move(std::string_view notation) const {
  check_notation(*now_, notation);
  return now_->parse(notation);
}

std::vector<Move> Game::find_moves(std::string_view notation) const {
  try {
    return {find_move(notation)};
  } catch (const IllegalMoveError&) {
    if (!has_orders()) throw;
  }
  return moves_of(find_order(notation));
}

// It runs before a move, so that running out of memory leaves the game as it was.
void Game::close_full_run() {
  if (!run_.full()) return;
  auto checkpoint = std::make_shared<Chapter>(Kind::kCheckpoint, *now_, ply(), seed());
  checkpoint->follow(std::move(last_), std::exchange(run_, {}));
  last_ = std::move(checkpoint);
}

void Game::play(int64_t action) {
  close_full_run();
  // Where the action is refused, find_move throws the reason.
  run_.push(now_->try_apply(action) ? Move{static_cast<Action>(action)} : find_move(action));
  check_in_debug_build(*now_);
}

void Game::play(std::string_view move_or_order) { play_all(find_moves(move_or_order)); }

void Game::play_all(const std::vector<Move>& moves) {
  if (moves.size() == 1) return play(moves[0]);
  Game after(*this);  // So that running out of memory halfway changes nothing.
  for (Move move : moves) after.play(move);
  *this = std::move(after);
}

void Game::play(Move move) {
  close_full_run();
  now_->apply(move);
  run_.push(move);
  check_in_debug_build(*now_);
}

void Game::undo() {
  if (ply() == last_->first_ply) {
    throw IllegalMoveError("nothing_to_undo", "the game's history has no move to take back");
  }
  rewind(ply() - 1);
}

void Game::rewind(int64_t wanted) {
  if (wanted < last_->first_ply || wanted > ply()) {
    throw OptionError("ply: expected " + std::to_string(last_->first_ply) + " to " +
                      std::to_string(ply()) + ", got " + std::to_string(wanted));
  }
  if (wanted < last_->ply) {
    const Chapter& next = last_->first_after(static_cast<int>(wanted));
    run_ = next.moves;
    last_ = std::shared_ptr(next.parent);
  }
  run_.keep_first(static_cast<int>(wanted - last_->ply));
  now_->assign(*last_->position);
  for (Move move : run_) now_->apply(move);
}

Game Game::at(int64_t wanted) const {
  Game then(*this);
  if (wanted != ply()) then.rewind(wanted);
  return then;
}

std::shared_ptr<const Chapter> Game::origin() const {
  const std::shared_ptr<const Chapter>* chapter = &last_;
  while (!(*chapter)->starts_history()) chapter = &(*chapter)->parent;
  return *chapter;
}

Move Game::last_move() const {
  const MoveRun* run = &run_;
  for (const Chapter* chapter = last_.get(); run->empty(); chapter = chapter->parent.get())
    run = &chapter->moves;
  return run->end()[-1];
}

Value Game::ask(std::string_view question, const Value& arguments) const {
  return now_->query(question, Reader(arguments, Reader::Source::kArguments));
}

Value Game::legal_orders() const { return ask_about_orders(*now_, "orders", {}); }

Value Game::find_order(std::string_view notation) const {
  check_notation(*now_, notation);
  return ask_about_orders(*now_, "order", object({{"notation", notation}}));
}

void Game::play_order(std::string_view notation) { play_all(moves_of(find_order(notation))); }

Game Game::rematch(uint64_t seed) const {
  std::unique_ptr<Position> start = now_->clone();
  start->restart(seed);
  return Game(std::move(start), Kind::kDealt, seed);
}

Game Game::resample(Seat seat, uint64_t seed) const {
  check_viewer(*now_, seat);
  std::unique_ptr<Position> guess = now_->clone();
  const uint64_t chance = guess->resample(seat, seed);
  return continued_at(std::move(guess), seat, chance);
}

void Game::redraw(Seat seat, uint64_t redraw_seed) {
  std::unique_ptr<Position> guess = now_->clone();
  guess->resample(seat, redraw_seed);
  check_in_debug_build(*guess);
  auto chapter = std::make_shared<Chapter>(Kind::kRedrawn, *guess, ply(), seed());
  chapter->known_to = seat;
  chapter->redraw_seed = redraw_seed;
  chapter->follow(std::move(last_), std::exchange(run_, {}));
  last_ = std::move(chapter);
  now_ = std::move(guess);
}

Game Game::reseeded(uint64_t seed) const {
  std::unique_ptr<Position> same = now_->clone();
  same->reseed(seed);
  return continued_at(std::move(same), kNobody, seed);
}

Game Game::continued_at(std::unique_ptr<Position> guess, Seat seat, uint64_t chance) const {
  check_in_debug_build(*guess);
  auto chapter = std::make_shared<Chapter>(Kind::kResampled, *guess, ply(), chance);
  if (run_.empty() && last_->kind == Kind::kResampled) {
    // It replaces the last chapter, or resampling in a loop would grow without bound.
    chapter->parent = last_->parent;
    chapter->moves = last_->moves;
    chapter->told = last_->told;
    chapter->known_to = last_->known_to == seat ? seat : kNobody;
  } else {
    chapter->parent = last_;
    chapter->moves = run_;
    chapter->known_to = seat;
  }
  return Game(std::move(guess), std::move(chapter));
}

}  // namespace tacta
