"""What `Analysis.to_dict` and `ReviewedMove.to_dict` give."""

from typing import Any, TypedDict


class RankedMoveDict(TypedDict):
    """A move that the search tried."""

    move: dict[str, Any]  # As `Move.to_dict` gives it.
    order: dict[str, Any] | None  # In TACTICA, the whole action that starts with it.
    visits: int
    value: float  # The mover's expected return, from -1 to 1.
    margin: float | None  # In TACTA, its expected lead in dots.


class LineStepDict(TypedDict):
    """A move of the expected line."""

    seat: int
    move: dict[str, Any]


class AnalysisDict(TypedDict):
    """A search's findings."""

    seat: int
    moves: list[RankedMoveDict]  # Best first.
    line: list[LineStepDict]
    iterations: int
    seconds: float
    memory: int  # Bytes.
    battle: int | None  # These two are of TACTICA.
    turn: int | None


class ReviewedMoveDict(TypedDict):
    """A verdict on a move that was played, or in TACTICA on a whole order."""

    ply: int
    seat: int
    move: dict[str, Any]
    best: dict[str, Any]
    value: float
    loss: float
    margin_loss: float | None
    battle: int | None  # These two are of TACTICA.
    turn: int | None
