// The base class of tacta.Game. It holds the calls that sit in users' inner loops, written against
// Python's own C API because converting their arguments in general would cost more than they do.
#include "game_type.hpp"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "core/errors.hpp"
#include "move_type.hpp"
#include "values.hpp"

namespace tacta::bindings {
namespace {

struct GameObject {
  PyObject ob_base;
  std::optional<Game> game;  // Empty between __new__ and __init__.
  // Null until Python asks for the tags. From then on this dictionary has them, and not `game`.
  PyObject* tags;
  bool seeded;  // Whether its seed was given, and not drawn.
};

constexpr npy_intp kMaxKeptLength = 255;

PyTypeObject* game_type = nullptr;
PyArray_Descr* action_dtype = nullptr;

std::optional<Game>& slot_of(PyObject* self) { return reinterpret_cast<GameObject*>(self)->game; }

PyObject*& tags_in(PyObject* self) { return reinterpret_cast<GameObject*>(self)->tags; }

bool& seeded_in(PyObject* self) { return reinterpret_cast<GameObject*>(self)->seeded; }

Game& held(PyObject* self) {
  if (!slot_of(self)) throw WrongTypeError("this game was never set up: __init__ was not run");
  return *slot_of(self);
}

PyObject* create(PyTypeObject* type, PyObject*, PyObject*) {
  PyObject* self = type->tp_alloc(type, 0);
  if (self) new (&slot_of(self)) std::optional<Game>();
  return self;
}

void destroy(PyObject* self) {
  PyTypeObject* type = Py_TYPE(self);
  slot_of(self).~optional();
  Py_CLEAR(tags_in(self));
  type->tp_free(self);
  Py_DECREF(type);
}

// Returns `use(action)` or `use(notation)`. A Move object from another position goes by
// notation, since its action may mean another move here.
template <class Use>
auto with_move(PyObject* self, PyObject* move, Use use) {
  int overflow = 0;  // An integer that overflows reads as -1, which is out of range too.
  if (Py_IS_TYPE(move, &PyIntArrType_Type)) return use(int64_t{PyArrayScalar_VAL(move, Int)});
  if (const auto action = action_if_current(move, held(self))) return use(int64_t{*action});
  if (PyUnicode_Check(move)) return use(std::string_view(utf8_of(move)));
  if (!PyBool_Check(move) && !PyArray_IsScalar(move, Bool) && PyIndex_Check(move)) {
    const int64_t action = PyLong_AsLongLongAndOverflow(move, &overflow);
    if (action == -1 && PyErr_Occurred()) throw py::error_already_set();
    return use(action);
  }
  const py::object notation = py::getattr(move, "_playable", py::none());
  if (PyUnicode_Check(notation.ptr())) return use(std::string_view(utf8_of(notation)));
  throw WrongTypeError(std::string("expected a move, an action or notation, got ") +
                       Py_TYPE(move)->tp_name);
}

PyObject* move_argument(PyObject* const* arguments, Py_ssize_t positional, PyObject* names) {
  const bool named = names && PyTuple_GET_SIZE(names) == 1 &&
                     PyUnicode_CompareWithASCIIString(PyTuple_GET_ITEM(names, 0), "move") == 0;
  if (named ? positional == 0 : positional == 1 && !(names && PyTuple_GET_SIZE(names))) {
    return arguments[0];
  }
  throw WrongTypeError("expected one argument: move");
}

PyObject* play(PyObject* self, PyObject* const* arguments, Py_ssize_t positional, PyObject* names) {
  with_move(self, move_argument(arguments, positional, names),
            [self](auto move) { held(self).play(move); });
  Py_RETURN_NONE;
}

PyObject* is_legal(PyObject* self, PyObject* const* arguments, Py_ssize_t positional,
                   PyObject* names) {
  return PyBool_FromLong(
      with_move(self, move_argument(arguments, positional, names), [self](auto move) {
        if constexpr (std::is_integral_v<decltype(move)>) {
          return held(self).position().is_legal(move);
        } else {
          try {
            held(self).find_moves(move);
            return true;
          } catch (const IllegalMoveError&) {
            return false;
          }
        }
      }));
}

template <class T>
T* data_of(PyObject* array) {
  return static_cast<T*>(PyArray_DATA(reinterpret_cast<PyArrayObject*>(array)));
}

// Whether only our one reference can reach it, and its last user left it as it was made.
bool is_spare(PyObject* object, npy_intp count) {
  auto* const array = reinterpret_cast<PyArrayObject*>(object);
  const char* const weak_references =
      reinterpret_cast<char*>(object) + PyArray_Type.tp_weaklistoffset;
  return Py_REFCNT(object) == 1 && !*reinterpret_cast<PyObject* const*>(weak_references) &&
         PyArray_FLAGS(array) == (NPY_ARRAY_CARRAY | NPY_ARRAY_F_CONTIGUOUS | NPY_ARRAY_OWNDATA) &&
         PyArray_DESCR(array) == action_dtype && PyArray_NDIM(array) == 1 &&
         PyArray_DIM(array, 0) == count && PyArray_STRIDE(array, 0) == sizeof(Action);
}

// Making and freeing an array takes longer than listing the moves, so one that its user has let go
// is used again. Two of each length are kept, since a loop still holds the last when it asks.
PyObject* legal_actions(PyObject* self, PyObject*) {
  static PyObject* kept[kMaxKeptLength + 1][2];
  const std::span<const Action> actions = held(self).position().listed_actions();
  npy_intp count = std::ssize(actions);
  const auto filled = [actions](PyObject* array) {
    std::memcpy(data_of<Action>(array), actions.data(), actions.size_bytes());
    return array;
  };
  for (int index = 0; count <= kMaxKeptLength && index < 2; ++index) {
    PyObject* const array = kept[count][index];
    if (array && is_spare(array, count)) return filled(Py_NewRef(array));
  }
  // NumPy arrays are not garbage-collected, so making one runs no Python code. Freeing one may.
  PyObject* const made = filled(checked(PyArray_SimpleNew(1, &count, NPY_INT32)));
  if (count <= kMaxKeptLength) {
    std::swap(kept[count][0], kept[count][1]);
    Py_XSETREF(kept[count][0], Py_NewRef(made));
  }
  return made;
}

PyObject* legal_moves(PyObject* self, PyObject*) {
  return move_objects(self, held(self), held(self).position().listed_actions()).release().ptr();
}

PyObject* action_mask(PyObject* self, PyObject*) {
  const Position& position = held(self).position();
  const std::span<const Action> actions = position.listed_actions();
  npy_intp count = position.num_actions();
  PyObject* array = checked(PyArray_SimpleNew(1, &count, NPY_BOOL));
  std::fill_n(data_of<npy_bool>(array), count, npy_bool{0});
  for (Action action : actions) data_of<npy_bool>(array)[action] = 1;
  return array;
}

PyObject* undo(PyObject* self, PyObject*) {
  held(self).undo();
  Py_RETURN_NONE;
}

PyObject* copy(PyObject* self, PyObject*) {
  auto twin = py::reinterpret_steal<py::object>(checked(create(Py_TYPE(self), nullptr, nullptr)));
  slot_of(twin.ptr()).emplace(held(self));
  seeded_in(twin.ptr()) = seeded_in(self);
  if (tags_in(self)) {
    const auto tags = py::reinterpret_borrow<py::object>(tags_in(self));
    tags_in(twin.ptr()) = checked(PyDict_Copy(tags.ptr()));
  }
  return twin.release().ptr();
}

PyObject* to_move(PyObject* self, void*) {
  const Seat seat = held(self).position().to_move();
  return seat == kNobody ? Py_NewRef(Py_None) : PyLong_FromLong(seat);
}

PyObject* is_over(PyObject* self, void*) {
  return PyBool_FromLong(held(self).position().is_over());
}

PyObject* ply(PyObject* self, void*) { return PyLong_FromLong(held(self).ply()); }

PyObject* key(PyObject* self, void*) {
  return PyLong_FromUnsignedLongLong(held(self).position().key());
}

template <int (Position::*Count)() const>
PyObject* count(PyObject* self, void*) {
  return PyLong_FromLong((held(self).position().*Count)());
}

template <auto Body>
PyMethodDef plain(const char* name, const char* doc) {
  return {name, guarded<Body, PyObject*, PyObject*>, METH_NOARGS, doc};
}

template <auto Body>
PyMethodDef of_move(const char* name, const char* doc) {
  auto* call = guarded<Body, PyObject*, PyObject* const*, Py_ssize_t, PyObject*>;
  return {name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call)),
          METH_FASTCALL | METH_KEYWORDS, doc};
}

