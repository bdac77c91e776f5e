"""What a search found."""

from __future__ import annotations

from dataclasses import dataclass, fields, is_dataclass
from typing import TYPE_CHECKING, Any, Generic, Self, cast

from tacta._games.game import MoveT
from tacta._games.move import Move
from tacta._games.tactica import Tactica
from tacta._games.tactica_moves import Order

if TYPE_CHECKING:
    from tacta._games.game import Game
    from tacta.types import AnalysisDict

_MOVES_SHOWN = 8


@dataclass(frozen=True)
class RankedMove(Generic[MoveT]):
    """A move that the search tried."""

    __module__ = "tacta.bots"

    move: MoveT
    """A legal move of the position."""
    visits: int
    """The iterations that began with it."""
    value: float
    """The mover's expected return, from -1 to 1. It is rough after few visits."""
    margin: float | None = None
    """In TACTA, the dots by which the mover expects to lead its best rival at the end.

    It is None in TACTICA, and under a network.
    """
    order: Order | None = None
    """In TACTICA, the whole action that starts with `move`."""


@dataclass(frozen=True)
class LineStep(Generic[MoveT]):
    """A move of the expected line, and who plays it."""

    __module__ = "tacta.bots"

    seat: int
    """The seat that moves."""
    move: MoveT
    """What it is expected to play."""


@dataclass(frozen=True, repr=False)
class Analysis(Generic[MoveT]):
    """The moves that a search tried for `seat`, best first, and the line that it expects.

    The line is played in one guess at the hidden cards, so only its first move is sure to be legal.
    """

    __module__ = "tacta.bots"

    seat: int
    """The seat to move."""
    moves: tuple[RankedMove[MoveT], ...]
    """The moves that were tried, best first. Without `moves=`, that is by their visits."""
    line: tuple[LineStep[MoveT], ...]
    """The expected moves from here, starting with `best`."""
    iterations: int
    """The iterations of all threads together."""
    seconds: float
    """The time that the search took."""
    memory: int
    """The bytes that its trees took."""
    battle: int | None = None
    """In TACTICA, the battle that the position is in."""
    turn: int | None = None
    """In TACTICA, its turn."""

    @classmethod
    def _of(cls, game: Game[MoveT, Any, Any], found: dict[str, Any]) -> Self:
        moves = tuple(
            RankedMove(
                game._move_from(tried["move"]),
                tried["visits"],
                tried["value"],
                tried["margin"],
                game._order_from(tried["order"]) if isinstance(game, Tactica) else None,
            )
            for tried in found["moves"]
        )
        line = tuple(
            LineStep(step["seat"], game._move_from(step["move"])) for step in found["line"]
        )
        return cls(**{**found, "moves": moves, "line": line})

    @property
    def best(self) -> MoveT:
        """The move that `choose` plays."""
        return self.moves[0].move

    @property
    def order(self) -> Order | None:
        """In TACTICA, the whole action that starts with `best`."""
        return self.moves[0].order

    @property
    def value(self) -> float:
        """The seat's expected return after the best move."""
        return self.moves[0].value

    def to_dict(self) -> AnalysisDict:
        """The same, ready for JSON."""
        return cast("AnalysisDict", as_plain(self))

    def __str__(self) -> str:
        def row(tried: RankedMove[MoveT]) -> str:
            margin = "" if tried.margin is None else f" {tried.margin:+7.1f}"
            return f"{tried.value:+.2f}{margin} {tried.visits:>9,}  {tried.order or tried.move}"

        head = f"value{'' if self.moves[0].margin is None else '  margin'}    visits  move"
        if self.battle is not None:
            head += f" in battle {self.battle}, turn {self.turn}"
        # The move after a "select" names its unit too.
        line = "; ".join(str(step.move) for step in self.line if step.move.kind != "select")
        return "\n".join(
            [head, *map(row, self.moves[:_MOVES_SHOWN]), f"line: {line or self.order}"]
        )

    def __repr__(self) -> str:
        best = str(self.order or self.best)
        return f"<Analysis: {best!r}, {self.value:+.2f}, {self.iterations:,} iterations>"


def as_plain(value: Any) -> Any:
    """Moves and orders, and the dataclasses and tuples that hold them, ready for JSON."""
    if isinstance(value, Move | Order):
        return value.to_dict()
    if is_dataclass(value):
        return {field.name: as_plain(getattr(value, field.name)) for field in fields(value)}
    return list(map(as_plain, value)) if isinstance(value, tuple) else value
