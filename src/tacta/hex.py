"""Shortest paths and geometry on hex maps, usable without a game.

A hex is `(row, column)`. Hexes have a corner at the top, and odd rows are shifted right.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from numbers import Real
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from tacta import _core
from tacta._arguments import whole
from tacta._errors import OptionError
from tacta._pickles import added_attributes, set_attributes

__all__ = [
    "MAX_SIDE",
    "Grid",
    "Hex",
    "Path",
    "distance",
    "from_pixel",
    "line",
    "neighbours",
    "ring",
    "to_pixel",
]

Hex: TypeAlias = tuple[int, int]
"""A row and a column."""
_HexLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]

MAX_SIDE: int = _core.HEX_MAX_SIDE
"""The most rows, and the most columns, that a grid may have."""

_MAX_COST = 2**31 - 1
_MAX_COORDINATE = 2**31 - 1
_MAX_STEPS = 4 * MAX_SIDE
_BAND = 256
_ROOT_3 = math.sqrt(3)
# Axial steps (down, across), clockwise from the east with row 0 at the top.
_DIRECTIONS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))


class Path(NamedTuple):
    """A cheapest route."""

    cost: int
    """The sum of its steps' costs."""
    hexes: list[Hex]
    """From the start to the goal, both included."""


class Grid:
    """An immutable map of what it costs to enter each hex. Threads may share one.

    `cost` is a 2-D integer array in which 0 is blocked; it is copied. A step between hexes of
    different `level` costs at least `climb`, uphill or down. A search may leave a blocked start,
    so that a unit's own hex can be marked as occupied.
    """

    __slots__ = ("__weakref__", "_climb", "_cost", "_level", "_native")

    def __init__(
        self, cost: ArrayLike, *, level: ArrayLike | None = None, climb: SupportsIndex = 2
    ) -> None:
        self._climb = whole("climb", climb, 0, _MAX_COST)
        costs = _integer_table(cost, "cost")
        _check_costs(costs)
        self._cost = _frozen_copy(costs, np.int32)
        self._level = levels = None
        if level is not None:
            levels = _integer_table(level, "level")
            if levels.shape != costs.shape:
                raise OptionError(
                    f"level has shape {levels.shape}, but cost has shape {costs.shape}"
                )
            self._level = levels = _frozen_copy(levels, levels.dtype)
            if levels.dtype != np.int64:
                levels = _frozen_copy(levels, np.int64)
        self._native = _core.hex_grid(self._cost, levels, self._climb)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        rows, columns = self._cost.shape
        return rows, columns

    @property
    def cost(self) -> NDArray[np.int32]:
        """The costs, read-only."""
        return self._cost

    @property
    def level(self) -> NDArray[np.integer[Any]] | None:
        """The levels, read-only, if there are any."""
        return self._level

    @property
    def climb(self) -> int:
        """The least that a step between different levels costs."""
        return self._climb

    def path(self, start: _HexLike, goal: _HexLike) -> Path | None:
        """A cheapest route, or `None` if there is no way."""
        found = _core.hex_path(self._native, start, goal)
        # Calling Path() would take a good part of the time of a whole search on a small map.
        return None if found is None else tuple.__new__(Path, found)

    def distances(self, start: _HexLike) -> NDArray[np.int32]:
        """The cost of reaching each hex, or -1. Raises `OptionError` if one overflows `int32`."""
        return _core.hex_distances(self._native, start)

    def reachable(self, start: _HexLike, budget: SupportsIndex) -> list[Hex]:
        """The hexes that cost at most `budget` to reach, the start included, row by row."""
        return _core.hex_reachable(self._native, start, budget)

    def __contains__(self, hex: _HexLike) -> bool:
        row, column = _core.hex_pair(hex, "hex")
        rows, columns = self.shape
        return 0 <= row < rows and 0 <= column < columns

    def __getstate__(self) -> dict[str, Any]:
        state = {"cost": self._cost, "level": self._level, "climb": self._climb}
        added = added_attributes(self, Grid)
        return state | {"attributes": added} if added else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        arguments = {**state}
        set_attributes(self, arguments.pop("attributes", None))
        Grid.__init__(self, **arguments)

    def __repr__(self) -> str:
        rows, columns = self.shape
        levels = "" if self._level is None else f", with levels, climb {self._climb}"
        return f"<tacta.hex.Grid of {rows} rows and {columns} columns{levels}>"


def distance(a: _HexLike, b: _HexLike) -> int:
    """The number of steps between two hexes on open ground."""
    (row, slant), (other_row, other_slant) = _axial(a, "a"), _axial(b, "b")
    return _steps(other_row - row, other_slant - slant)


def neighbours(hex: _HexLike) -> list[Hex]:
    """The six adjacent hexes, clockwise from the east. Some may lie outside your map."""
    row, slant = _axial(hex, "hex")
    return [_offset(row + down, slant + across) for down, across in _DIRECTIONS]


