"""What one server is willing to spend."""

import math
from dataclasses import dataclass, fields

from tacta._errors import OptionError


@dataclass(frozen=True, kw_only=True)
class Limits:
    """A server's limits. Each is a positive number; docs/server.md explains them."""

    __module__ = "tacta.server"

    max_body_bytes: int = 512 * 1024
    max_games: int = 100_000
    max_games_in_memory: int = 2_000
    max_sockets: int = 2_000
    max_think_seconds: float = 5.0
    bot_threads: int = 2
    idle_seconds: float = 120.0
    keep_days: float = math.inf

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            allowed: tuple[type, ...] = (int,) if field.type is int else (int, float)
            if type(value) not in allowed:
                wanted = "an integer" if field.type is int else "a number"
                raise TypeError(f"{field.name}: expected {wanted}, got {type(value).__name__}")
            if not value > 0:
                raise OptionError(f"{field.name}: expected a positive number, got {value}")
