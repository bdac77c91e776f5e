"""The picture of a grid, with a route or a field."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from tacta._base.errors import OptionError
from tacta._draw.markup import Sheet, document, element, group, moved, number, polygon, text
from tacta._draw.style import BACKGROUND, BLACK, GOLD, INK
from tacta.hex._geometry import Hex, HexLike, to_pixel
from tacta.hex._grid import Grid
from tacta.hex._routes import Field, Path

_MOST_HEXES, _MOST_IN_NOTEBOOKS, _MOST_WITH_NUMBERS = 512 * 512, 128 * 128, 64 * 64
_RADIUS = 18
# From cheap to dear, and from near to far.
_GROUND = ("#dfe3d0", "#c9cdae", "#b3b48e", "#a09a72", "#8e805a", "#7d6746")
_FIELD = ("#e8f3fb", "#cde4f5", "#b0d3ee", "#92c1e6", "#74aedd", "#579ad3")
_DEAR, _CHEAP, _ROUTE = "#0b4f9e", "#ffffff", "#d55e00"

Point = tuple[float, float]


def for_notebook(grid: Grid, field: Field | None) -> str | None:
    return document(draw(grid, None, field, ())) if grid.cost.size <= _MOST_IN_NOTEBOOKS else None


def draw(
    grid: Grid,
    path: Path | Iterable[HexLike] | None,
    field: Field | None,
    marked: Iterable[HexLike],
) -> Sheet:
    if grid.cost.size > _MOST_HEXES:
        raise OptionError(f"a picture has at most {_MOST_HEXES} hexes: draw a part of the map")
    if field is not None and not isinstance(field, Field):
        raise TypeError(f"field: expected a Field, got {type(field).__name__}")
    if field is not None and field.cost.shape != grid.shape:
        raise OptionError(f"field has shape {field.cost.shape}, but the grid has {grid.shape}")
    centres = {
        (row, column): to_pixel((row, column), _RADIUS, layout=grid.layout)
        for row, column in np.ndindex(grid.shape)
    }
    steps = path.hexes if isinstance(path, Path) else path
    route = [centres[hex] for hex in grid._list_hexes(steps, "path", True)]
    marks = [centres[hex] for hex in grid._list_hexes(marked, "marked", False)]
    parts = [*_ground(grid, field, centres), *_edges(grid, centres)]
    if route:
        corners = " ".join(f"{number(x)},{number(y)}" for x, y in route)
        line = element("polyline", points=corners, fill="none", stroke_width=5, opacity=0.8)
        ends = _dots([route[0], route[-1]], 10, fill=INK, stroke_width=3)
        parts.append(group(line, *ends, stroke=_ROUTE))
    parts += _dots(marks, 9, fill=GOLD, stroke=BLACK)
    if len(centres) <= _MOST_WITH_NUMBERS:
        parts += _numbers(grid, field, centres)
    (left, right), (top, bottom) = (
        (min(axis), max(axis)) for axis in zip(*centres.values(), strict=True)
    )
    margin = 1.5 * _RADIUS
    return Sheet(
        math.ceil(right - left + 2 * margin),
        math.ceil(bottom - top + 2 * margin),
        f"A hex map of {grid.shape[0]} rows and {grid.shape[1]} columns.",
        [moved(margin - left, margin - top, *parts)],
    )


def _dots(points: list[Point], radius: float, **style: str | float) -> list[str]:
    return [element("circle", cx=x, cy=y, r=radius, **style) for x, y in points]


def _ground(grid: Grid, field: Field | None, centres: dict[Hex, Point]) -> Iterator[str]:
    """One element for all the hexes of a colour, which keeps a large map small."""
    shade_of = {cost: rank for rank, cost in enumerate(np.unique(grid.cost[grid.cost > 0]))}
    shades = max(len(shade_of), len(_GROUND))
    furthest = 0 if field is None else int(field.cost.max())
    by_colour = defaultdict(list)
    for hex, centre in centres.items():
        if not grid.cost[hex]:
            colour = BLACK
        elif field is not None and field.cost[hex] >= 0:
            colour = _FIELD[int(field.cost[hex]) * len(_FIELD) // (furthest + 1)]
        else:
            colour = _GROUND[shade_of[grid.cost[hex]] * len(_GROUND) // shades]
        by_colour[colour].append(centre)
    first = 0 if grid.layout.endswith("q") else 30
    angles = [math.radians(first + 60 * corner) for corner in range(6)]
    (dx, dy), *rest = ((_RADIUS * math.cos(angle), _RADIUS * math.sin(angle)) for angle in angles)
    sides = " ".join(
        f"{number(x - px)},{number(y - py)}"
        for (x, y), (px, py) in zip(rest, [(dx, dy), *rest], strict=False)
    )
    for colour, points in by_colour.items():
        outlines = "".join(f"M{number(x + dx)},{number(y + dy)}l{sides}z" for x, y in points)
        yield element("path", d=outlines, fill=colour, stroke=BACKGROUND)


def _edges(grid: Grid, centres: dict[Hex, Point]) -> Iterator[str]:
    """Each is drawn in the hex that it leaves: a cheaper step as a spoke, any other as a bar."""
    for (start, end), cost in grid.edges.items():
        (x, y), (to_x, to_y) = centres[start], centres[end]
        dx, dy = to_x - x, to_y - y
        if cost and (cost <= grid.cost[end] or not grid.cost[end]):
            colour, corners = _CHEAP, [(0.15, -0.06), (0.5, -0.06), (0.5, 0.06), (0.15, 0.06)]
        else:
            colour = _DEAR if cost else BLACK
            corners = [(0.41, -0.24), (0.5, -0.29), (0.5, 0.29), (0.41, 0.24)]
        points = ((x + on * dx - by * dy, y + on * dy + by * dx) for on, by in corners)
        yield polygon(points, fill=colour)


def _numbers(grid: Grid, field: Field | None, centres: dict[Hex, Point]) -> Iterator[str]:
    """A field's costs, or else the grid's, and the levels."""
    costs, least = (grid.cost, 1) if field is None else (field.cost, 0)
    for hex, (x, y) in centres.items():
        ink = BLACK if grid.cost[hex] else INK
        if costs[hex] >= least:
            yield text(x, y, costs[hex], 11, fill=ink, anchor="middle", room=1.7 * _RADIUS)
        if grid.level is not None and grid.level[hex]:
            yield text(x, y - 10, f"{int(grid.level[hex]):+}", 7, fill=ink, anchor="middle")
