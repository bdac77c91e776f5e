"""Moves on a picture: their numbers, and the one that is shown as a ghost."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from tacta._draw.markup import Sheet, box, ems, group, line, shortened, text
from tacta._draw.style import BLACK, GOLD, MARGIN

GHOST_OPACITY = 0.65
_SIZE, _DIGIT, _ROW = 11, 6.4, 14  # In pixels.
_LIST_ROW = 22
# Where a label may go from its place, nearest first.
_SHIFTS = sorted((complex(x, y) * 7 for x in range(-24, 25) for y in range(-24, 25)), key=abs)


class Marks(NamedTuple):
    """Each move is its `to_dict()`. `laid` is the card that TACTA's preview would lay."""

    numbered: Sequence[tuple[int, Any]] = ()
    preview: Any = None
    laid: Any = None


NO_MARKS = Marks()


def draw_numbers(places: Iterable[tuple[complex, int]], size: complex) -> str:
    """A label for each place, within `size`. One that would hide another steps aside."""
    by_place = defaultdict(list)
    for place, number in places:
        by_place[place].append(number)
    taken: list[tuple[complex, complex]] = []
    lines, labels = [], []
    for place, numbers in by_place.items():
        columns = min(len(numbers), max(2, round(math.sqrt(0.7 * len(numbers)))))
        cell = _DIGIT * len(str(max(numbers))) + 6
        half = complex(columns * cell + 2, math.ceil(len(numbers) / columns) * _ROW + 1) / 2
        centre = next(_free_centres(place, half, size, taken), place)
        taken.append((centre, half))
        if centre != place:
            lines.append(line((place.real, place.imag), (centre.real, centre.imag), stroke=GOLD))
        labels.append(_label(centre - half, 2 * half, numbers, columns, cell))
    return "".join([*lines, *labels])


def _free_centres(
    place: complex, half: complex, size: complex, taken: list[tuple[complex, complex]]
) -> Iterator[complex]:
    def is_within(offset: complex, reach: complex) -> bool:
        return abs(offset.real) < reach.real and abs(offset.imag) < reach.imag

    for centre in (place + shift for shift in _SHIFTS):
        if is_within(centre - size / 2, size / 2 - half) and not any(
            is_within(centre - other, half + its_half) for other, its_half in taken
        ):
            yield centre


def _label(corner: complex, size: complex, numbers: list[int], columns: int, cell: float) -> str:
    left, top = corner.real, corner.imag
    parts = [box(left, top, size.real, size.imag, rx=5, fill=GOLD, stroke=BLACK)]
    for count, number in enumerate(numbers):
        row, column = divmod(count, columns)
        x, y = left + 1 + (column + 0.5) * cell, top + 0.5 + (row + 0.5) * _ROW
        parts.append(text(x, y, number, _SIZE, fill=BLACK, anchor="middle", bold=True))
    return group(*parts)


def with_list(sheet: Sheet, marks: Marks, place_key: str) -> Sheet:
    """The moves that have no place, such as a pass, are written underneath."""
    entries = [*marks.numbered, *([("Preview", marks.preview)] if marks.preview else [])]
    parts: list[str] = []
    x, y = float(MARGIN), sheet.height + _LIST_ROW / 2
    for name, move in entries:
        if move[place_key] is not None:
            continue
        words = shortened(move["label"], 30)
        indent = 13 * ems(str(name)) + 6
        if x > MARGIN and x + indent + 13 * ems(words) > sheet.width - MARGIN:
            x, y = MARGIN, y + _LIST_ROW
        parts += text(x, y, name, 13, fill=GOLD, bold=True), text(x + indent, y, words, 13)
        x += indent + 13 * ems(words) + 16
    if not parts:
        return sheet
    return sheet._replace(height=math.ceil(y + _LIST_ROW), children=[*sheet.children, *parts])
