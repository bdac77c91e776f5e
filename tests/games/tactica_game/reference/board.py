"""Hexes, boards and the lines that walls stand in."""

from functools import cache

EDGES = ("north", "north_east", "south_east", "south", "south_west", "north_west")
# In axial coordinates, clockwise from the hexagon's top left corner.
CORNERS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def name(spot):
    row, column = spot
    return f"{chr(ord('a') + column)}{row + 1}"


def axial(spot):
    row, column = spot
    return column - row // 2, row


def offset(q, r):
    return r, q + r // 2


@cache
def distance(one, other):
    (q1, r1), (q2, r2) = axial(one), axial(other)
    return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))


@cache
def around(spot):
    """The six hexes next to `spot`, on the board or not."""
    q, r = axial(spot)
    return frozenset(offset(q + dq, r + dr) for dq, dr in CORNERS)


def hexes(layout):
    if "radius" not in layout:
        return {(r, c) for r in range(layout["rows"]) for c in range(layout["columns"])}
    radius = layout["radius"]
    square = hexes({"rows": 2 * radius + 1, "columns": 2 * radius + 1})
    return {spot for spot in square if distance(spot, (radius, radius)) <= radius}


def wall_line(layout, seat, battle, count):
    gap, edge = layout["gap"][battle - 1], layout["edges"][seat]
    shift = layout["shifts"][seat] if "shifts" in layout else 0
    if "radius" not in layout:
        north = (layout["rows"] - gap - 2) // 2
        row = north if edge == "north" else north + gap + 1
        start = (layout["columns"] - count) // 2 + shift
        return [(row, start + step) for step in range(count)]
    ring = (gap + 1) // 2
    q, r = axial((layout["radius"], layout["radius"]))
    (q1, r1), (q2, r2) = CORNERS[EDGES.index(edge)], CORNERS[(EDGES.index(edge) + 1) % 6]
    start = (ring + 1 - count) // 2 + shift
    return [
        offset(q + ring * q1 + step * (q2 - q1), r + ring * r1 + step * (r2 - r1))
        for step in range(start, start + count)
    ]
