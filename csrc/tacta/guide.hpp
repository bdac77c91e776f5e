// What a search knows about TACTA: see core/guide.hpp.
#pragma once

#include "core/guide.hpp"
#include "tacta/engine.hpp"
#include "tacta/survey.hpp"

namespace tacta::cardgame {

template <class C>
class Guide {
 public:
  Guide(const Engine<C>& engine, const State<C>&) : rules_(engine.rules()), profiles_(rules_) {}

  uint64_t situation(const State<C>& state) const;
  int candidates(const State<C>& state, Candidate* moves) const;
  Returns judge(State<C>& state, Rng& rng) const;
  Terms terms(const State<C>& state) const;

 private:
  int other_candidates(const State<C>& state, Candidate* moves) const;
  void play_best(State<C>& state) const;
  int stage(const Progress& progress) const;
  float spread(const Progress& progress) const;

  const Rules& rules_;
  Profiles profiles_;
};

}  // namespace tacta::cardgame