template <auto Body>
PyGetSetDef property(const char* name, const char* doc) {
  return {name, guarded<Body, PyObject*, void*>, nullptr, doc, nullptr};
}

PyMethodDef methods[] = {
    of_move<play>("play",
                  "play($self, /, move)\n--\n\nPlay a move, an action, an order or notation. An "
                  "illegal one raises IllegalMoveError and changes nothing."),
    of_move<is_legal>("is_legal",
                      "is_legal($self, /, move)\n--\n\nWhether play() would accept this move."),
    plain<legal_actions>(
        "legal_actions",
        "legal_actions($self, /)\n--\n\nThe legal moves' actions, as a sorted int32 array."),
    plain<legal_moves>("legal_moves",
                       "legal_moves($self, /)\n--\n\nThe moves of the seat to move, in the order "
                       "of their actions."),
    plain<action_mask>(
        "action_mask",
        "action_mask($self, /)\n--\n\nFor each of num_actions, whether it is legal."),
    plain<undo>("undo", "undo($self, /)\n--\n\nTake back the last move."),
    plain<copy>("copy", "copy($self, /)\n--\n\nAn independent copy, history included."),
    {},
};

// Python has a quicker way to call a built-in method, but only on the very class that owns it.
void own_hot_methods(py::handle subclass) {
  auto* const type = reinterpret_cast<PyTypeObject*>(subclass.ptr());
  if (!PyType_Check(subclass.ptr()) || !PyType_IsSubtype(type, game_type)) {
    throw WrongTypeError("expected a class of games");
  }
  for (PyMethodDef* method = methods; method->ml_name; ++method) {
    const std::string_view name = method->ml_name;
    if (name != "play" && name != "legal_actions") continue;
    subclass.attr(method->ml_name) = owned(PyDescr_NewMethod(type, method));
  }
}

