// C++ objects that Python holds in capsules, and that one call at a time may use.
#pragma once

#include <pybind11/numpy.h>

#include <atomic>
#include <memory>

#include "core/errors.hpp"
#include "game/position.hpp"
#include "support.hpp"

namespace tacta::bindings {

template <class T>
py::capsule capsule_of(std::unique_ptr<T> held, const char* name) {
  py::capsule capsule(held.get(), name, [](void* owned) { delete static_cast<T*>(owned); });
  static_cast<void>(held.release());
  return capsule;
}

// `T` has the capsule's name as `kName`, and an atomic flag `in_use`.
template <class T>
T& held_by(const py::capsule& handle) {
  void* const held = PyCapsule_GetPointer(handle.ptr(), T::kName);
  if (!held) throw py::error_already_set();
  return *static_cast<T*>(held);
}

// The sole use of what a capsule holds, for as long as this lives.
template <class T>
class SoleUse {
 public:
  explicit SoleUse(const py::capsule& handle) : held_(&held_by<T>(handle)) {
    if (held_->in_use.exchange(true))
      throw Error(std::string("another thread is using this ") + T::kName);
  }
  ~SoleUse() { held_->in_use = false; }
  SoleUse(const SoleUse&) = delete;
  SoleUse& operator=(const SoleUse&) = delete;

  T* operator->() const { return held_; }

 protected:
  T* held_;
};

inline py::dtype cell_type(const Position& model) {
  return model.cell_bytes() == 1 ? py::dtype::of<int8_t>() : py::dtype::of<int16_t>();
}

}  // namespace tacta::bindings
