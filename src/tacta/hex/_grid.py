"""A map, and the questions that it answers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tacta import _core
from tacta._base.arguments import flag, whole
from tacta._base.errors import OptionError
from tacta._storage.pickles import added_attributes, set_attributes
from tacta.hex._geometry import Hex, HexLike, Layout
from tacta.hex._routes import Field, Hexes, Path
from tacta.hex._tables import MAX_COST, check_costs, frozen_copy, integer_table, plain_edges


class Grid(_core.Grid):
    """An immutable map of what it costs to enter each hex. Threads may share one.

    `cost` is a 2-D integer array in which 0 is blocked; it is copied. A step between hexes of
    different `level` costs at least `climb`, uphill or down. `edges` maps `(from_hex, to_hex)` to
    the cost of that one step, one way, in place of the usual cost; 0 bars it.

    Each search takes `blocked`, hexes that cannot be entered, and `stop`, hexes that cannot be
    left. A route may leave its start, whatever that is.
    """

    __module__ = "tacta.hex"
    __slots__ = ("__weakref__", "_climb", "_cost", "_edges", "_layout", "_level")

    def __init__(
        self,
        cost: ArrayLike,
        *,
        level: ArrayLike | None = None,
        climb: SupportsIndex = 2,
        layout: Layout = "odd-r",
        edges: Mapping[tuple[Hex, Hex], SupportsIndex]
        | Mapping[tuple[str, str], SupportsIndex]
        | None = None,
    ) -> None:
        climb, layout = whole("climb", climb, 0, MAX_COST), _core.hex_layout(layout)
        given = integer_table(cost, "cost")
        check_costs(given)
        costs, levels = frozen_copy(given, np.int32), None
        if level is not None:
            levels = integer_table(level, "level")
            if levels.shape != costs.shape:
                raise OptionError(
                    f"level has shape {levels.shape}, but cost has shape {costs.shape}"
                )
            levels = frozen_copy(levels, levels.dtype)
        priced = {} if edges is None else plain_edges(edges)
        steps = ((*ends, price) for ends, price in priced.items())
        super().__init__(costs, levels, climb, layout, steps)
        self._cost, self._level, self._climb = costs, levels, climb
        self._layout, self._edges = layout, priced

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

    @property
    def layout(self) -> Layout:
        """How its hexes lie. Pass it to the geometry functions."""
        return self._layout

    @property
    def edges(self) -> Mapping[tuple[Hex, Hex], int]:
        """The steps that have a cost of their own, read-only."""
        return MappingProxyType(self._edges)

    def path(
        self,
        start: HexLike,
        goal: HexLike,
        *,
        within: SupportsIndex = 0,
        blocked: Hexes | None = None,
        stop: Hexes | None = None,
    ) -> Path | None:
        """The straightest of the cheapest routes, or `None` if there is no way.

        With `within`, it ends on any hex that near the goal, which may itself be blocked.
        """
        return self._find_path(Path, start, goal, within, blocked, stop)

    def distances(
        self, start: HexLike, *, blocked: Hexes | None = None, stop: Hexes | None = None
    ) -> NDArray[np.int32]:
        """The cost from `start` to each hex, or -1. `OptionError` if one overflows `int32`."""
        return self._find_distances(start, blocked, stop)

    def reachable(
        self,
        start: HexLike,
        budget: SupportsIndex,
        *,
        blocked: Hexes | None = None,
        stop: Hexes | None = None,
    ) -> list[Hex]:
        """The hexes that cost at most `budget` to reach, the start included, row by row."""
        return self._find_reachable(start, budget, blocked, stop)

    def field(
        self,
        sources: Hexes,
        *,
        reverse: bool = False,
        budget: SupportsIndex | None = None,
        blocked: Hexes | None = None,
        stop: Hexes | None = None,
    ) -> Field:
        """Each hex's cost and route from the nearest source, or with `reverse` to it."""
        towards = reverse is not False and flag("reverse", reverse)
        field = Field.__new__(Field)
        field._grid = self
        field._flood(self, sources, towards, budget, blocked, stop)
        return field

    def visible(self, origin: HexLike, radius: SupportsIndex, *, opaque: Hexes) -> list[Hex]:
        """The hexes within `radius` that have no opaque hex strictly between them and `origin`.

        A line along a border is clear if either side is. They come row by row, with the origin.
        """
        return self._find_visible(origin, radius, opaque)

    def svg(
        self,
        path: Path | Iterable[HexLike] | None = None,
        field: Field | None = None,
        *,
        marked: Iterable[HexLike] = (),
        width: int | None = None,
        height: int | None = None,
    ) -> str:
        """A picture of the map, with a route, a field's costs or a dot on each of `marked`."""
        from tacta._draw.markup import document
        from tacta.hex._picture import draw

        if field is None and isinstance(path, Field):
            path, field = None, path
        return document(draw(self, path, field, marked), width, height)

    def _repr_svg_(self) -> str | None:
        from tacta.hex._picture import for_notebook

        return for_notebook(self, None)

    def __contains__(self, hex: HexLike) -> bool:
        row, column = _core.hex_pair(hex, "hex")
        rows, columns = self.shape
        return 0 <= row < rows and 0 <= column < columns

    def __getstate__(self) -> dict[str, Any]:
        state: dict[str, Any] = {"cost": self._cost, "level": self._level, "climb": self._climb}
        state |= {"layout": self._layout, "edges": self._edges}
        return state | {"attributes": added_attributes(self, Grid)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        arguments = {**state}
        set_attributes(self, arguments.pop("attributes", None))
        Grid.__init__(self, **arguments)

    def __repr__(self) -> str:
        rows, columns = self.shape
        details = [
            f"{rows} rows and {columns} columns",
            *[self._layout] * (self._layout != "odd-r"),
            *[f"with levels, climb {self._climb}"] * (self._level is not None),
            *[f"{len(self._edges)} edges"] * bool(self._edges),
        ]
        return f"<tacta.hex.Grid of {', '.join(details)}>"
