"""TACTICA's field, with a key."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from tacta import _core
from tacta._draw import tactica_pieces as pieces
from tacta._draw.marks import GHOST_OPACITY, Marks, draw_numbers
from tacta._draw.markup import box, ems, group, line, moved, shortened, text
from tacta._draw.signs import sign
from tacta._draw.style import FAINT, GOLD, INK, PANEL
from tacta._draw.tactica_pieces import RADIUS
from tacta.types.tactica import View

_ACROSS, _DOWN = RADIUS * math.sqrt(3), RADIUS * 1.5  # Between neighbouring centres.
_PADDING = 22
_NARROWEST = 560
_KEY_ROW = 26


def draw(view: View, least_height: float, marks: Marks) -> tuple[str, float, float]:
    """The picture, its width and its height."""
    field, field_width, field_height = draw_field(view, marks)
    width = max(_NARROWEST, field_width + 2 * _PADDING)
    key, key_height = _key(view, width - 2 * _PADDING)
    height = max(least_height, field_height + key_height + 2 * _PADDING)
    picture = (
        box(0, 0, width, height, rx=10, fill=PANEL)
        + moved((width - field_width) / 2, (height - key_height - field_height) / 2, field)
        + moved(_PADDING, height - key_height, key)
    )
    return picture, width, height


def draw_field(view: View, marks: Marks) -> tuple[str, int, int]:
    """The same for the hexes alone."""
    terrain = view["board"]["terrain"]
    levels = {
        (row, column): level
        for row, cells in enumerate(terrain)
        for column, level in enumerate(cells)
        if level is not None
    }
    parts = [
        _on(place, pieces.ground(level, _core.hex_to_name(place)))
        for place, level in levels.items()
    ]
    parts += (_on(one["hex"], pieces.landmark(one["level"])) for one in view["landmarks"])
    parts += (_on(wall["hex"], pieces.wall(view, wall)) for wall in view["walls"])
    parts += (_on(spire["hex"], pieces.spire(view, spire)) for spire in view["spires"])
    parts += _highlights(view)
    parts += (_on(unit["hex"], pieces.unit(view, unit)) for unit in view["units"])
    parts += _ghost(view, marks.preview) if marks.preview and marks.preview["hex"] else []
    xs = [_centre(place)[0] for place in levels]
    width = math.ceil(max(xs) - min(xs) + _ACROSS)
    height = math.ceil((len(terrain) - 1) * _DOWN + 2 * RADIUS)
    origin = complex(_ACROSS / 2 - min(xs), RADIUS)
    occupied = [unit["hex"] for unit in view["units"]]
    places = [
        (origin + complex(*_centre(place)) - (22j if place in occupied else 4j), number)
        for number, move in marks.numbered
        if (place := move["hex"])
    ]
    numbers = draw_numbers(places, complex(width, height))
    return moved(origin.real, origin.imag, *parts) + numbers, width, height


def _centre(place: Sequence[int]) -> tuple[float, float]:
    return _core.hex_to_pixel(place, RADIUS, "odd-r")


def _ghost(view: View, move: Any) -> list[str]:
    """A ring on its hex, the way there, and what it would put there."""
    place, level = move["hex"], move.get("moves", [move])[0].get("level")
    actor = next((unit for unit in view["units"] if unit["id"] == move["unit"]), None)
    piece = ""
    if actor and move["kind"] == "move":
        piece = pieces.unit(view, actor)
    elif move["card"] and view["cards"][move["card"]]["stats"] and view["to_move"] is not None:
        piece = pieces.token(view, view["to_move"], move["card"])
    elif level:
        piece = pieces.landmark(level)
    way = line(_centre(actor["hex"]), _centre(place), stroke_dasharray=5) if actor else ""
    ring = _on(place, pieces.hexagon(RADIUS - 1, fill="none"))
    return [
        group(way, ring, stroke=GOLD, stroke_width=3),
        group(_on(place, piece), opacity=GHOST_OPACITY),
    ]


def _on(place: Sequence[int], piece: str) -> str:
    return moved(*_centre(place), piece)


def _highlights(view: View) -> list[str]:
    """The unit that the decision is about, and the target of a card that may be countered."""
    hexes = {unit["id"]: unit["hex"] for unit in view["units"]}
    spots = [(hexes.get(view["selected"]) if view["selected"] is not None else None, INK)]
    if chain := view["chain"]:
        spots.append(
            (chain["hex"] if chain["target"] is None else hexes.get(chain["target"]), GOLD)
        )
    return [
        _on(
            place,
            pieces.hexagon(RADIUS - 1, fill=ink, fill_opacity=0.3, stroke=ink, stroke_width=3),
        )
        for place, ink in spots
        if place is not None
    ]


def _key(view: View, width: float) -> tuple[str, int]:
    """What each sign on this field means, and the height that it takes."""
    kinds = {unit["card"] for unit in view["units"]}
    levels = {level for cells in view["board"]["terrain"] for level in cells}
    signs = [
        (pieces.icon(view, key, INK), shortened(card["name"], 14))
        for key, card in view["cards"].items()
        if key in kinds
    ]
    large = [(sign("wall", colour=FAINT, mark=""), "Wall")]
    if view["spires"]:
        large.append((sign("spire", colour=FAINT, mark="", words=""), "Spire"))
    for level in ("high", "low"):
        if any(one["level"] == level for one in view["landmarks"]):
            large.append((sign(f"{level} landmark"), f"{level.title()} landmark"))
        if level in levels:
            large.append((pieces.ground(level), level.title()))
    signs += ((moved(0, 0, picture, scale=0.55), name) for picture, name in large)
    for field, words, name, scale in (
        ("offence", 2, "OFF", 1.4),
        ("defence", 1, "DEF", 1.4),
        ("damage", 1, "Damage", 1.4),
        ("training", "", "Training", 1.8),
        ("effects", "", "Card in effect", 0.55),
    ):
        if any(unit.get(field) for unit in view["units"]):
            signs.append((moved(0, 0, sign(field, words=words), scale=scale), name))
    parts: list[str] = []
    x, y = 0.0, 0
    for picture, name in signs:
        room = 34 + 12 * ems(name)
        if x + room > width:
            x, y = 0, y + _KEY_ROW
        parts += moved(x + 8, y, picture, scale=0.7), text(x + 22, y, name, 12, fill=FAINT)
        x += room
    return "".join(parts), y + _KEY_ROW - 4
