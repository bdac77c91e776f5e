"""Pictures of games. They are drawn from a view alone, so they know no rules and no secrets."""

from __future__ import annotations

from typing import Any

from tacta._base.arguments import flag
from tacta._draw import tacta_page, tactica_page
from tacta._draw.marks import NO_MARKS, Marks, with_list
from tacta._draw.markup import Sheet


def sheet_for(view: Any, board_only: bool = False, marks: Marks = NO_MARKS) -> Sheet:
    """The picture of a view of either game."""
    page, place_key = (tacta_page, "pose") if view["game"] == "tacta" else (tactica_page, "hex")
    sheet: Sheet = (page.draw_board if flag("board_only", board_only) else page.draw)(view, marks)
    return with_list(sheet, marks, place_key)
