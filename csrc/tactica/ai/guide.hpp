// What a search knows about TACTICA: see search/guide.hpp.
#pragma once

#include <memory>

#include "search/guide.hpp"
#include "tactica/engine.hpp"

namespace tacta::tactica {

class Worth;

// For every capacity, since a State converts to a WarView.
class Guide {
 public:
  template <class Size>
  Guide(const Engine<Size>& engine, const State<Size>& root) : Guide(engine.rules(), root.now) {}
  ~Guide();

  template <class Size>
  uint64_t situation(const State<Size>& state) {
    return situation(WarView(rules_, state));
  }
  template <class Size>
  int candidates(const State<Size>& state, Candidate* moves) {
    return candidates(WarView(rules_, state), moves);
  }
  template <class Size>
  Returns judge(State<Size>& state, Rng& rng) {
    return judge(War(rules_, state), rng);
  }
  template <class Size>
  Terms terms(const State<Size>& state) {
    return terms(WarView(rules_, state));
  }

 private:
  Guide(const Rules& rules, const Progress& root);

  uint64_t situation(const WarView& war);
  int candidates(const WarView& war, Candidate* moves);
  Returns judge(War war, Rng& rng) const;
  Terms terms(const WarView& war);

  template <class Sum, class Visit>
  void score_moves(const WarView& war, const Sum& empty, Visit visit);
  Returns battle_returns(const WarView& war) const;
  Returns campaign_returns(const WarView& war) const;

  const Rules& rules_;
  std::unique_ptr<const Worth> worth_;
  int teams_;
  Seat root_seat_;
  int root_battle_;
  std::vector<Action> legal_;
};

}  // namespace tacta::tactica
