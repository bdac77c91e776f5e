// Card sets as Python holds them.
#pragma once

#include "core/values/reader.hpp"
#include "support.hpp"

namespace tacta::bindings {

// A checked card set, kept converted so that a new game need not convert it again.
struct CheckedCardSet {
  Value value;

  Reader reader() const { return Reader(value, Reader::Source::kDocument, "card set"); }
};

inline const CheckedCardSet& cards_in(py::handle capsule) {
  const void* held = PyCapsule_GetPointer(capsule.ptr(), "tacta.CardSet");
  if (!held) throw py::error_already_set();
  return *static_cast<const CheckedCardSet*>(held);
}

}  // namespace tacta::bindings
