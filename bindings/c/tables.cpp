// TACTA's edge matching alone.
#include "c/boundary.hpp"
#include "game/table.hpp"

struct tacta_table {
  tacta::Table table;
};

using namespace tacta;
using namespace tacta::capi;

namespace {

const Table& table_of(const tacta_table* table) { return required(table, "table").table; }

// The reader lasts as long as the value: to the end of the call that takes it.
Reader argument(const Value& value, const char* name) {
  return Reader(value, Reader::Source::kArguments, name);
}

Value card_named(const char* card) { return text_argument(card, "card"); }
Value pose_in(const char* pose) { return json_argument(&required(pose, "pose"), "pose"); }

}  // namespace

tacta_status tacta_table_new(const tacta_cards* cards, int32_t width, int32_t height,
                             tacta_table** table) {
  return produce(table, [=] {
    const Value size = width == 0 && height == 0 ? Value() : list(width, height);
    return new tacta_table{Table(argument(size, "size"), cards_for("tacta", cards))};
  });
}

tacta_status tacta_table_copy(const tacta_table* table, tacta_table** copy) {
  return produce(copy, [=] { return new tacta_table{table_of(table)}; });
}

tacta_status tacta_table_placements(const tacta_table* table, const char* card, char** json) {
  return produce_json(
      json, [=] { return table_of(table).placements(argument(card_named(card), "card")); });
}

tacta_status tacta_table_nearest_placement(const tacta_table* table, const char* card,
                                           const char* pose, char** json) {
  return produce_json(json, [=] {
    return table_of(table).nearest_placement(argument(card_named(card), "card"),
                                             argument(pose_in(pose), "pose"));
  });
}

tacta_status tacta_table_lay(tacta_table* table, const char* card, const char* pose) {
  return guarded([=] {
    required(table, "table")
        .table.lay(argument(card_named(card), "card"), argument(pose_in(pose), "pose"));
  });
}

tacta_status tacta_table_undo(tacta_table* table) {
  return guarded([=] { required(table, "table").table.undo(); });
}

tacta_status tacta_table_view(const tacta_table* table, char** json) {
  return produce_json(json, [=] { return table_of(table).view(); });
}

tacta_status tacta_table_face(const tacta_table* table, const char* card, char** json) {
  return produce_json(json,
                      [=] { return table_of(table).face(argument(card_named(card), "card")); });
}

tacta_status tacta_table_history(const tacta_table* table, char** json) {
  return produce_json(json, [=] { return table_of(table).history(); });
}

void tacta_table_free(tacta_table* table) { delete table; }
