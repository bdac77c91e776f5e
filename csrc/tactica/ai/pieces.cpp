#include "tactica/ai/pieces.hpp"

#include "tactica/rules/phases.hpp"

namespace tacta::tactica {

int count_hostages(const WarView& war, Seat captor) {
  int hostages = 0;
  for (Seat owner : each(war.rules.enemies[captor])) {
    if (const Units held = war.hostages_held(owner, captor)) hostages += count(held);
  }
  return hostages;
}

int write_pieces(const WarView& war, int32_t* rows) {
  int written = 0;
  for (Seat seat : each(war.rules.seats())) {
    const Side& side = war.sides[seat];
    for (int slot : each(side.field)) {
      const UnitRef unit(seat, slot);
      const Point point = war.point_of(unit);
      const std::array<int32_t, kPieceColumns> row{seat,
                                                   war.rules.kind_of_slot[slot] + 1,
                                                   point.r,
                                                   hex::column_of(point),
                                                   unit.id(),
                                                   war.offence(unit, nullptr),
                                                   war.defence(unit),
                                                   war.range_of(unit),
                                                   war.mov_of(unit),
                                                   side.training[slot],
                                                   side.damage[slot],
                                                   has(side.moved, slot),
                                                   has(side.acted, slot)};
      std::ranges::copy(row, rows + kPieceColumns * written++);
    }
  }
  return written;
}

}  // namespace tacta::tactica
