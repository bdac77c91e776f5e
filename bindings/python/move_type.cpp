#include "move_type.hpp"

#include <vector>

#include "core/errors.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

// Shared by the moves that were listed together. The GIL guards the count.
struct Origin {
  Game::Moment moment;
  Py_ssize_t users = 1;
  uint64_t number = ++made;

  static inline uint64_t made = 0;
};

struct Release {
  void operator()(Origin* origin) const {
    if (--origin->users == 0) delete origin;
  }
};
using OriginUse = std::unique_ptr<Origin, Release>;

struct MoveObject {
  PyObject ob_base;
  Origin* origin;    // Null in a move that was made from its fields.
  PyObject* fields;  // Null until they are asked for.
  Action action;
};

PyTypeObject* move_type = nullptr;

MoveObject& move_in(PyObject* self) { return *reinterpret_cast<MoveObject*>(self); }

void destroy_move(PyObject* self) {
  PyTypeObject* type = Py_TYPE(self);
  OriginUse(move_in(self).origin).reset();
  Py_CLEAR(move_in(self).fields);
  type->tp_free(self);
  Py_DECREF(type);
}

// Moves are mostly described a list at a time, so the last position is kept.
const Position& position_at(const Origin& origin) {
  static uint64_t number = 0;
  static const Position* position = nullptr;
  if (number != origin.number) {
    delete std::exchange(position, origin.moment.position().release());
    number = origin.number;
  }
  return *position;
}

// A new dictionary; None for a move that was made from its fields.
PyObject* describe_anew(PyObject* self, PyObject*) {
  const MoveObject& move = move_in(self);
  if (!move.origin) Py_RETURN_NONE;
  return to_python(describe_in(position_at(*move.origin), {move.action})).release().ptr();
}

PyObject* get_fields(PyObject* self, void*) {
  MoveObject& move = move_in(self);
  if (!move.fields) {
    if (!move.origin) throw py::attribute_error("this move was never set up");
    Py_XSETREF(move.fields, describe_anew(self, nullptr));
  }
  return Py_NewRef(move.fields);
}

int set_fields(PyObject* self, PyObject* fields, void*) {
  MoveObject& move = move_in(self);
  if (!fields || move.origin || move.fields) {
    PyErr_SetString(PyExc_AttributeError, "a move cannot be changed");
    return -1;
  }
  move.fields = Py_NewRef(fields);
  return 0;
}

PyObject* get_action(PyObject* self, void*) {
  if (move_in(self).origin) return PyLong_FromLong(move_in(self).action);
  const auto fields = owned(get_fields(self, nullptr));
  return PyMapping_GetItemString(fields.ptr(), "action");
}

PyMethodDef move_methods[] = {
    {"_describe", guarded<describe_anew, PyObject*, PyObject*>, METH_NOARGS,
     "_describe($self, /)\n--\n\n"},
    {},
};

PyGetSetDef move_properties[] = {
    {"_fields", guarded<get_fields, PyObject*, void*>, set_fields, nullptr, nullptr},
    {"action", guarded<get_action, PyObject*, void*>, nullptr,
     "Its number where it was legal; None if it is not listed.", nullptr},
    {},
};

PyType_Slot move_slots[] = {
    {Py_tp_dealloc, reinterpret_cast<void*>(destroy_move)},
    {Py_tp_methods, move_methods},
    {Py_tp_getset, move_properties},
    {},
};

PyType_Spec move_spec = {"tacta._core.MoveBase", sizeof(MoveObject), 0,
                         Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, move_slots};

py::object move_class_of(py::handle owner) {
  static PyObject* const name = checked(PyUnicode_InternFromString("_move_type"));
  auto type = owned(PyObject_GetAttr(owner.ptr(), name));
  if (!PyType_Check(type.ptr()) ||
      !PyType_IsSubtype(reinterpret_cast<PyTypeObject*>(type.ptr()), move_type)) {
    throw WrongTypeError("this game has no class for its moves");
  }
  return type;
}

PyObject* blank_move(py::handle move_class) {
  auto* const type = reinterpret_cast<PyTypeObject*>(move_class.ptr());
  return checked(type->tp_alloc(type, 0));
}

}  // namespace

py::list move_objects(py::handle owner, const Game& game, std::span<const Action> listed) {
  // Python code may run to give the class, and change the game or list other actions.
  const OriginUse origin(new Origin{Game::Moment(game)});
  const std::vector<Action> actions(listed.begin(), listed.end());
  const py::object move_class = move_class_of(owner);
  const CollectorPause pause;
  py::list moves(actions.size());
  for (size_t index = 0; index < actions.size(); ++index) {
    PyObject* const move = blank_move(move_class);
    ++origin->users;
    move_in(move).origin = origin.get();
    move_in(move).action = actions[index];
    PyList_SET_ITEM(moves.ptr(), index, move);
  }
  return moves;
}

py::object move_object(py::handle owner, const Game& game, Move move) {
  if (move.action != kUnlisted) return move_objects(owner, game, {&move.action, 1})[0];
  py::object fields = to_python(game.describe(move));
  auto unlisted = owned(blank_move(move_class_of(owner)));
  move_in(unlisted.ptr()).fields = fields.release().ptr();
  return unlisted;
}

std::optional<Action> action_if_current(PyObject* object, const Game& game) {
  if (!PyObject_TypeCheck(object, move_type)) return std::nullopt;
  const MoveObject& move = move_in(object);
  if (!move.origin || !move.origin->moment.is_now(game)) return std::nullopt;
  return move.action;
}

void bind_move_type(py::module_& module) {
  move_type = reinterpret_cast<PyTypeObject*>(checked(PyType_FromSpec(&move_spec)));
  module.add_object("MoveBase", reinterpret_cast<PyObject*>(move_type));
}

}  // namespace tacta::bindings
