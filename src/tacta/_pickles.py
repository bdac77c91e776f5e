"""Checks on the state that an object is unpickled from."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tacta._errors import FormatError


def set_attributes(thing: object, state: Any) -> None:
    """Sets what `object.__getstate__` gave, as pickle would."""
    for attributes in state if isinstance(state, tuple) else [state]:  # A tuple has slots too.
        for name, value in dict(attributes or {}).items():
            object.__setattr__(thing, name, value)


@contextmanager
def restoring(thing: object, state: Any) -> Iterator[None]:
    """Sets the attributes as pickle would. What the block's checks raise is a FormatError."""
    try:
        set_attributes(thing, state)
        yield
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise FormatError(f"pickle: not a valid {type(thing).__name__}: {cause}") from None
