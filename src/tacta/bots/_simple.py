"""The bots that do not search."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex, runtime_checkable

from tacta import _core
from tacta._base.arguments import seed_of, word

if TYPE_CHECKING:
    from tacta._games.game import Game, MoveT
    from tacta._games.move import Move


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move for the seat to move."""

    def choose(self, game: Game) -> Move | SupportsIndex | str:
        """A move, an action or notation. The game is left as it was."""


class Seeded:
    """A bot whose every choice draws on a random stream of its own."""

    def __init__(self, seed: int | None) -> None:
        self.reseed(seed)

    def reseed(self, seed: int | None) -> None:
        """Start its random stream afresh, as if it had been made with this seed."""
        self._seed = seed_of(seed)
        self._choices = 0

    def _choose(self, game: Game[MoveT, Any, Any], name: str, options: object = None) -> MoveT:
        self._choices += 1
        move: MoveT = _core.Bot(name, options, self._seed).choose(game, self._choices)
        return move


class Random(Seeded):
    """Picks at random: evenly, or with policy="engaged" in a way that makes TACTICA fight."""

    __module__ = "tacta.bots"

    def __init__(self, *, seed: int | None = None, policy: str = "uniform") -> None:
        super().__init__(seed)
        self._policy = word("policy", policy)
        _core.Bot("random", {"policy": self._policy}, 0)  # It checks the policy.

    def choose(self, game: Game[MoveT, Any, Any]) -> MoveT:
        """A random legal move."""
        return self._choose(game, "random", {"policy": self._policy})

    def __repr__(self) -> str:
        return f"Random(policy={self._policy!r})"


class Greedy(Seeded):
    """Looks one move ahead, and draws lots among equals. A fixed yardstick for other bots."""

    __module__ = "tacta.bots"

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(seed)

    def choose(self, game: Game[MoveT, Any, Any]) -> MoveT:
        """The move that looks best at once."""
        return self._choose(game, "greedy")

    def __repr__(self) -> str:
        return "Greedy()"
