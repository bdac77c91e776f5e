"""What one server is willing to spend."""

import math
from dataclasses import dataclass, fields

from tacta._base.errors import OptionError


@dataclass(frozen=True, kw_only=True)
class Limits:
    """A server's limits. Each is a positive number; docs/server.md explains them."""

    __module__ = "tacta.server"

    max_body_bytes: int = 512 * 1024
    """The size of a request's body."""
    max_games: int = 100_000
    """Games in the data folder, finished or not."""
    max_games_in_memory: int = 2_000
    """Beyond this, the least recently used game leaves memory."""
    max_sockets: int = 2_000
    """Open WebSockets."""
    max_think_seconds: float = 5.0
    """The time for a bot's move or turn."""
    bot_threads: int = 2
    """Bots and hints that think at once for people. Games of bots alone have as many again."""
    max_named_bots: int = 32
    """Bots of the operator's that are kept between their moves."""
    idle_seconds: float = 120.0
    """A game that is unused for this long leaves memory."""
    keep_days: float = math.inf
    """A game with no move for this long is deleted."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            allowed: tuple[type, ...] = (int,) if field.type is int else (int, float)
            if type(value) not in allowed:
                wanted = "an integer" if field.type is int else "a number"
                raise TypeError(f"{field.name}: expected {wanted}, got {type(value).__name__}")
            if not value > 0:
                raise OptionError(f"{field.name}: expected a positive number, got {value}")
