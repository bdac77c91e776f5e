"""The mark that tells a colour apart for those who cannot see it, and the parts of a page."""

from __future__ import annotations

from tacta._draw.markup import box, element, ems, number, text
from tacta._draw.style import COLOURS, FAINT, GOLD, HEADER, INK, MARGIN, PANEL
from tacta.types import BaseView

# A drop, a cross, a star, a heart, a moon and a bolt, of radius 1. None looks like a TACTA suit.
_PATHS = {
    "blue": "M0-1.1C.3-.6 .75-.2 .75 .25A.75 .75 0 0 1-.75 .25C-.75-.2-.3-.6 0-1.1Z",
    "green": "M-.32-1H.32V-.32H1V.32H.32V1H-.32V.32H-1V-.32H-.32Z",
    "orange": "M0-1.1 .3-.38 1.05-.32 .47 .18 .66 .93 0 .52-.66 .93-.47 .18-1.05-.32-.3-.38Z",
    "pink": "M0 1C-1.7-.2-.7-1.4 0-.5C.7-1.4 1.7-.2 0 1Z",
    "purple": "M.7-.72A1 1 0 1 0 .7 .72A.76 .76 0 1 1 .7-.72Z",
    "red": "M.45-1.15-.8 .2H-.12L-.45 1.15 .8-.2H.12Z",
}


def mark(colour: str, x: float, y: float, radius: float, fill: str | None = None) -> str:
    place = f"translate({number(x)} {number(y)}) scale({number(radius)})"
    return element("path", d=_PATHS[colour], transform=place, fill=fill or COLOURS[colour])


def header(title: str, details: str, status: str, width: float) -> str:
    """The game's name and stage on the left, and whose move it is on the right."""
    middle = HEADER / 2 + 2
    start = MARGIN + 26 * ems(title) + 8
    status_room = min(17 * ems(status) + 1, width / 2)
    return (
        text(MARGIN, middle, title, 26, bold=True)
        + text(start, middle + 3, details, 15, fill=FAINT, room=width - start - status_room - 40)
        + text(width - MARGIN, middle + 2, status, 17, anchor="end", bold=True, room=status_room)
    )


def seat_panel(view: BaseView, seat: int, colour: str, width: float, height: float) -> str:
    """A seat's empty panel, outlined if it is to move or has won."""
    outcome = view["outcome"]
    won = outcome is not None and seat in outcome["winners"]
    outline = GOLD if won else INK if view["to_move"] == seat else None
    panel = box(0, 0, width, height, rx=10, fill=PANEL, stroke=outline, stroke_width=2)
    return panel + mark(colour, 22, 22, 9)


def seat_caption(view: BaseView, seat: int) -> str:
    return f"seat {seat}" + (" (you)" if view["seat"] == seat else "")


def winners_line(names: list[str]) -> str:
    if not names:
        return "Drawn"
    if len(names) == 1:
        return f"{names[0]} wins"
    return f"{', '.join(names[:-1])} and {names[-1]} win"
