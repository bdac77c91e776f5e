"""What stands on TACTICA's hexes. Each piece is drawn around the origin."""

from __future__ import annotations

import math

from tacta._draw.markup import Attribute, group, moved, polygon, tooltip
from tacta._draw.signs import sign
from tacta._draw.style import ART, BACKGROUND
from tacta.types.tactica import Level, Spire, Unit, View, Wall

RADIUS: int = ART["radius"]  # From a hex's centre to a corner.


def hexagon(radius: float, **attributes: Attribute) -> str:
    angles = (math.radians(60 * corner) for corner in range(6))
    return polygon([(radius * math.sin(a), radius * math.cos(a)) for a in angles], **attributes)


def ground(level: Level, name: str = "") -> str:
    return sign("hex", **ART["terrain"][level], words=name)


def landmark(level: Level) -> str:
    """Its edge still shows when a unit stands on it."""
    note = tooltip(f"Landmark, {level} ground")
    return group(note, sign("landmark edge"), sign(f"{level} landmark"))


def wall(view: View, wall: Wall) -> str:
    note = f"{view['sides'][wall['seat']]['name']}'s wall: DEF {wall['defence']}"
    return group(
        tooltip(f"{note}, damage {wall['damage']}"),
        sign("wall", **ART["sides"][wall["seat"]]),
        _badge("damage", words=wall["damage"]) if wall["damage"] else "",
    )


def spire(view: View, spire: Spire) -> str:
    count = f"{spire['sacrifices']}/{spire['needed']}"
    owner, name = view["sides"][spire["seat"]]["name"], view["cards"][spire["card"]]["name"]
    return group(
        tooltip(f"{owner}'s {name} spire: {count} sacrifices"),
        sign("spire", **ART["sides"][spire["seat"]], words=count),
    )


def unit(view: View, unit: Unit) -> str:
    side = ART["sides"][unit["seat"]]
    spent = {"movement": unit["moved"], "combat": unit["acted"]}.get(view["phase"])
    return group(
        tooltip(_unit_note(view, unit)),
        sign("unit", **side),
        sign("spent") if spent else "",
        sign("effects") if unit["effects"] else "",
        _face(view, unit["card"]),
        _badge("side", **side),
        *_stars(unit["training"]),
        _badge("offence", words=unit["offence"]),
        _badge("defence", words=unit["defence"]),
        _badge("damage", words=unit["damage"]) if unit["damage"] else "",
    )


def token(view: View, seat: int, card: str) -> str:
    """A unit that is not on the field yet."""
    return sign("unit", **ART["sides"][seat]) + _face(view, card)


def _face(view: View, card: str) -> str:
    return moved(0, -2, icon(view, card, BACKGROUND), scale=1.1)


def icon(view: View, card: str, colour: str) -> str:
    if card in ART["icons"]:
        return sign("icon", outline=ART["icons"][card], colour=colour)
    return sign("initials", words=_initials(view, card), colour=colour)


def _initials(view: View, card: str) -> str:
    """Two letters of a unit's name; one and a number where another unit would have the same."""
    cards = view["cards"]
    names = {
        key: cards[key]["name"] for key in cards if cards[key]["stats"] and key not in ART["icons"]
    }
    name = names[card]
    if sum(other[:2] == name[:2] for other in names.values()) == 1:
        return name[:2]
    # Sorted, because JavaScript does not keep the order of keys that are numbers.
    alike = sorted(key for key, other in names.items() if other[:1] == name[:1])
    return f"{name[:1]}{alike.index(card) + 1}"


def _badge(name: str, **given: Attribute) -> str:
    x, y = ART["badges"][name]
    return moved(x, y, sign(name, **given))


def _stars(count: int) -> list[str]:
    x, y = ART["badges"]["training"]
    return [moved(x + 11 * (star - (count - 1) / 2), y, sign("training")) for star in range(count)]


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
