"""One TACTA card. A view's y runs up and a picture's down, so every point is mirrored here."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from tacta._draw.marks import COLOUR_MARKS, mark
from tacta._draw.markup import Point, disc, group, moved, polygon, text, tooltip
from tacta._draw.style import BLACK, COLOURS, INK
from tacta.types.tacta import CardFace, LaidCard, Shape

_STARTING_LINES = "#3a3f4d"
_SUITS = {
    "square": [(-8.4, -8.4), (8.4, -8.4), (8.4, 8.4), (-8.4, 8.4)],
    "triangle": [(0, -13), (11.8, 7.6), (-11.8, 7.6)],
}


def draw(card: CardFace | LaidCard, *, halo: bool = False) -> str:
    frame = _mirrored(card["frame"])
    unit = min(math.dist(frame[0], frame[1]), math.dist(frame[1], frame[2])) / 100
    colour = card["colour"]
    paper, ink = (INK, _STARTING_LINES) if colour is None else (BLACK, COLOURS[colour])
    border = _mirrored(card["border"])
    parts = [
        tooltip("Starting card" if colour is None else f"{colour} {card['name']}"),
        polygon(border, fill=ink, stroke=ink, stroke_width=14 * unit, opacity=0.45) if halo else "",
        polygon(border, fill=paper),
        group(*(_shape(shape, ink, unit) for shape in card["shapes"]), stroke_width=2.6 * unit),
        polygon(frame, fill="none", stroke=INK if colour else BLACK, stroke_width=1.8 * unit),
        _centre(card, frame, unit),
    ]
    return group(*parts)


def _shape(shape: Shape, ink: str, unit: float) -> str:
    corners = _mirrored(shape["polygon"])
    dots = _mirrored(shape["dots"])
    outline = polygon(corners, fill=ink if dots else "none", stroke=ink)
    if not dots or shape.get("state") == "covered":
        return outline
    radius = min(6 * unit, 0.72 * min(_distance(dot, corners) for dot in dots))
    if len(dots) > 1:
        radius = min(radius, 0.42 * math.dist(dots[0], dots[1]))
    discs = (disc(x, y, radius) for x, y in dots)
    return outline + group(*discs, fill=INK, stroke=BLACK, stroke_width=radius / 4)


def _centre(card: CardFace | LaidCard, frame: Sequence[Point], unit: float) -> str:
    """The suit around the value, between two of the colour's marks. All stay upright."""
    colour, suit = card["colour"], card["suit"]
    if colour is None or suit is None:
        return ""
    outlines = [_mirrored(shape["polygon"]) for shape in card["shapes"]]

    def room(spot: complex) -> float:
        return min(_distance((spot.real, spot.imag), corners) for corners in [frame, *outlines])

    first, second, third = (complex(*corner) for corner in frame[:3])
    centre = (first + third) / 2
    radius = max(10 * unit, min(16 * unit, 0.8 * room(centre)))
    parts = [moved(centre.real, centre.imag, _emblem(card, suit, colour), scale=radius / 10)]
    length = max(second - first, third - second, key=abs)
    for step in (radius * length / abs(length), -radius * length / abs(length)):
        # A mark steps aside where a shape is in its way.
        spots = [centre + step * complex(1.95, aside) for aside in (0, 0.9, -0.9)]
        spot = max(spots, key=lambda spot: min(room(spot), 0.6 * radius))
        parts.append(
            mark(COLOUR_MARKS[colour], spot.real, spot.imag, 0.46 * radius, COLOURS[colour])
        )
    return "".join(parts)


def _emblem(card: CardFace | LaidCard, suit: str, colour: str) -> str:
    outline = polygon(_SUITS[suit]) if suit in _SUITS else disc(0, 0, 10)
    size, drop = (11.0, 0.8) if suit == "triangle" else (13.0, 0.0)
    size *= 1 if card["value"] < 10 else 0.75
    value = text(0, drop, card["value"], size, anchor="middle", bold=True)
    return group(outline, fill=BLACK, stroke=COLOURS[colour], stroke_width=1.5) + value


def _mirrored(points: Iterable[Point]) -> list[Point]:
    return [(x, -y) for x, y in points]


def _distance(point: Point, corners: Sequence[Point]) -> float:
    """From a point to the nearest edge of a polygon."""
    ends = [complex(x - point[0], y - point[1]) for x, y in corners]
    nearest = math.inf
    for start, end in zip(ends, [*ends[1:], ends[0]], strict=True):
        along = min(1, max(0, (start / (start - end)).real))
        nearest = min(nearest, abs(start + along * (end - start)))
    return nearest
