// The base class of tacta.Table.
#include "game/table.hpp"

#include "card_sets.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

class Argument {
 public:
  Argument(py::handle given, const char* name)
      : value_(from_python(given, Reader::Source::kArguments, name)), name_(name) {}
  operator Reader() const { return Reader(value_, Reader::Source::kArguments, name_); }

 private:
  Value value_;
  const char* name_;
};

}  // namespace

void bind_table(py::module_& module) {
  using Given = py::handle;
  Class type = Class::holding<Table>(module, "tacta._core.Table");
  type.method("__init__", [](Given self, Given size, const CheckedCardSet& cards) {
    set_up(self, std::make_unique<Table>(Argument(size, "size"), cards.reader()));
  });
  type.method("_become",
              [](Given self, const Table& other) { set_up(self, std::make_unique<Table>(other)); });
  type.method("_list_placements", [](const Table& table, Given card) {
    return table.placements(Argument(card, "card"));
  });
  type.method("_find_nearest", [](const Table& table, Given card, Given pose) {
    return table.nearest_placement(Argument(card, "card"), Argument(pose, "pose"));
  });
  type.method("_lay_card", [](Table& table, Given card, Given pose) {
    return table.lay(Argument(card, "card"), Argument(pose, "pose"));
  });
  type.method("_restore_card", [](Table& table, Given card, Given pose) {
    table.restore(Argument(card, "card"), Argument(pose, "pose"));
  });
  type.method("_face_of",
              [](const Table& table, Given card) { return table.face(Argument(card, "card")); });
  type.method("_list_history", [](const Table& table) { return table.history(); });
  type.method("undo", [](Table& table) { table.undo(); }, "Take back the last card.");
  type.method(
      "view", [](const Table& table) { return table.view(); },
      "All that a frontend draws, ready for JSON.");
  type.property(
      "scores", [](const Table& table) { return table.scores(); },
      "The visible dots of each of the six colours.");
}

}  // namespace tacta::bindings
