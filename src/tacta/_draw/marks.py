"""Small signs, each within a circle of radius 1. They tell players apart without colour."""

from __future__ import annotations

from tacta._draw.markup import element, number

_STAR = "M0-1.1 .3-.38 1.05-.32 .47 .18 .66 .93 0 .52-.66 .93-.47 .18-1.05-.32-.3-.38Z"
_MOON = "M.7-.72A1 1 0 1 0 .7 .72A.76 .76 0 1 1 .7-.72Z"
_BOLT = "M.45-1.15-.8 .2H-.12L-.45 1.15 .8-.2H.12Z"

# None looks like a suit.
COLOUR_MARKS = {
    "blue": "M0-1.1C.3-.6 .75-.2 .75 .25A.75 .75 0 0 1-.75 .25C-.75-.2-.3-.6 0-1.1Z",  # A drop.
    "green": "M-.32-1H.32V-.32H1V.32H.32V1H-.32V.32H-1V-.32H-.32Z",  # A cross.
    "orange": _STAR,
    "pink": "M0 1C-1.7-.2-.7-1.4 0-.5C.7-1.4 1.7-.2 0 1Z",  # A heart.
    "purple": _MOON,
    "red": _BOLT,
}

# After the sides' names: Sun, Moon, Star, Comet, Storm and Dawn.
SIDE_MARKS = (
    "M0-1.1 .27-.65 .78-.78 .65-.27 1.1 0 .65 .27 .78 .78 .27 .65 0 1.1-.27 .65-.78 .78-.65 .27"
    "-1.1 0-.65-.27-.78-.78-.27-.65Z",
    _MOON,
    _STAR,
    "M.45-1 .25-.5 1-1 .5-.25 1-.45 .05 .75A.56 .56 0 1 1-.75-.05Z",
    _BOLT,
    "M-.85 .25A.85 .85 0 0 1 .85 .25ZM-1 .45H1V.75H-1Z",
)

# By the keys of the built-in cards.
UNIT_ICONS = {
    "foot": "M0-1 .8-.7V.05Q.8 .7 0 1.05Q-.8 .7-.8 .05V-.7Z",  # A shield.
    "archer": "M1-1 .72 0 .46-.26-.35 .55V.85L-.65 1.1-.7 .7-1.1 .65-.85 .35H-.55L.26-.46 0-.72Z",
    "crossbow": "M0-1.15 .28-.7H.14V-.62Q.8-.55 1.1 .05L.92 .2Q.6-.25 .14-.3V1H-.14V-.3"
    "Q-.6-.25-.92 .2L-1.1 .05Q-.8-.55-.14-.62V-.7H-.28Z",
    "champion": "M-.8 .75V-.2A.8 .8 0 0 1 .8-.2V.75L.18 1V.12H.55V-.18H-.55V.12H-.18V1Z",  # A helm.
    "crown": "M-1.05-.6-.48-.05 0-.95 .48-.05 1.05-.6 .8 .75H-.8Z",
    "dragon": "M.1-1.15Q.15-.55 .55-.25L.65-.5Q1.3 .8 0 1.05"
    "Q-1.3 .8-.6-.45L-.4 0Q-.55-.75 .1-1.15Z",
}

FLAG = "M-.5-1H-.3L.9-.52-.3-.05V1H-.5Z"
TOWER = "M0-1.2 .55-.35H.35L.5 1H-.5L-.35-.35H-.55Z"
PEAK = "M-1 .55-.25-.65 .2 .05 .5-.3 1 .55Z"
WAVES = (
    "M-1-.35Q-.5-.85 0-.35T1-.35V-.1Q.5 .4 0-.1T-1-.1Z"
    "M-1 .3Q-.5-.2 0 .3T1 .3V.55Q.5 1.05 0 .55T-1 .55Z"
)


def mark(path: str, x: float, y: float, radius: float, fill: str) -> str:
    place = f"translate({number(x)} {number(y)}) scale({number(radius)})"
    return element("path", d=path, transform=place, fill=fill)
