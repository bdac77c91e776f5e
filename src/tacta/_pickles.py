"""The attributes that a subclass adds, for copies and pickles."""

from __future__ import annotations

from typing import Any, cast


def set_attributes(thing: object, state: Any) -> None:
    """Sets what `object.__getstate__` gave, as pickle would."""
    for attributes in state if isinstance(state, tuple) else [state]:  # A tuple has slots too.
        for name, value in dict(attributes or {}).items():
            object.__setattr__(thing, name, value)


def added_attributes(thing: object, base: Any) -> dict[str, Any]:
    """Those that a subclass adds to the slots of `base`."""
    attributes, slots = cast(tuple[Any, dict[str, Any]], object.__getstate__(thing))
    return (attributes or {}) | {key: slots[key] for key in slots if key not in base.__slots__}
