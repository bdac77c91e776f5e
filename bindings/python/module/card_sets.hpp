// Card sets as Python holds them.
#pragma once

#include "game/documents/card_sets.hpp"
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

inline BuiltinCards builtins_in(const py::tuple& capsules) {
  BuiltinCards builtins;
  for (py::handle capsule : capsules) builtins.push_back(&cards_in(capsule).value);
  return builtins;
}

}  // namespace tacta::bindings
