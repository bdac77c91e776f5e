// What a search knows about TACTICA: see search/guide.hpp.
#pragma once

#include <optional>

#include "search/guide.hpp"
#include "tactica/ai/haste.hpp"
#include "tactica/ai/network/network.hpp"
#include "tactica/engine.hpp"

namespace tacta::tactica {

// For every capacity, since a State converts to a WarView.
class Guide {
 public:
  static constexpr bool kKeepsScore = false;

  template <class Size>
  Guide(const Engine<Size>& engine, search::Goal goal, Network network = {})
      : rules_(engine.rules()), yardsticks_(rules_, goal), network_(std::move(network)) {}

  template <class Size>
  uint64_t situation(const State<Size>& state) {
    return situation(WarView(rules_, state));
  }
  template <class Size>
  int candidates(const State<Size>& state, Candidate* moves) {
    return candidates(WarView(rules_, state), moves);
  }
  template <class Size>
  bool tempts(const State<Size>& state, Action action) const {
    return tempts(WarView(rules_, state), action);
  }
  template <class Size>
  Outlook judge(State<Size>& state, Rng&) {
    return judge(War(rules_, state));
  }
  void rewind() { idle_turns_ = 0; }
  template <class Size>
  void play(State<Size>& state, Action action) {
    idle_turns_ += apply_counting_idle_turns(War(rules_, state), action);
  }
  void stay_small() { memo_.reset(); }

 private:
  Memo* memo() { return memo_ ? &*memo_ : nullptr; }
  uint64_t situation(const WarView& war);
  int candidates(const WarView& war, Candidate* moves);
  static bool tempts(const WarView& war, Action action);
  Outlook judge(War war);

  const Rules& rules_;
  Yardsticks yardsticks_;
  Network network_;
  int idle_turns_ = 0;  // Since the root.
  std::optional<Memo> memo_{std::in_place};
};

}  // namespace tacta::tactica
