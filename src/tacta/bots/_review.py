"""The mistakes of a game that was played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from tacta._game import Game, MoveT
from tacta._move import Move
from tacta.bots._search import Search, own_copy

if TYPE_CHECKING:
    from tacta.types import ReviewedMoveDict


@dataclass(frozen=True)
class ReviewedMove(Generic[MoveT]):
    """A verdict on a move that was played."""

    __module__ = "tacta.bots"

    ply: int
    """The game's `ply` before the move."""
    seat: int
    """The seat that played it."""
    move: MoveT
    """What it played."""
    best: MoveT
    """What the search would have played."""
    value: float
    """The seat's expected return after `move`, from -1 to 1."""
    loss: float
    """How much more it could have expected after `best`, from 0 to 2."""
    margin_loss: float | None
    """In TACTA, the same in dots. It still shows a mistake when the game is decided."""

    def to_dict(self) -> ReviewedMoveDict:
        """The same, ready for JSON."""
        return {
            "ply": self.ply,
            "seat": self.seat,
            "move": self.move.to_dict(),
            "best": self.best.to_dict(),
            "value": self.value,
            "loss": self.loss,
            "margin_loss": self.margin_loss,
        }


def review(game: Game[MoveT, Any, Any], search: Search | None = None) -> list[ReviewedMove[MoveT]]:
    """A verdict on each move of the history that had an alternative, by what its seat knew then.

    The default is `Search(iterations=1000, seed=0, goal="battles")`. The game is left as it was.
    """
    if search is None:
        search = Search(iterations=1000, seed=0, goal="battles")
    elif not isinstance(search, Search):
        raise TypeError(f"search: expected a Search, got {type(search).__name__}")
    game = own_copy(game)
    verdicts = []
    for move in reversed(game.history):
        game.undo()
        if len(game.legal_actions()) > 1:
            verdicts.append(_verdict(game, move, search))
    return verdicts[::-1]


def _verdict(game: Game, move: Move, search: Search) -> ReviewedMove[Any]:
    analysis = search.analyse(game, [move])
    best, played = analysis.moves[0], next(each for each in analysis.moves if each.move == move)
    dots = None
    if best.margin is not None and played.margin is not None:
        dots = max(0.0, best.margin - played.margin)
    loss = max(0.0, best.value - played.value)
    return ReviewedMove(game.ply, analysis.seat, move, best.move, played.value, loss, dots)
