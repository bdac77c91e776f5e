// A game's history: an immutable chain of chapters that copies of the game share. Copying and
// undoing touch only the last one, so neither slows as the game grows.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>

#include "game/position.hpp"

namespace tacta {

// The moves since a chapter's position. Its size bounds what an undo replays.
class MoveRun {
 public:
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == moves_.size(); }
  int size() const { return static_cast<int>(size_); }
  void push(Move move) { moves_[size_++] = move; }
  void keep_first(int count) { size_ = count; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }
  bool operator==(const MoveRun& other) const { return std::ranges::equal(*this, other); }

 private:
  std::array<Move, 16> moves_;
  size_t size_ = 0;
};

// Events from before a position that was loaded, which can no longer be replayed.
struct ToldEvents {
  List to_seat;
  List to_others;
};

struct Chapter {
  enum class Kind {
    kDealt,       // The start of a game.
    kArranged,    // A position that was written down.
    kResampled,   // `moves` led to a position that differs from this one in hidden cards.
    kCheckpoint,  // `moves` led here.
    kRedrawn,     // Like kResampled, but the history goes on through it.
  };

  bool starts_history() const { return kind != Kind::kCheckpoint && kind != Kind::kRedrawn; }

  Chapter(Kind kind, const Position& position, int ply, uint64_t seed)
      : kind(kind), position(position.clone()), ply(ply), first_ply(ply), seed(seed) {}

  // Makes it the checkpoint after `before`.
  void follow(std::shared_ptr<const Chapter> before, const MoveRun& run) {
    const Chapter* const far = before->skip;
    skip = before->ply - far->ply == far->ply - far->skip->ply ? far->skip : before.get();
    first_ply = before->first_ply;
    parent = std::move(before);
    moves = run;
  }

  // The earliest checkpoint, this one included, that lies past a ply from `first_ply` on.
  const Chapter& first_after(int past_ply) const {
    const Chapter* found = this;
    while (found->parent->ply > past_ply) {
      found = found->skip->ply > past_ply ? found->skip : found->parent.get();
    }
    return *found;
  }

  // Unlinks the chain in a loop, since recursion would overflow the stack on a long game.
  ~Chapter() {
    thread_local std::shared_ptr<const Chapter>* unlinking = nullptr;
    if (unlinking) {
      *unlinking = std::move(parent);
      return;
    }
    std::shared_ptr<const Chapter> next = std::move(parent);
    unlinking = &next;
    while (next) std::shared_ptr<const Chapter>(std::move(next)).reset();
    unlinking = nullptr;
  }

  Kind kind;
  std::unique_ptr<const Position> position;
  int ply;
  int first_ply;  // Of the last chapter that starts a history: no undo goes further.
  uint64_t seed;  // Of the chance since then.
  std::shared_ptr<const Chapter> parent;
  // A checkpoint's way 1, 3, 7 or so chapters back, by which any ply is a logarithm of steps away.
  const Chapter* skip = this;
  MoveRun moves;  // From the parent's position.
  // For kResampled: the one seat whose own events reach back past here. The others get a
  // spectator's.
  Seat known_to = kNobody;
  uint64_t redraw_seed = 0;                // For kRedrawn, with `known_to` as the seat.
  std::shared_ptr<const ToldEvents> told;  // For kResampled without a parent.
};

}  // namespace tacta
