#include "game/bots/opinion.hpp"

#include <algorithm>

#include "game/bots/guides.hpp"
#include "game/engines.hpp"

namespace tacta {
namespace {

// Making a guide costs more than asking it, so each thread keeps its last one of each type.
template <class E>
GuideOf<E>& guide_for(const Position& position) {
  thread_local struct {
    std::weak_ptr<const E> engine;
    std::unique_ptr<GuideOf<E>> guide;
  } kept;
  const auto& engine = static_cast<const TypedPosition<E>&>(position).shared_engine();
  if (kept.engine.owner_before(engine) || engine.owner_before(kept.engine)) {
    kept.guide = std::make_unique<GuideOf<E>>(*engine, search::Goal::kWar);
    kept.engine = engine;
  }
  return *kept.guide;
}

}  // namespace

float judged_value(const Position& position, Seat seat) {
  return visit(position, [&]<class E>(const E&, const typename E::State& state) {
    typename E::State played_on = state;
    Rng rng(0);
    return std::clamp(guide_for<E>(position).judge(played_on, rng).returns[seat], -1.0f, 1.0f);
  });
}

void write_priors(const Position& position, std::span<const Action> legal, float* priors) {
  thread_local std::vector<Candidate> room;
  room.resize(std::max<size_t>(room.size(), position.num_actions()));
  const std::span moves = visit(position, [&]<class E>(const E&, const typename E::State& state) {
    return std::span(room).first(guide_for<E>(position).candidates(state, room.data()));
  });
  weigh_candidates(moves);
  float total = 0;
  for (const Candidate& move : moves) total += move.score;
  std::fill_n(priors, legal.size(), 0.0f);
  for (const Candidate& move : moves) {
    priors[std::ranges::lower_bound(legal, move.action) - legal.begin()] = move.score / total;
  }
}

}  // namespace tacta
