"""One TACTA card. A view's y runs up and a picture's down, so every point is mirrored here."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from tacta._draw.markup import Point, group, moved, polygon, tooltip
from tacta._draw.signs import mark, sign
from tacta._draw.style import ART, BLACK, COLOURS, INK, PALETTE
from tacta.types.tacta import CardFace, LaidCard, Shape


def draw(card: CardFace | LaidCard, *, halo: bool = False) -> str:
    frame = _mirrored(card["frame"])
    unit = min(math.dist(frame[0], frame[1]), math.dist(frame[1], frame[2])) / 100
    colour = card["colour"]
    paper, ink = (INK, PALETTE["starting"]) if colour is None else (BLACK, COLOURS[colour])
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
    dot = sign("exposed dot" if shape.get("state") == "exposed" else "dot")
    return outline + "".join(moved(x, y, dot, scale=radius) for x, y in dots)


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
        parts.append(mark(ART["seats"][colour], spot.real, spot.imag, 0.46 * radius))
    return "".join(parts)


def _emblem(card: CardFace | LaidCard, suit: str, colour: str) -> str:
    outline, size = ART["suits"][suit]["outline"], ART["suits"][suit]["size"]
    size *= 1 if card["value"] < 10 else 0.75
    return sign("suit", outline=outline, size=size, colour=COLOURS[colour], words=card["value"])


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
