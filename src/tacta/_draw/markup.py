"""SVG elements as text.

Nothing here makes an id, a class or a style sheet: those are shared by a whole web page, so two
pictures in one notebook would clash.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tacta._base.arguments import whole
from tacta._draw.style import BACKGROUND, INK

MAX_PIXELS = 1 << 16

Point = Sequence[float]
Attribute = str | float | None

# Control characters, what XML cannot hold, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
_FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', sans-serif"


def number(value: float, digits: int = 2) -> str:
    return f"{value:z.{digits}f}".rstrip("0").rstrip(".")


def escaped(words: str) -> str:
    return html.escape(_UNPRINTABLE.sub("\ufffd", words))


def element(tag: str, *children: str, **attributes: Attribute) -> str:
    """`children` are markup. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {name.replace("_", "-")}="{escaped(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    content = "".join(children)
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def group(*children: str, **attributes: Attribute) -> str:
    return element("g", *children, **attributes) + "\n"


def moved(x: float, y: float, *children: str, scale: float = 1, **attributes: Attribute) -> str:
    scaling = "" if scale == 1 else f" scale({number(scale, 5)})"
    return group(*children, transform=f"translate({number(x)} {number(y)}){scaling}", **attributes)


def tooltip(words: str) -> str:
    return element("title", escaped(words))


def polygon(points: Iterable[Point], **attributes: Attribute) -> str:
    corners = " ".join(f"{number(x)},{number(y)}" for x, y in points)
    return element("polygon", points=corners, **attributes)


def box(x: float, y: float, width: float, height: float, **attributes: Attribute) -> str:
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def line(start: Point, end: Point, **attributes: Attribute) -> str:
    return element("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], **attributes)


def text(
    x: float,
    y: float,
    words: object,
    size: float,
    *,
    fill: str = INK,
    anchor: str | None = None,
    bold: bool = False,
    room: float | None = None,
) -> str:
    """One line, centred on `y`, and cut short if it is wider than `room`."""
    shown = str(words) if room is None else shortened(str(words), room / size)
    return element(
        "text",
        escaped(shown),
        x=x,
        y=y + 0.36 * size,  # Renderers disagree about dominant-baseline.
        font_size=size,
        fill=fill,
        text_anchor=anchor,
        font_weight="bold" if bold else None,
    )


def ems(words: str) -> float:
    """A generous guess at the width of some text: the font is the viewer's choice."""
    return sum(map(_letter_ems, words))


def shortened(words: str, room: float) -> str:
    if ems(words) <= room:
        return words
    left = room - 1
    for count, letter in enumerate(words):
        left -= _letter_ems(letter)
        if left < 0:
            return words[:count].rstrip() + "…"
    return words


def _letter_ems(letter: str) -> float:
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    if letter in " .,:;·'fijlrt()":
        return 0.33
    return 0.74 if letter.isupper() else 0.58


class Sheet(NamedTuple):
    """A whole picture at its own size."""

    width: float
    height: float
    description: str
    children: Sequence[str]
    background: str = BACKGROUND


class Document(str):
    """SVG as text, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def document(sheet: Sheet, width: int | None = None, height: int | None = None) -> str:
    """One side scales it. With both it is fitted in the middle, on its background."""
    wide = None if width is None else whole("width", width, 1, MAX_PIXELS)
    high = None if height is None else whole("height", height, 1, MAX_PIXELS)
    sides = (wide, sheet.width), (high, sheet.height)
    scale = min((wanted / own for wanted, own in sides if wanted), default=1)
    across, down = (wanted / scale if wanted else own for wanted, own in sides)
    left, top = (sheet.width - across) / 2, (sheet.height - down) / 2
    picture = element(
        "svg",
        "\n",
        box(left, top, across, down, rx=14, fill=sheet.background),
        *sheet.children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, (left, top, across, down))),
        width=across * scale,
        height=down * scale,
        style="max-width:100%;height:auto",
        role="img",
        aria_label=sheet.description,
        font_family=_FONTS,
        stroke_linejoin="round",
    )
    return Document(picture + "\n")
