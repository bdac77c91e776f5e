"""The signs of art_data.js as markup. The boards' art.js does the same."""

from __future__ import annotations

from tacta._draw.markup import Attribute, element, escaped, moved
from tacta._draw.style import ART, PALETTE


def sign(name: str, **given: Attribute) -> str:
    """A sign around the origin. Each "$blank" in it is filled from `given` or the palette."""
    blanks = {f"${key}": value for key, value in (PALETTE | given).items()}
    parts = []
    for layer in ART["signs"][name]:
        filled = {key: blanks.get(value, value) for key, value in layer.items()}
        tag, words = str(filled.pop("tag")), str(filled.pop("text", ""))
        parts.append(element(tag, escaped(words), **filled))
    return "".join(parts)


def mark(player: dict[str, str], x: float, y: float, radius: float) -> str:
    """What tells a seat or a side apart without its colour."""
    return moved(x, y, sign("mark", **player), scale=radius)
