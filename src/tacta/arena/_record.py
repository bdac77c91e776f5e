"""What is kept of one game."""

from __future__ import annotations

from dataclasses import dataclass, field

BOT_ERROR, TIMEOUT = "bot_error", "timeout"


@dataclass(frozen=True)
class Record:
    """One game of a match.

    If a bot raised or moved illegally, `reason` is "bot_error", and if it took too long,
    "timeout". `moves` then ends before its turn.
    """

    __module__ = "tacta.arena"

    number: int
    """Its place in the schedule, from 0."""
    deal: int
    """Its deal, from 0. The games of one deal differ in who sits where."""
    seed: int
    """The game's seed."""
    bots: tuple[str, ...]
    """The name of the bot at each seat."""
    winners: tuple[int, ...]
    """The winning seats."""
    reason: str
    """The outcome's reason, "bot_error" or "timeout"."""
    error: str | None
    """A bot's error, in one line."""
    error_seat: int | None
    """The seat whose error it was."""
    seconds: tuple[float, ...] = field(compare=False)
    """The time that each seat spent choosing. Records compare equal without it."""
    moves: tuple[str, ...] = field(repr=False)
    """The moves in notation, secret ones included."""
