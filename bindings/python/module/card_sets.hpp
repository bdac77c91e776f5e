// Card sets as Python holds them.
#pragma once

#include "class.hpp"
#include "game/documents/card_sets.hpp"

namespace tacta::bindings {

// A checked card set, kept converted so that a new game need not convert it again.
struct CheckedCardSet {
  Value value;

  Reader reader() const { return Reader(value, Reader::Source::kDocument, "card set"); }
};

inline BuiltinCards builtins_in(const py::tuple& card_sets) {
  BuiltinCards builtins;
  for (py::handle cards : card_sets) builtins.push_back(&held_by<CheckedCardSet>(cards).value);
  return builtins;
}

}  // namespace tacta::bindings
