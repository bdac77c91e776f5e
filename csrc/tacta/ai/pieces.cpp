// The cards on the table, laid out as docs/own-search.md says.
#include "tacta/engine.hpp"

namespace tacta::cardgame {

template <class C>
int Engine<C>::pieces(const State& state, int32_t* rows) const {
  const Table<C>& table = state.table;
  PortSet open[C::kCards];
  table.open_ports(open);
  for (int number = 0; number < table.count; ++number) {
    const Laid& laid = table.cards[number];
    const Design& design = rules_.design(laid.card);
    int visible = design.value;
    for (uint64_t left = laid.covered; left;) visible -= design.dots[pop_lowest(left)];
    const bool dealt = laid.card != kStartingCard;
    const std::array<int32_t, kPieceColumns> row{dealt ? colour_of(laid.card) : kNobody,
                                                 dealt ? design_index(laid.card) + 1 : 0,
                                                 nearest_units(laid.centre.x),
                                                 nearest_units(laid.centre.y),
                                                 rotation_of(laid.turn),
                                                 is_flipped(laid.turn),
                                                 laid.target == kUnconnected ? -1 : laid.target,
                                                 visible,
                                                 dots_behind(rules_, design, open[number]),
                                                 static_cast<int32_t>(laid.covered)};
    rows = std::ranges::copy(row, rows).out;
  }
  return table.count;
}

template int Engine<Small>::pieces(const State&, int32_t*) const;
template int Engine<Medium>::pieces(const State&, int32_t*) const;
template int Engine<Large>::pieces(const State&, int32_t*) const;

}  // namespace tacta::cardgame
