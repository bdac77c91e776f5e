// Python classes that hold a C++ object. pybind11's own hand out raw memory if `__init__` has not
// run, and their calls cost as much as a short query does.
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

// A method is a lambda whose first parameter is the object. A parameter that is a reference gets
// what its argument holds, and any other is converted. Arguments go by position.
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

  // One with a `doc` is public, and takes no argument.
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
  Class& static_method(const char* name, Body body) {
    type_.attr(name) = py::staticmethod(py::cpp_function(body));
    return *this;
  }

 private:
  template <class Parameter>
  static Parameter argument(py::handle given) {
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

  template <class Body, class Result, class Self, class... Rest>
  static py::object call(Result (Body::*)(Self, Rest...) const, PyObject* self,
                         PyObject* const* given, size_t count) {
    if (count != sizeof...(Rest)) throw WrongTypeError("wrong number of arguments");
    const auto run = [&]<size_t... Index>(std::index_sequence<Index...>) {
      return Body()(argument<Self>(self), argument<Rest>(given[Index])...);
    };
    const std::index_sequence_for<Rest...> indices;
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

  template <class Body>
  static PyObject* enter(PyObject* self, PyObject* const* given, Py_ssize_t count) {
    return call(&Body::operator(), self, given, count).release().ptr();
  }

  template <class Body>
  py::object descriptor(const char* name, Body, const char* doc) const {
    auto* const entry = guarded<enter<Body>, PyObject*, PyObject* const*, Py_ssize_t>;
    static const std::string text = doc ? name + std::string("($self, /)\n--\n\n") + doc : "";
    static PyMethodDef method{name,
                              reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(entry)),
                              METH_FASTCALL, text.c_str()};
    return owned(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type_.ptr()), &method));
  }

  py::handle type_;
};

}  // namespace tacta::bindings
