"""TACTA's table, with the cards laid on it."""

from __future__ import annotations

import math
from collections.abc import Iterable

from tacta._draw import tacta_card
from tacta._draw.marks import GHOST_OPACITY, NO_MARKS, Marks, draw_numbers
from tacta._draw.markup import Sheet, box, group, line, moved, polygon, tooltip
from tacta._draw.style import FAINT, GOLD, PANEL, TABLE
from tacta.types.tacta import LaidCard, Move, TableView, View

HEIGHT = 640  # In pixels, where nothing beside it needs more.
_PADDING = 24
_LONGEST_CARD = 150  # In pixels, however few cards there are.
_WIDEST = 1.5  # Times the height.
_WIDEST_GAP = 5  # In lengths of a card.


class _Axis:
    """One direction of the table, with long empty stretches cut out.

    A free placement or an edge can lie so far off that cards drawn to scale would be specks.
    """

    def __init__(self, spans: Iterable[tuple[float, float]], card_length: float) -> None:
        ordered = sorted(spans)
        self.low = reached = ordered[0][0]
        self.cuts: list[float] = []
        self._removed: list[tuple[float, float]] = []
        for start, end in ordered:
            if start - reached > _WIDEST_GAP * card_length:
                self.cuts.append(self.at(reached) + card_length / 2)
                self._removed.append((start, start - reached - card_length))
            reached = max(reached, end)
        self.length = self.at(reached)

    def at(self, place: float) -> float:
        """How far from the low end a place is drawn."""
        return place - self.low - sum(size for end, size in self._removed if place >= end)


def draw_alone(view: View | TableView, description: str, marks: Marks = NO_MARKS) -> Sheet:
    picture, width = draw(view, HEIGHT, marks)
    return Sheet(width, HEIGHT, description, [picture], _ground_colour(view))


def _ground_colour(view: View | TableView) -> str:
    return TABLE if view["table"] is None else PANEL


def draw(view: View | TableView, height: float, marks: Marks) -> tuple[str, float]:
    """The picture and its width, which grows for a wide spread of cards."""
    cards, table = view["cards"], view["table"]
    spots = [(spot, number) for number, move in marks.numbered if (spot := _spot_of(move, cards))]
    outlines = [card["border"] for card in [*cards, marks.laid] if card]
    outlines += [[spot] for spot, _ in spots]
    xs = [[x for x, _ in outline] for outline in outlines]
    ys = [[-y for _, y in outline] for outline in outlines]
    if table is not None:
        xs += [[-table["width"] / 2], [table["width"] / 2]]
        ys += [[-table["height"] / 2], [table["height"] / 2]]
    if not cards:
        return box(0, 0, height, height, rx=10, fill=TABLE), height
    corners = cards[0]["border"]
    card_length = max(math.dist(*corners[:2]), math.dist(*corners[1:3]))
    across, down = (_Axis(((min(s), max(s)) for s in spans), card_length) for spans in (xs, ys))
    scale = min(
        (_WIDEST * height - 2 * _PADDING) / across.length,
        (height - 2 * _PADDING) / down.length,
        _LONGEST_CARD / card_length,
    )
    width = max(height, round(scale * across.length) + 2 * _PADDING)

    parts = []
    if table is not None:
        edge = box(0, 0, across.length, down.length, fill=TABLE, stroke=FAINT)
        size = tooltip(f"Table, {table['width']} by {table['height']}")
        parts.append(group(size, edge, stroke_width=2 / scale))
    parts.append(_cut_lines(across, down, scale))

    def placed(card: LaidCard, *pictures: str, opacity: float | None = None) -> str:
        x, y = card["pose"]["x"], -card["pose"]["y"]
        return moved(across.at(x) - x, down.at(y) - y, *pictures, opacity=opacity)

    for card in cards:
        newest = card is cards[-1] and card["number"] > 0 and not view.get("outcome")
        parts.append(placed(card, tacta_card.draw(card, halo=newest)))
    if ghost := marks.laid:
        border = [(x, -y) for x, y in ghost["border"]]
        parts.append(placed(ghost, tacta_card.draw(ghost), opacity=GHOST_OPACITY))
        parts.append(
            placed(ghost, polygon(border, fill="none", stroke=GOLD, stroke_width=3 / scale))
        )
    left, top = (width - scale * across.length) / 2, (height - scale * down.length) / 2
    ground = box(0, 0, width, height, rx=10, fill=_ground_colour(view))
    places = [
        (complex(left, top) + scale * complex(across.at(x), down.at(-y)), number)
        for (x, y), number in spots
    ]
    numbers = draw_numbers(places, complex(width, height))
    return ground + moved(left, top, *parts, scale=scale) + numbers, width


def _spot_of(move: Move, cards: list[LaidCard]) -> list[float]:
    """The middle of the shape that it covers, or of the card if it lies free. Else empty."""
    if move["target_card"] is None:
        return [move["pose"]["x"], move["pose"]["y"]] if move["pose"] else []
    shapes = cards[move["target_card"]]["shapes"]
    corners = next(shape["polygon"] for shape in shapes if shape["name"] == move["target_shape"])
    return [sum(axis) / len(corners) for axis in zip(*corners, strict=True)]


def _cut_lines(across: _Axis, down: _Axis, scale: float) -> str:
    lines = [line((x, 0), (x, down.length)) for x in across.cuts]
    lines += [line((0, y), (across.length, y)) for y in down.cuts]
    if not lines:
        return ""
    note = tooltip("Empty table is left out here")
    return group(note, *lines, stroke=FAINT, stroke_width=2 / scale, stroke_dasharray=7 / scale)