def ring(centre: _HexLike, radius: SupportsIndex) -> list[Hex]:
    """The hexes exactly `radius` steps away, clockwise from the east."""
    row, slant = _axial(centre, "centre")
    steps = whole("radius", radius, 0, _MAX_STEPS)
    if steps == 0:
        return [_offset(row, slant)]
    hexes = []
    slant += steps
    for down, across in _DIRECTIONS[2:] + _DIRECTIONS[:2]:
        for _ in range(steps):
            hexes.append(_offset(row, slant))
            row, slant = row + down, slant + across
    return hexes


def line(start: _HexLike, goal: _HexLike) -> list[Hex]:
    """The straightest chain of adjacent hexes, both ends included; the same in both directions."""
    (row, slant), (goal_row, goal_slant) = _axial(start, "start"), _axial(goal, "goal")
    down, across = goal_row - row, goal_slant - slant
    steps = _steps(down, across)
    if steps > _MAX_STEPS:
        raise OptionError(f"a line may have at most {_MAX_STEPS} steps, not {steps}")
    # Exact fractions, nudged by less than their spacing so that no point lies on a border.
    scale = 8 * max(steps, 1)
    points = (_nearest(8 * down * i + 1, 8 * across * i + 2, scale) for i in range(steps + 1))
    return [_offset(row + rows, slant + slants) for rows, slants in points]


def to_pixel(hex: _HexLike, size: float = 1.0) -> tuple[float, float]:
    """The `(x, y)` of a hex's centre, with hex (0, 0) at the origin and y growing with the row.

    `size` is the distance from the centre of a hex to a corner.
    """
    row, column = _core.hex_pair(hex, "hex")
    size = _size(size)
    return size * _ROOT_3 * (column + (row & 1) / 2), size * 1.5 * row


def from_pixel(point: Sequence[float] | NDArray[Any], size: float = 1.0) -> Hex:
    """The hex that holds the point `(x, y)`: the inverse of `to_pixel`."""
    try:
        x, y = point
    except (TypeError, ValueError):
        raise TypeError("point must be a pair of numbers (x, y)") from None
    size = _size(size)
    row = _finite(y, "y") / size / 1.5
    column = _finite(x, "x") / size / _ROOT_3
    if max(abs(row), abs(column)) > _MAX_COORDINATE:
        raise OptionError(f"point is more than {_MAX_COORDINATE} hexes from the origin")
    return _offset(*_nearest(row, column - row / 2, 1))


def _steps(down: int, across: int) -> int:
    return max(abs(down), abs(across), abs(down + across))


def _axial(hex: _HexLike, name: str) -> tuple[int, int]:
    """The row, and a column counted along a slant so that a direction is one fixed step."""
    row, column = _core.hex_pair(hex, name)
    return row, column - (row >> 1)


def _offset(row: int, slant: int) -> Hex:
    return row, slant + (row >> 1)


def _nearest(row: float, slant: float, scale: int) -> tuple[int, int]:
    """The axial hex whose centre is nearest to `(row / scale, slant / scale)`."""
    exact = (row, slant, -row - slant)
    rounded = [int((2 * value + scale) // (2 * scale)) for value in exact]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] * scale - exact[axis]))
    rounded[worst] -= sum(rounded)
    return rounded[0], rounded[1]


def _finite(value: object, name: str) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise OptionError(f"{name} must be finite")
    return number


def _size(value: float) -> float:
    size = _finite(value, "size")
    if size <= 0:
        raise OptionError(f"size must be positive, not {size}")
    return size


def _integer_table(values: ArrayLike, name: str) -> NDArray[np.integer[Any]]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise OptionError(f"{name} has masked entries; give them a value with .filled()")
    try:
        table = np.asarray(values)
    except ValueError:
        raise OptionError(f"{name} must be a 2-D array, with rows of equal length") from None
    if table.size and table.dtype.kind not in "biu":
        raise TypeError(f"{name} must be an array of integers, not of {table.dtype}")
    if table.ndim != 2 or not all(1 <= side <= MAX_SIDE for side in table.shape):
        raise OptionError(
            f"{name} must be a 2-D array with 1 to {MAX_SIDE} rows and columns, "
            f"not of shape {table.shape}"
        )
    return table


def _frozen_copy(table: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    copy = np.empty(table.shape, dtype)
    # In bands, since NumPy does not heed Ctrl-C during a copy.
    for row in range(0, len(table), _BAND):
        copy[row : row + _BAND] = table[row : row + _BAND]
    copy.flags.writeable = False
    return copy


def _check_costs(cost: NDArray[np.integer[Any]]) -> None:
    for extreme in (int(cost.min()), int(cost.max())):
        if not 0 <= extreme <= _MAX_COST:
            row, column = divmod(int((cost == extreme).argmax()), cost.shape[1])
            raise OptionError(
                f"cost at ({row}, {column}) is {extreme}; "
                f"it must be 0 for blocked, or 1 to {_MAX_COST}"
            )
