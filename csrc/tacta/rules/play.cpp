#include "tacta/rules/play.hpp"

namespace tacta::cardgame {

template <class C>
TACTA_NOINLINE void Table<C>::lay_portably(const Rules& rules, const Laid& laid) {
  lay<Portable>(rules, laid);
}

template <class C>
void Table<C>::reset(const Rules& rules) {
  for (int word = 0; word < words; ++word) std::ranges::fill(open[word], 0);
  count = words = 0;
  sure_above = kSureAbove;
  places = {};
  lay_portably(rules, {{}, 0, kStartingCard});
}

template <class C>
TACTA_NOINLINE void prepare_free_places(const Rules& rules, State<C>& state) {
  if (state.table.places.known == state.table.count) return;
  const auto connections = [&](auto) { return Connections(rules, state).count(); };
  if (with_vectors(rules.path, connections) == 0)
    state.table.places.catch_up(rules, state.table.laid());
}

template <class C>
void lay_any_card(const Rules& rules, State<C>& state, const Laid& laid) {
  score_card(rules, state, laid);
  state.table.lay_portably(rules, laid);
}

template <class C>
void take_and_lay(const Rules& rules, State<C>& state, Move move) {
  const Play play = decode(rules, state, state.table.laid(), state.table.places, move);
  take_card(rules, state, play.end);
  if (play.laid) lay_any_card(rules, state, *play.laid);
}

template <class C>
void play_move(const Rules& rules, State<C>& state, Move move) {
  if (state.choosing) return keep_suit(rules, state, move.action - rules.actions.first_keep);
  take_and_lay(rules, state, move);
  end_turn(rules, state);
}

#define TACTA_INSTANTIATE(C)                                        \
  template struct Table<C>;                                         \
  template void prepare_free_places(const Rules&, State<C>&);       \
  template void lay_any_card(const Rules&, State<C>&, const Laid&); \
  template void take_and_lay(const Rules&, State<C>&, Move);        \
  template void play_move(const Rules&, State<C>&, Move);
TACTA_INSTANTIATE(Small)
TACTA_INSTANTIATE(Medium)
TACTA_INSTANTIATE(Large)
#undef TACTA_INSTANTIATE

}  // namespace tacta::cardgame
