"""What is kept of one game."""

from __future__ import annotations

from dataclasses import dataclass, field

BOT_ERROR = "bot_error"


@dataclass(frozen=True)
class Record:
    """One game of a match. `bots` and `seconds` have an entry for each seat.

    If a bot raised or moved illegally, `reason` is "bot_error", and `moves` ends before its turn.
    """

    __module__ = "tacta.arena"

    number: int
    deal: int
    seed: int
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    reason: str
    error: str | None
    error_seat: int | None
    seconds: tuple[float, ...] = field(compare=False)
    moves: tuple[str, ...] = field(repr=False)
