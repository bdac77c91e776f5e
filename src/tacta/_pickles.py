"""Checks on the state that an object is unpickled from."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from tacta._errors import FormatError


def set_attributes(thing: object, state: Any) -> None:
    """Sets what `object.__getstate__` gave, as pickle would."""
    for attributes in state if isinstance(state, tuple) else [state]:  # A tuple has slots too.
        for name, value in dict(attributes or {}).items():
            object.__setattr__(thing, name, value)


def added_attributes(thing: object, base: Any) -> dict[str, Any]:
    """Those that a subclass adds to the slots of `base`."""
    attributes, slots = cast(tuple[Any, dict[str, Any]], object.__getstate__(thing))
    return (attributes or {}) | {key: slots[key] for key in slots if key not in base.__slots__}


@contextmanager
def restoring(thing: object, state: Any) -> Iterator[None]:
    """Sets the attributes as pickle would. What the block's checks raise is a FormatError."""
    try:
        set_attributes(thing, state)
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise FormatError(f"pickle: not a valid {type(thing).__name__}: {cause}") from None
