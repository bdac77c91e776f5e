"""What a picture for one seat may show of some moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from tacta._draw import sheet_for
from tacta._draw.marks import Marks
from tacta._draw.markup import Sheet
from tacta._games.game import Game

# Whether any other move is legal depends on a hand, or is a secret choice.
_OPEN = {
    "tacta": {"place", "discard"},
    "tactica": {"landmark", "train", "select", "move", "stay", "retreat", "attack", "rescue"},
}


def sheet_of(
    game: Game, seat: int | None, board_only: bool, moves: object, preview: object
) -> Sheet:
    if isinstance(moves, str) or not isinstance(moves, Iterable):
        raise TypeError(f"moves: expected a list, got {type(moves).__name__}")
    view = game.view(seat)

    def is_shown(move: Any) -> bool:
        return view["seat"] == view["to_move"] or move["kind"] in _OPEN[game._name]

    numbered = [pair for pair in enumerate(map(game._described, moves), 1) if is_shown(pair[1])]
    ghost, laid = None if preview is None else game._described(preview), None
    if ghost and not is_shown(ghost):
        ghost = ghost.get("hex") and {"kind": "", "hex": ghost["hex"], "unit": None, "card": None}
    if ghost and ghost.get("pose"):
        after = game.copy()
        after.play(ghost["notation"])
        laid = next(one["card"] for one in after.events(None, game.ply) if one["type"] == "place")
    return sheet_for(view, board_only, Marks(numbered, ghost, laid))
