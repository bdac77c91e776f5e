"""The mistakes of a game that was played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast, overload

from tacta._games.game import Game, MoveT
from tacta._games.move import Move
from tacta._games.tactica import Tactica
from tacta._games.tactica_moves import Order
from tacta.bots._analysis import as_plain
from tacta.bots._search import Search, own_copy

if TYPE_CHECKING:
    from tacta.types import ReviewedMoveDict

ChoiceT = TypeVar("ChoiceT", bound=Move | Order, covariant=True)


@dataclass(frozen=True)
class ReviewedMove(Generic[ChoiceT]):
    """A verdict on a move that was played, or in TACTICA on a whole `Order`."""

    __module__ = "tacta.bots"

    ply: int
    """The game's `ply` before the move."""
    seat: int
    """The seat that played it."""
    move: ChoiceT
    """What it played."""
    best: ChoiceT
    """What the search would have played."""
    value: float
    """The seat's expected return after `move`, from -1 to 1."""
    loss: float
    """How much more it could have expected after `best`, from 0 to 2."""
    margin_loss: float | None
    """In TACTA, the same in dots. It still shows a mistake when the game is decided."""
    battle: int | None = None
    """In TACTICA, the battle that it was played in."""
    turn: int | None = None
    """In TACTICA, its turn."""

    def to_dict(self) -> ReviewedMoveDict:
        """The same, ready for JSON."""
        return cast("ReviewedMoveDict", as_plain(self))


@overload
def review(game: Tactica, search: Search | None = None) -> list[ReviewedMove[Order]]: ...
@overload
def review(
    game: Game[MoveT, Any, Any], search: Search | None = None
) -> list[ReviewedMove[MoveT]]: ...
def review(game: Game, search: Search | None = None) -> list[ReviewedMove[Any]]:
    """A verdict on each move or order that had an alternative, by what its seat knew then.

    The default is `Search(iterations=1000, seed=0)`. The game is left as it was.
    """
    if search is None:
        search = Search(iterations=1000, seed=0)
    elif not isinstance(search, Search):
        raise TypeError(f"search: expected a Search, got {type(search).__name__}")
    game = own_copy(game)
    read = game._order_from if isinstance(game, Tactica) else game._move_from
    verdicts = []
    for choice in game._list_choices():
        found = search._report(game.at(choice["ply"]), (choice["notation"],), None, as_verdict=True)
        verdicts.append(ReviewedMove(**found | {key: read(found[key]) for key in ("move", "best")}))
    return verdicts
