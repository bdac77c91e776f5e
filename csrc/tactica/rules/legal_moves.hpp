// The legal moves of each decision. They are offered, in ascending order, to a sink that either
// lists them or looks for one, so that both answers come from the same code.
#pragma once

#include "tactica/rules/war_view.hpp"

namespace tacta::tactica {

class Lister {
 public:
  // `actions` has room for every action.
  Lister(const Rules& rules, Action* actions) : rules_(rules), actions_(actions) {}
  int size() const { return size_; }

  bool wants(Block) const { return true; }
  void add(Action action) { actions_[size_++] = action; }
  // Adds `start + i` for each member i of `set`.
  void add(Action start, uint64_t set) {
    for (int index : each(set)) add(start + index);
  }
  // Adds `start + i` for each i from `first` to `last` that passes the test.
  template <class Test>
  void add_range(Action start, int first, int last, Test test) {
    for (int index = first; index <= last; ++index) add_if(start + index, test(index));
  }
  // The test fails for every cell that `cells` lacks.
  template <class Test>
  void add_hexes(Action start, const std::vector<Cell>& cells, Test test) {
    for (Cell cell : cells) add_if(start + rules_.hex_number[cell], test(cell));
  }
  // The same hexes for a high one and a low one. Nothing else is listed with them.
  template <class Test>
  void add_landmarks(const std::vector<Cell>& cells, Test test) {
    add_hexes(rules_.hex_actions, cells, test);
    const int count = size_, shift = rules_.low_actions - rules_.hex_actions;
    for (int index = 0; index < count; ++index) actions_[count + index] = actions_[index] + shift;
    size_ += count;
  }
  void add_window(Point centre, hex::Window hexes) {
    for (int index : each(hexes)) {
      add(rules_.hex_action(rules_.board.cell(centre + hex::window_way(index))));
    }
  }

 private:
  // It writes either way, to spare a branch. The list so far is shorter than `action`, so it fits.
  void add_if(Action action, bool legal) {
    actions_[size_] = action;
    size_ += legal;
  }

  const Rules& rules_;
  Action* actions_;
  int size_ = 0;
};

class Finder {
 public:
  Finder(const Rules& rules, Action action)
      : rules_(rules), action_(action), meaning_(rules.meanings[action]) {}
  bool found() const { return found_; }

  bool wants(Block block) const { return block == meaning_.block; }
  void add(Action action) { found_ |= action == action_; }
  void add(Action start, uint64_t set) {
    const auto index = static_cast<unsigned>(action_ - start);
    found_ |= (index < 64) & set >> (index & 63);
  }
  template <class Test>
  void add_range(Action start, int first, int last, Test test) {
    const int index = action_ - start;
    found_ |= index >= first && index <= last && test(index);
  }
  template <class Test>
  void add_hexes(Action start, const std::vector<Cell>&, Test test) {
    found_ |= names_hex(start) && test(meaning_.index);
  }
  template <class Test>
  void add_landmarks(const std::vector<Cell>& cells, Test test) {
    for (Action start : {rules_.hex_actions, rules_.low_actions}) add_hexes(start, cells, test);
  }
  void add_window(Point centre, hex::Window hexes) {
    found_ |= names_hex(rules_.hex_actions) &&
              hexes & hex::window_bit(rules_.board.point(meaning_.index) - centre);
  }

 private:
  bool names_hex(Action start) const {
    return wants(start == rules_.hex_actions ? Block::kHex : Block::kLowLandmark) &&
           meaning_.index != hex::kNoCell;
  }

