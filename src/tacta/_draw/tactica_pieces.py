"""What stands on TACTICA's hexes. Each piece is drawn around the origin."""

from __future__ import annotations

import math

from tacta._draw.marks import FLAG, PEAK, SIDE_MARKS, TOWER, UNIT_ICONS, WAVES, mark
from tacta._draw.markup import Attribute, box, disc, group, moved, polygon, text, tooltip
from tacta._draw.style import BLACK, FAINT, INK, PANEL, SIDE_COLOURS
from tacta.types.tactica import Level, Spire, Unit, View, Wall

RADIUS = 31  # From a hex's centre to a corner.

# The fill of a hex, and of the sign on it.
_TERRAIN = {
    "neutral": ("#323848", "#687189"),
    "high": ("#5d5745", "#978d6e"),
    "low": ("#1d3a4e", "#42799d"),
}
_SIGNS = {"high": PEAK, "low": WAVES}
_WOUND = "#d81e3c"


def hexagon(radius: float, **attributes: Attribute) -> str:
    angles = (math.radians(60 * corner) for corner in range(6))
    return polygon([(radius * math.sin(a), radius * math.cos(a)) for a in angles], **attributes)


def ground(level: Level, name: str = "", *, signed: bool = True) -> str:
    fill, ink = _TERRAIN[level]
    sign = mark(_SIGNS[level], 0, -5, 11, ink) if signed and level in _SIGNS else ""
    label = text(0, 15, name, 9.5, fill=ink, anchor="middle") if name else ""
    return hexagon(RADIUS - 1, fill=fill) + sign + label


def landmark(level: Level) -> str:
    """Its outline still shows when a unit stands on it."""
    outline = hexagon(RADIUS - 2.5, fill="none", stroke=FAINT, stroke_width=1.5)
    return group(tooltip(f"Landmark, {level} ground"), outline, mark(FLAG, 0, -6, 12, INK))


def wall(view: View, wall: Wall) -> str:
    colour = SIDE_COLOURS[wall["seat"]]
    note = f"{view['sides'][wall['seat']]['name']}'s wall: DEF {wall['defence']}"
    return group(
        tooltip(f"{note}, damage {wall['damage']}"),
        hexagon(RADIUS - 2.5, fill=BLACK, stroke=colour, stroke_width=2),
        battlements(colour),
        mark(SIDE_MARKS[wall["seat"]], 0, 3, 6.5, BLACK),
        badge(0, -26, wall["damage"]) if wall["damage"] else "",
    )


def battlements(colour: str) -> str:
    left = [(-16, 13), (-16, -13), (-9, -13), (-9, -7), (-3.5, -7), (-3.5, -13)]
    return polygon([*left, *((-x, y) for x, y in reversed(left))], fill=colour)


def spire(view: View, spire: Spire) -> str:
    colour, count = SIDE_COLOURS[spire["seat"]], f"{spire['sacrifices']}/{spire['needed']}"
    owner, name = view["sides"][spire["seat"]]["name"], view["cards"][spire["card"]]["name"]
    return group(
        tooltip(f"{owner}'s {name} spire: {count} sacrifices"),
        hexagon(RADIUS - 2.5, fill=BLACK, stroke=colour, stroke_width=2, stroke_dasharray=4),
        mark(TOWER, 0, -5, 14, colour),
        mark(SIDE_MARKS[spire["seat"]], -16, -3, 5, colour),
        text(0, 17, count, 11, anchor="middle", bold=True),
    )


def unit(view: View, unit: Unit) -> str:
    colour = SIDE_COLOURS[unit["seat"]]
    spent = {"movement": unit["moved"], "combat": unit["acted"]}.get(view["phase"])
    strength = f"{unit['offence']}/{unit['defence']}"
    plate = 4 + 6 * len(strength)
    parts = [
        tooltip(_unit_note(view, unit)),
        disc(
            0,
            0,
            21,
            fill=BLACK if spent else colour,
            stroke=colour if spent else BLACK,
            stroke_width=2,
        ),
        moved(0, -4, icon(view, unit["card"], colour if spent else BLACK)),
        box(-plate / 2, 10, plate, 14, rx=5, fill=BLACK),
        text(0, 17, strength, 11, anchor="middle", bold=True),
        disc(-17, -14, 7.5, fill=BLACK),
        mark(SIDE_MARKS[unit["seat"]], -17, -14, 5, colour),
    ]
    if unit["damage"]:
        parts.append(badge(17, -14, unit["damage"]))
    if unit["training"]:
        parts.append(badge(-20, 9, f"+{unit['training']}", PANEL))
    if unit["effects"]:
        parts.append(badge(20, 9, "!", PANEL))
    return group(*parts)


def icon(view: View, card: str, fill: str) -> str:
    if card in UNIT_ICONS:
        return mark(UNIT_ICONS[card], 0, 0, 11.5, fill)
    return text(0, 0, _initials(view, card), 15, fill=fill, anchor="middle", bold=True)


def _initials(view: View, card: str) -> str:
    """Two letters of a card's name; one and a number where another unit would have the same."""
    cards = view["cards"]
    names = {
        key: cards[key]["name"] for key in cards if cards[key]["stats"] and key not in UNIT_ICONS
    }
    name = names[card]
    if sum(other[:2] == name[:2] for other in names.values()) == 1:
        return name[:2]
    alike = [key for key, other in names.items() if other[:1] == name[:1]]
    return f"{name[:1]}{alike.index(card) + 1}"


def badge(x: float, y: float, words: object, fill: str = _WOUND) -> str:
    edge = INK if fill == _WOUND else FAINT
    return disc(x, y, 7.5, fill=fill, stroke=edge) + text(
        x, y, words, 10, anchor="middle", bold=True
    )


def _unit_note(view: View, unit: Unit) -> str:
    notes = [
        "OFF {offence}, DEF {defence}, RNG {range}, MOV {movement}".format_map(unit),
        f"training {unit['training']}" if unit["training"] else "",
        f"damage {unit['damage']}" if unit["damage"] else "",
        "in contact" if unit["locked"] else "",
        *(view["cards"][card]["name"] for card in unit["effects"]),
    ]
    owner = view["sides"][unit["seat"]]["name"]
    return f"{owner}'s {unit['name']}: {', '.join(filter(None, notes))}"
