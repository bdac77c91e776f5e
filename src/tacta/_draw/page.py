"""The parts of a picture that both games share."""

from __future__ import annotations

from tacta._draw.markup import box, ems, text
from tacta._draw.style import FAINT, GOLD, HEADER, INK, MARGIN, PANEL
from tacta.types import BaseView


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


def seat_panel(view: BaseView, seat: int, width: float, height: float) -> str:
    """A seat's empty panel, outlined if it is to move or has won."""
    outcome = view["outcome"]
    won = outcome is not None and seat in outcome["winners"]
    outline = GOLD if won else INK if view["to_move"] == seat else None
    return box(0, 0, width, height, rx=10, fill=PANEL, stroke=outline, stroke_width=2)


def seat_caption(view: BaseView, seat: int) -> str:
    return f"seat {seat}" + (" (you)" if view["seat"] == seat else "")


def winners_line(names: list[str]) -> str:
    if not names:
        return "Drawn"
    if len(names) == 1:
        return f"{names[0]} wins"
    return f"{', '.join(names[:-1])} and {names[-1]} win"