  const Rules& rules_;
  Action action_;
  Meaning meaning_;
  bool found_ = false;
};

// `wants` lets a sink skip work; it may be offered moves that it does not want.
template <class Sink>
void WarView::offer(Sink& sink) const {
  const auto add_cards = [&](Cards cards) {
    for (int card : each(cards)) sink.add(rules.card_actions + rules.kind_of_card[card]);
  };
  const auto any = [](int) { return true; };
  const Pending& pending = now.pending;
  switch (now.decision) {
    case Decision::kLandmark:
      sink.add_landmarks(line(now.active).landmark_zone,
                         [&](Cell cell) { return takes_landmark(cell); });
      break;
    case Decision::kThin:
      sink.add(kPass);
      sink.add(kThin);
      break;
    case Decision::kThinCount:
      sink.add_range(kNumbers, 0, count(active().pile & rules.kinds[pending.card].copies), any);
      break;
    case Decision::kDraw: {
      const Range troops = troop_draws(now.active);
      sink.add_range(kNumbers, troops.lowest, troops.highest, any);
      if (!rules.edition.short_draws || !sink.wants(Block::kShortDraw)) break;
      const int due = cards_due(now.active), most_tactics = due - troops.lowest;
      for (int drawn = 0; drawn <= troops.highest; ++drawn) {
        sink.add_range(rules.short_draw_actions + drawn * rules.hand, 0,
                       std::min(most_tactics, due - 1 - drawn), any);
      }
      break;
    }
    case Decision::kCombine:
      sink.add(kPass);
      if (sink.wants(Block::kCard)) sink.add(rules.card_actions, out_of_line().combinations());
      if (sink.wants(Block::kUnit))
        sink.add(rules.unit_actions, out_of_line().sacrifices(now.active));
      break;
    case Decision::kMuster:
      sink.add(kPass);
      if (sink.wants(Block::kCard)) add_cards(musterable() | playable());
      if (sink.wants(Block::kTrain)) sink.add(rules.train_actions, trainable());
      break;
    case Decision::kMovement:
    case Decision::kCombat:
      sink.add(kPass);
      if (sink.wants(Block::kCard)) add_cards(playable());
      if (sink.wants(Block::kRescue)) sink.add(rules.rescue_actions, rescuers());
      sink.add(rules.unit_actions, now.phase == Phase::kCombat ? now.attackers : movers());
      break;
    case Decision::kPlace:
      if (pending.rescued == kNone) {
        sink.add_hexes(rules.hex_actions, line(now.active).ring,
                       [&](Cell cell) { return is_wall_hex(cell, now.active); });
      } else {
        const int best = best_rescue_rank();
        sink.add_hexes(rules.hex_actions, rules.board.cells(),
                       [&](Cell cell) { return rescue_rank(cell) == best; });
      }
      break;
    case Decision::kTarget: {
      const Use& use = use_of(pending.card);
      for (int on : each(rules.counted_on(now.active, target_sides(use, now.active)))) {
        if (use.aim == Aim::kEnemySide) {
          sink.add(rules.seat_actions + on);
        } else {
          sink.add(rules.unit_actions + on * rules.slots,
                   card_targets(use, rules.seat_after(now.active, on)));
        }
      }
      break;
    }
    case Decision::kCounter:
      sink.add(kPass);
      add_cards(counters());
      break;
    case Decision::kDestination: {
      const Reach reach = destinations();
      sink.add(kStay);
      sink.add(kRetreat, reach.exits != 0);
      sink.add_window(reach.start, reach.hexes);
      break;
    }
    case Decision::kFollow:
      sink.add(kPass);
      sink.add(rules.unit_actions, pending.followers);
      break;
    case Decision::kAttack: {
      const uint32_t enemies = rules.counted_on(now.active, rules.enemies[now.active]);
      for (int on : each(enemies)) {
        sink.add(rules.unit_actions + on * rules.slots,
                 unit_targets(pending.unit, rules.seat_after(now.active, on)));
      }
      for (int on : each(sink.wants(Block::kWall) ? enemies : 0)) {
        sink.add(rules.wall_actions + on * rules.walls,
                 wall_targets(pending.unit, rules.seat_after(now.active, on)));
      }
      break;
    }
    case Decision::kEscort:
      sink.add(rules.unit_actions, escorts(now.active, casualties()));
      break;
    case Decision::kDiscard: {
      sink.add(kPass);
      if (!sink.wants(Block::kDiscard)) break;
      const int repeats = repeats_in_hand();
      sink.add_range(rules.discard_actions, 1, (1 << count(active().hand)) - 1,
                     [=](int subset) { return !(subset & repeats & ~(subset << 1)); });
      break;
    }
    case Decision::kForfeit:
      sink.add(kPass);
      sink.add(kForfeit);
      break;
    case Decision::kPenalty:
      sink.add(kPenalties, out_of_line().penalties(now.active));
      break;
    case Decision::kNothing:
      break;
  }
}

}  // namespace tacta::tactica
