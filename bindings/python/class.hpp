// Python's classes and functions, from C++ objects and lambdas. pybind11's own classes hand out raw
// memory if `__init__` has not run, and its calls cost as much as a short query does.
#pragma once

#include <pybind11/stl.h>

#include <memory>

#include "core/errors.hpp"
#include "python_writer.hpp"

namespace tacta::bindings {

template <class T>
struct Holder {
  PyObject ob_base;
  T* held;  // Null until it is set up.

  static inline PyTypeObject* type = nullptr;

  static Holder& of(py::handle object) {
    if (PyObject_TypeCheck(object.ptr(), type)) return *reinterpret_cast<Holder*>(object.ptr());
    throw WrongTypeError(std::string("expected a ") + type->tp_name + ", got " +
                         Py_TYPE(object.ptr())->tp_name);
  }
};

// Throws TypeError for an object of another class, or one that was never set up.
template <class T>
T& held_by(py::handle object) {
  if (T* const held = Holder<T>::of(object).held) return *held;
  throw WrongTypeError("this object was never set up: __init__ was not run");
}

// Only once, since another thread may be at work on what the object holds.
template <class T>
void set_up(py::handle object, std::unique_ptr<T> made) {
  T*& held = Holder<T>::of(object).held;
  if (held) throw WrongTypeError("this object is already set up: make a new one");
  held = made.release();
}

template <class Parameter>
Parameter argument_from(py::handle given) {
  if constexpr (std::is_reference_v<Parameter>) {
    return held_by<std::remove_cvref_t<Parameter>>(given);
  } else if constexpr (std::is_same_v<Parameter, py::handle>) {
    return given;
  } else if constexpr (std::is_same_v<Parameter, std::string>) {
    return utf8_of(given);
  } else {
    return given.cast<Parameter>();
  }
}

// `given(index)` is an argument.
template <class Body, class Result, class... Parameters>
py::object call_lambda(Result (Body::*)(Parameters...) const, size_t count, auto given) {
  if (count != sizeof...(Parameters)) throw WrongTypeError("wrong number of arguments");
  const auto run = [&]<size_t... Index>(std::index_sequence<Index...>) {
    return Body()(argument_from<Parameters>(given(Index))...);
  };
  const std::index_sequence_for<Parameters...> indices;
  if constexpr (std::is_void_v<Result>) {
    run(indices);
    return py::none();
  } else if constexpr (std::is_base_of_v<py::object, Result>) {
    return run(indices);
  } else if constexpr (std::is_same_v<Result, Value> || std::is_same_v<Result, List>) {
    return to_python(run(indices));
  } else {
    return py::cast(run(indices));
  }
}

template <class Body, bool kIsMethod>
PyObject* enter(PyObject* self, PyObject* const* rest, Py_ssize_t count) {
  const auto given = [=](size_t index) {
    return index < kIsMethod ? self : rest[index - kIsMethod];
  };
  return call_lambda(&Body::operator(), count + kIsMethod, given).release().ptr();
}

// `Body` is a lambda's type. A parameter that is a reference gets what its argument holds, and any
// other is converted. Arguments go by position, and a method's first is the object. One with a
// `doc` is public, and takes no other.
template <class Body, bool kIsMethod>
PyMethodDef* definition(const char* name, const char* doc = nullptr) {
  auto* const entry = guarded<enter<Body, kIsMethod>, PyObject*, PyObject* const*, Py_ssize_t>;
  static const std::string text = doc ? name + std::string("($self, /)\n--\n\n") + doc : "";
  static PyMethodDef made{name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(entry)),
                          METH_FASTCALL, text.c_str()};
  return &made;
}

template <class Body>
void add_function(py::module_& module, const char* name, Body) {
  PyMethodDef* const function = definition<Body, false>(name);
  module.attr(name) = owned(PyCFunction_NewEx(function, nullptr, module.attr("__name__").ptr()));
}

class Class {
 public:
  explicit Class(py::handle type) : type_(type) {}

  // `name` starts with the module's.
  template <class T>
  static Class holding(py::module_& module, const char* name) {
    const destructor destroy = [](PyObject* self) {
      PyTypeObject* const type = Py_TYPE(self);
      delete reinterpret_cast<Holder<T>*>(self)->held;
      type->tp_free(self);
      Py_DECREF(type);
    };
    PyType_Slot slots[] = {{Py_tp_dealloc, reinterpret_cast<void*>(destroy)}, {}};
    PyType_Spec spec{name, sizeof(Holder<T>), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    const py::handle type = checked(PyType_FromSpec(&spec));
    Holder<T>::type = reinterpret_cast<PyTypeObject*>(type.ptr());
    module.attr(type.attr("__name__")) = type;
    return Class(type);
  }

  template <class Body>
  Class& method(const char* name, Body body, const char* doc = nullptr) {
    type_.attr(name) = descriptor(name, body, doc);
    return *this;
  }

  template <class Get>
  Class& property(const char* name, Get get, const char* doc) {
    const py::handle make = reinterpret_cast<PyObject*>(&PyProperty_Type);
    type_.attr(name) = make(descriptor(name, get, doc));
    return *this;
  }

  template <class Body>
  Class& static_method(const char* name, Body) {
    type_.attr(name) =
        py::staticmethod(owned(PyCFunction_New((definition<Body, false>(name)), nullptr)));
    return *this;
  }

 private:
  template <class Body>
  py::object descriptor(const char* name, Body, const char* doc) const {
    auto* const type = reinterpret_cast<PyTypeObject*>(type_.ptr());
    return owned(PyDescr_NewMethod(type, definition<Body, true>(name, doc)));
  }

  py::handle type_;
};

}  // namespace tacta::bindings
