// tacta.Table, as an opaque capsule.
#include "game/table.hpp"

#include "card_sets.hpp"
#include "handles.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

constexpr char kTableName[] = "tacta.Table";

Table& table_in(const py::capsule& handle) {
  void* const held = PyCapsule_GetPointer(handle.ptr(), kTableName);
  if (!held) throw py::error_already_set();
  return *static_cast<Table*>(held);
}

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
  using Handle = const py::capsule&;
  module.def("table", [](Given size, Handle cards) {
    return capsule_of(std::make_unique<Table>(Argument(size, "size"), cards_in(cards).reader()),
                      kTableName);
  });
  module.def("table_copy", [](Handle table) {
    return capsule_of(std::make_unique<Table>(table_in(table)), kTableName);
  });
  module.def("table_placements", [](Handle table, Given card) {
    return to_python(table_in(table).placements(Argument(card, "card")));
  });
  module.def("table_nearest", [](Handle table, Given card, Given pose) {
    return to_python(
        table_in(table).nearest_placement(Argument(card, "card"), Argument(pose, "pose")));
  });
  module.def("table_lay", [](Handle table, Given card, Given pose) {
    return to_python(table_in(table).lay(Argument(card, "card"), Argument(pose, "pose")));
  });
  module.def("table_restore", [](Handle table, Given card, Given pose) {
    table_in(table).restore(Argument(card, "card"), Argument(pose, "pose"));
  });
  module.def("table_face", [](Handle table, Given card) {
    return to_python(table_in(table).face(Argument(card, "card")));
  });
  module.def("table_undo", [](Handle table) { table_in(table).undo(); });
  module.def("table_history", [](Handle table) { return to_python(table_in(table).history()); });
  module.def("table_scores", [](Handle table) { return to_python(table_in(table).scores()); });
  module.def("table_view", [](Handle table) { return to_python(table_in(table).view()); });
}

}  // namespace tacta::bindings
