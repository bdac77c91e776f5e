"""What `Analysis.to_dict` gives."""

from typing import Any, TypedDict


class RankedMoveDict(TypedDict):
    """A move that the search tried."""

    move: dict[str, Any]  # As `Move.to_dict` gives it.
    visits: int
    value: float  # The mover's expected return, from -1 to 1.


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
