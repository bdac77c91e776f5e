"""What pickles need: the attributes that a subclass adds, and the names that they stored."""

from __future__ import annotations

import importlib
import sys
from functools import partial
from types import ModuleType
from typing import Any, cast

# The adapters of 0.1.0 and 0.2.0 pickled these classes as tacta._adapters.Dealer and so on.
_MOVED_TO_LEARNING = {
    "adapters": ("Dealer", "Starts"),
    "make_vec": ("_Arguments",),
    "slots": ("Slots",),
    "spaces": ("Encoding",),
}


def _moved_class(module: str, name: str) -> Any:
    if name not in _MOVED_TO_LEARNING[module]:
        raise AttributeError(name)
    return getattr(importlib.import_module(f"tacta._learning.{module}"), name)


for _name in _MOVED_TO_LEARNING:
    _stand_in = sys.modules[f"tacta._{_name}"] = ModuleType(f"tacta._{_name}")
    vars(_stand_in)["__getattr__"] = partial(_moved_class, _name)


def set_attributes(thing: object, state: Any) -> None:
    """Sets what `object.__getstate__` gave, as pickle would."""
    for attributes in state if isinstance(state, tuple) else [state]:  # A tuple has slots too.
        for name, value in dict(attributes or {}).items():
            object.__setattr__(thing, name, value)


def added_attributes(thing: object, base: Any) -> dict[str, Any]:
    """Those that a subclass adds to the slots of `base`."""
    attributes, slots = cast(tuple[Any, dict[str, Any]], object.__getstate__(thing))
    return (attributes or {}) | {key: slots[key] for key in slots if key not in base.__slots__}
