"""The functions that know no map."""

from __future__ import annotations

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacta import _core
from tacta._base.arguments import whole

Hex: TypeAlias = tuple[int, int]
"""A row and a column."""
HexLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]] | str
"""A hex as any pair of integers, or by a name such as "f3"."""
Layout: TypeAlias = Literal["odd-r", "even-r", "odd-q", "even-q", "axial"]
"""Which rows are shifted right, or which columns of flat-topped hexes down; or `(r, q)`."""


def distance(a: HexLike, b: HexLike, *, layout: Layout = "odd-r") -> int:
    """The number of steps between two hexes on open ground."""
    return _core.hex_distance(a, b, layout)


def neighbours(hex: HexLike, *, layout: Layout = "odd-r") -> list[Hex]:
    """The six adjacent hexes, in the order of `ring`. Some may lie outside your map."""
    return _core.hex_ring(hex, "hex", 1, layout)


def ring(centre: HexLike, radius: SupportsIndex, *, layout: Layout = "odd-r") -> list[Hex]:
    """The hexes just `radius` steps away, clockwise from the east; with flat tops, south-east."""
    return _core.hex_ring(centre, "centre", whole("radius", radius, 0, _core.HEX_MAX_STEPS), layout)


def line(start: HexLike, goal: HexLike, *, layout: Layout = "odd-r") -> list[Hex]:
    """The straightest chain of adjacent hexes, both ends included; the same in both directions."""
    return _core.hex_line(start, goal, layout)


def convert(hex: HexLike, source: Layout, target: Layout) -> Hex:
    """The same hex in another layout. `(0, 0)` stays, and so does every distance."""
    return _core.hex_convert(hex, source, target)


def to_pixel(hex: HexLike, size: float = 1.0, *, layout: Layout = "odd-r") -> tuple[float, float]:
    """The `(x, y)` of a hex's centre, with hex (0, 0) at the origin and y growing with the row.

    `size` is the distance from the centre of a hex to a corner.
    """
    return _core.hex_to_pixel(hex, _number(size, "size"), layout)


def from_pixel(
    point: Sequence[float] | NDArray[Any], size: float = 1.0, *, layout: Layout = "odd-r"
) -> Hex:
    """The hex that holds the point `(x, y)`: the inverse of `to_pixel`."""
    try:
        x, y = point
    except (TypeError, ValueError):
        raise TypeError("point must be a pair of numbers (x, y)") from None
    return _core.hex_from_pixel(_number(x, "x"), _number(y, "y"), _number(size, "size"), layout)


def to_name(hex: HexLike) -> str:
    """A hex as TACTICA writes it: `(2, 5)` is "f3". Columns go on from "z" to "aa"."""
    return _core.hex_to_name(hex)


def from_name(name: str) -> Hex:
    """The inverse of `to_name`, whatever the letter case."""
    if not isinstance(name, str):
        raise TypeError(f"name: expected text such as 'f3', got {type(name).__name__}")
    return _core.hex_from_name(name)


def _number(value: object, name: str) -> float:
    if not isinstance(value, float | int | Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:
        return math.inf
