"""The keys that views, events and moves have in both games."""

from typing import TypedDict


class OutcomeView(TypedDict):
    """How the game ended."""

    winners: list[int]
    reason: str
    returns: list[float]


class BaseView(TypedDict):
    """Each game's view adds `game`, its name."""

    seat: int | None  # Whose view it is; None for a spectator's.
    ply: int
    to_move: int | None
    outcome: OutcomeView | None


class BaseEvent(TypedDict):
    """Each event adds `type`."""

    ply: int  # The number of moves played before the one that caused it.
    index: int  # Its place among the events of that ply.
    text: str  # A line for a log.


class BaseMove(TypedDict):
    """Each game's move adds `kind`."""

    action: int | None
    notation: str
    label: str  # Words for a button.
