// What a search knows about TACTA: see search/guide.hpp.
#pragma once

#include "search/guide.hpp"
#include "search/plan.hpp"
#include "tacta/ai/survey.hpp"
#include "tacta/engine.hpp"

namespace tacta::cardgame {

template <class C>
class Guide {
 public:
  static constexpr bool kKeepsScore = true;

  Guide(const Engine<C>& engine, search::Goal)
      : rules_(engine.rules()), profiles_(engine.profiles()) {}

  uint64_t situation(const State<C>& state) const;
  int candidates(const State<C>& state, Candidate* moves) const;
  bool tempts(const State<C>&, Action) const { return true; }
  Outlook judge(State<C>& state, Rng& rng) const;

 private:
  int other_candidates(const State<C>& state, Candidate* moves) const;
  Action best_of_all(const State<C>& state) const;
  void play_best(State<C>& state) const;

  const Rules& rules_;
  const Profiles& profiles_;
};

}  // namespace tacta::cardgame
