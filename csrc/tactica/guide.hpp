// What a search knows about TACTICA: see core/guide.hpp.
#pragma once

#include <memory>

#include "core/guide.hpp"
#include "tactica/engine.hpp"

namespace tacta::tactica {

class Worth;

// For every capacity, since a State converts to a War.
class Guide {
 public:
  template <class Size>
  Guide(const Engine<Size>& engine, const State<Size>& root) : Guide(engine.rules(), root.now) {}
  ~Guide();

  template <class Size>
  uint64_t situation(const State<Size>& state) {
    return situation(war(state));
  }
  template <class Size>
  int candidates(const State<Size>& state, Candidate* moves) {
    return candidates(war(state), moves);
  }
  template <class Size>
  Returns judge(State<Size>& state, Rng& rng) {
    return judge(war(state), rng);
  }
  template <class Size>
  Terms terms(const State<Size>& state) {
    return terms(war(state));
  }

 private:
  Guide(const Rules& rules, const Progress& root);

  template <class Size>
  War war(const State<Size>& state) const {
    return War(rules_, const_cast<State<Size>&>(state));
  }

  uint64_t situation(const War& war);
  int candidates(const War& war, Candidate* moves);
  Returns judge(const War& war, Rng& rng) const;
  Terms terms(const War& war);

  template <class Sum, class Visit>
  void score_moves(const War& war, const Sum& empty, Visit visit);
  Returns battle_returns(const War& war) const;
  Returns campaign_returns(const War& war) const;

  const Rules& rules_;
  std::unique_ptr<const Worth> worth_;
  int teams_;
  Seat root_seat_;
  int root_battle_;
  std::vector<Action> legal_;
};

}  // namespace tacta::tactica