PyGetSetDef properties[] = {
    {"_seeded", [](PyObject* self, void*) { return PyBool_FromLong(seeded_in(self)); },
     [](PyObject* self, PyObject* value, void*) {
       seeded_in(self) = value == Py_True;
       return 0;
     },
     nullptr, nullptr},
    property<to_move>("to_move", "The seat that decides now; None when the game is over."),
    property<is_over>("is_over", "Whether the game has ended."),
    property<ply>("ply", "The number of moves played."),
    property<key>("key", "A 64-bit hash of the position, hidden cards included."),
    property<count<&Position::players>>("players", "The number of seats."),
    property<count<&Position::num_actions>>("num_actions", "Every action is below this number."),
    property<count<&Position::max_plies>>("max_plies", "No game with these options is longer."),
    {},
};

PyType_Slot slots[] = {
    {Py_tp_new, reinterpret_cast<void*>(create)},
    {Py_tp_dealloc, reinterpret_cast<void*>(destroy)},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {},
};

PyType_Spec spec = {"tacta._core.GameBase", sizeof(GameObject), 0,
                    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};

PyObject* require_game_type(py::handle object) {
  if (PyObject_TypeCheck(object.ptr(), game_type)) return object.ptr();
  throw WrongTypeError(std::string("expected a tacta.Game, got ") + Py_TYPE(object.ptr())->tp_name);
}

}  // namespace

Game& game_of(py::handle object) { return held(require_game_type(object)); }

void set_game(py::handle object, Game game) {
  slot_of(require_game_type(object)) = std::move(game);
  Py_CLEAR(tags_in(object.ptr()));
}

py::object tags_of(py::handle object) {
  PyObject*& tags = tags_in(require_game_type(object));
  if (!tags) {
    py::object made = to_python(game_of(object).tags());
    if (!tags) tags = made.release().ptr();  // Other code may have run meanwhile.
  }
  return py::reinterpret_borrow<py::object>(tags);
}

Game tagged_copy(py::handle object, py::handle tags) {
  const Value given =
      from_python(py::reinterpret_borrow<py::object>(tags), Reader::Source::kArguments, "tags");
  Game copy = game_of(object);
  copy.set_tags(Reader(given, Reader::Source::kArguments, "tags"));
  return copy;
}

Move find_move(py::handle game, py::handle move) {
  return with_move(require_game_type(game), move.ptr(),
                   [game](auto named) { return game_of(game).find_move(named); });
}

void study(search::Plan& plan, py::handle game, py::handle move) {
  with_move(require_game_type(game), move.ptr(),
            [&](auto named) { tacta::study(plan, game_of(game), named); });
}

py::tuple teams_tuple(const Position& model) {
  py::list teams;
  for (const py::handle team : to_python(teams_of(model))) teams.append(team.cast<py::tuple>());
  return teams;
}

void bind_game_type(py::module_& module) {
  if (_import_array() < 0) throw py::error_already_set();
  action_dtype = PyArray_DescrFromType(NPY_INT32);
  game_type = reinterpret_cast<PyTypeObject*>(checked(PyType_FromSpec(&spec)));
  module.add_object("GameBase", reinterpret_cast<PyObject*>(game_type));
  add_function(module, "own_hot_methods", [](py::handle type) { own_hot_methods(type); });
}

}  // namespace tacta::bindings
