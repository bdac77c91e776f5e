// What a game tells: views, moves and events. The past is told by replaying it.
#include <algorithm>

#include "game/checks.hpp"
#include "game/game.hpp"

namespace tacta {
namespace {

Value seat_or_null(Seat seat) { return seat == kNobody ? Value() : Value(seat); }

Value joined(Value head, Value rest) { return std::move(head.extend(std::move(rest))); }

// Numbers events, and keeps those from one ply on.
class EventLog {
 public:
  explicit EventLog(int since) : since_(since) {}

  void add(int64_t ply, Value event) {
    if (ply < since_) return;
    if (ply != ply_) index_ = 0;
    ply_ = ply;
    events_.push_back(joined(object({{"ply", ply}, {"index", index_++}}), std::move(event)));
  }
  List take() { return std::move(events_); }

 private:
  int since_;
  int64_t ply_ = -1;
  int index_ = 0;
  List events_;
};

}  // namespace

Value describe_in(const Position& position, Move move) {
  return joined(object({{"action", move.action == kUnlisted ? Value() : Value(move.action)},
                        {"notation", position.notation(move)}}),
                position.describe(move));
}

List teams_of(const Position& position) {
  std::vector<List> teams;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    teams.resize(std::max<size_t>(teams.size(), position.team(seat) + 1));
    teams[position.team(seat)].emplace_back(seat);
  }
  return List(teams.begin(), teams.end());
}

Value outcome_of(SeatSet won, int players, std::string_view reason) {
  List winners;
  List returns;
  for (Seat seat = 0; seat < players; ++seat) {
    if (won >> seat & 1) winners.emplace_back(seat);
    returns.emplace_back(seat_return(won, players, seat));
  }
  return object({{"winners", winners}, {"reason", reason}, {"returns", returns}});
}

Value Game::outcome() const {
  return now_->is_over() ? outcome_of(now_->winners(), now_->players(), now_->reason()) : Value();
}

Value Game::view(Seat seat) const {
  return value_from([&](Writer& out) { write_view(seat, out); });
}

void Game::write_view(Seat seat, Writer& out) const {
  check_viewer(*now_, seat);
  out.table(kItem, [&] {
    out.put("game", now_->name()).put("seat", seat_or_null(seat)).put("ply", ply());
    out.put("to_move", seat_or_null(now_->to_move())).put("outcome", outcome());
    now_->write_view(seat, out);
  });
}

Value Game::describe(Move legal_move) const { return describe_in(*now_, legal_move); }

List Game::legal_moves() const {
  List moves;
  for (Action action : now_->listed_actions()) moves.push_back(describe({action}));
  return moves;
}

Game::Chapters Game::undoable_chapters() const {
  Chapters chapters{last_.get()};
  while (!chapters.back()->starts_history()) {
    chapters.push_back(chapters.back()->parent.get());
  }
  std::ranges::reverse(chapters);
  return chapters;
}

List Game::map_history(Value (*tell)(const Position&, Move), Interrupt& interrupt) const {
  const Chapters chapters = undoable_chapters();
  const std::unique_ptr<Position> replay = chapters.front()->position->clone();
  List told;
  for (size_t index = 0; index < chapters.size(); ++index) {
    replay->assign(*chapters[index]->position);
    for (Move move : run_after(chapters, index)) {
      interrupt.poll();
      told.push_back(tell(*replay, move));
      replay->apply(move);
    }
  }
  return told;
}

List Game::history(Interrupt& interrupt) const { return map_history(describe_in, interrupt); }

List Game::events(Seat seat, int since, Interrupt& interrupt) const {
  check_viewer(*now_, seat);
  // Going back, each resampling hides what its own seat did not see.
  Chapters chapters;
  std::vector<Seat> viewers;
  for (const Chapter* chapter = last_.get(); chapter; chapter = chapter->parent.get()) {
    chapters.push_back(chapter);
    viewers.push_back(seat);
    if (chapter->kind == Chapter::Kind::kResampled && chapter->known_to != seat) seat = kNobody;
    if (since > 0 && chapter->ply <= since) break;
  }
  std::ranges::reverse(chapters);
  std::ranges::reverse(viewers);

  EventLog log(since);
  List fresh;
  const auto log_fresh = [&](int ply) {
    for (Value& event : fresh) log.add(ply, std::move(event));
    fresh.clear();
  };
  if (const Chapter& first = *chapters.front(); first.told) {
    for (const Value& event : seat == kNobody ? first.told->to_others : first.told->to_seat) {
      interrupt.poll();
      log.add(*event.find("ply")->get_if<int64_t>(), event);
    }
  } else if (since == 0) {
    first.position->narrate_start(seat, fresh);
    log_fresh(0);
  }
  const std::unique_ptr<Position> replay = now_->clone();
  for (size_t index = 0; index < chapters.size(); ++index) {
    interrupt.poll();
    replay->assign(*chapters[index]->position);
    int ply = chapters[index]->ply;
    for (Move move : run_after(chapters, index)) {
      interrupt.poll();
      if (ply < since) {
        replay->apply(move);
      } else {
        replay->narrate(move, viewers[index], fresh);
      }
      log_fresh(ply++);
    }
  }
  return log.take();
}

List Game::news_for(Seat seat) const {
  const std::unique_ptr<Position> replay = now_->clone();
  const MoveRun* run = &run_;
  for (const Chapter* chapter = last_.get(); chapter; chapter = chapter->parent.get()) {
    replay->assign(*chapter->position);
    int last = -1;
    for (int ply = chapter->ply; Move move : *std::exchange(run, &chapter->moves)) {
      if (replay->to_move() == seat) last = ply;
      replay->apply(move);
      ++ply;
    }
    if (last < 0) continue;
    List news = events(seat, last);
    // The events of the start share the first move's ply.
    List start;
    if (last == 0) chapter->position->narrate_start(seat, start);
    news.erase(news.begin(), news.begin() + std::min(start.size(), news.size()));
    return news;
  }
  return events(seat, 0);
}

}  // namespace tacta
