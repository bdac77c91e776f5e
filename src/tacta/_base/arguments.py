"""Checks for arguments. A wrong type is a TypeError, and a wrong value an OptionError."""

from __future__ import annotations

import math
import numbers
import operator
import os
from collections.abc import Sequence, Sized
from typing import TYPE_CHECKING, Any

from tacta import _core
from tacta._base.errors import OptionError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

MAX_SEED = 2**64 - 1


def integer(name: str, value: Any) -> int:
    """NumPy's integers count; booleans do not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name}: expected an integer, got {type(value).__name__}")
    return operator.index(value)


def whole(name: str, value: Any, lowest: int, highest: int) -> int:
    """An integer in a range."""
    number = integer(name, value)
    if not lowest <= number <= highest:
        shown = number if number.bit_length() < 200 else "a huge number"
        raise OptionError(f"{name}: expected {lowest} to {highest}, got {shown}")
    return number


def real(name: str, value: object) -> float:
    """Booleans do not count. An integer too large for a float is infinite."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name}: expected a number, got {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        return math.inf


def flag(name: str, value: object) -> bool:
    """NumPy's booleans count, and 0 and 1."""
    if isinstance(value, Sized) or value not in (False, True):
        raise TypeError(f"{name}: expected True or False, got {type(value).__name__}")
    return bool(value)


def word(name: str, value: object) -> str:
    """Text in lower case, without outer spaces."""
    if not isinstance(value, str):
        raise TypeError(f"{name}: expected text, got {type(value).__name__}")
    return value.strip().lower()


def choice(name: str, value: object, names: Sequence[str]) -> str:
    """One of `names`, whatever its letter case."""
    plain = word(name, value)
    if plain not in names:
        raise OptionError(f"{name}: expected {' or '.join(names)}, got {str(value)[:40]!r}")
    return plain


def seed_of(seed: object) -> int:
    """The seed that was given, or for None one from the operating system."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    return whole("seed", seed, 0, MAX_SEED)


def threads_of(threads: object) -> int:
    return whole("threads", threads, 1, _core.MAX_THREADS)


def numbers_of(source: str, name: str, given: ArrayLike, *shapes: tuple[int, ...]) -> NDArray[Any]:
    """An array of one of those shapes. `source` starts an error's message."""
    import numpy as np

    array = np.asarray(given)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{source}: expected {name} to be numbers, got {array.dtype}")
    if array.shape not in shapes:
        expected = " or ".join(map(str, shapes))
        raise OptionError(f"{source}: expected {name} of shape {expected}, got {array.shape}")
    return array
