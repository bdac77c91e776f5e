"""What a grid's searches take and give."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tacta import _core
from tacta.hex._geometry import Hex, HexLike

if TYPE_CHECKING:
    from tacta.hex._grid import Grid

Hexes: TypeAlias = Iterable[HexLike] | HexLike | NDArray[np.bool_] | Sequence[Sequence[bool]]
"""Any number of hexes, one hex, or a boolean array of the grid's shape."""


class Path(NamedTuple):
    """A cheapest route."""

    cost: int
    """The sum of its steps' costs."""
    hexes: list[Hex]
    """In the order walked, both ends included."""


Path.__module__ = "tacta.hex"


class Field(_core.Field):
    """The cheapest routes between some sources and every hex, from `Grid.field`. Immutable."""

    __module__ = "tacta.hex"

    _grid: Grid

    def __init__(self) -> None:
        raise TypeError("fields come from a grid: use grid.field(...)")

    @functools.cached_property
    def cost(self) -> NDArray[np.int32]:
        """From the nearest source, or with `reverse` to it; -1 where there is no way. Read-only."""
        costs = self._list_costs()
        costs.flags.writeable = False
        return costs

    def path(self, hex: HexLike) -> Path | None:
        """The route from the nearest source, or with `reverse` to it; `None` if there is no way."""
        return self._find_path(Path, hex)

    def _repr_svg_(self) -> str | None:
        from tacta.hex._picture import for_notebook

        return for_notebook(self._grid, self)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a Field cannot be pickled: keep its grid, or its array `cost`")

    def __repr__(self) -> str:
        return f"<tacta.hex.Field on {self._grid.shape[0]} rows and {self._grid.shape[1]} columns>"
