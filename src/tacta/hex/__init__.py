"""Routes, sight and geometry on hex maps, usable without a game.

A hex is `(row, column)`, and indexes the map's array. By default hexes have a corner at the top,
and odd rows are shifted right; `layout=` picks another way.
"""

from tacta.hex._geometry import (
    Hex,
    HexLike,
    Layout,
    convert,
    distance,
    from_name,
    from_pixel,
    line,
    neighbours,
    ring,
    to_name,
    to_pixel,
)
from tacta.hex._grid import Grid
from tacta.hex._routes import Field, Hexes, Path
from tacta.hex._tables import MAX_SIDE

__all__ = [
    "MAX_SIDE",
    "Field",
    "Grid",
    "Hex",
    "HexLike",
    "Hexes",
    "Layout",
    "Path",
    "convert",
    "distance",
    "from_name",
    "from_pixel",
    "line",
    "neighbours",
    "ring",
    "to_name",
    "to_pixel",
]
