"""Native random games and move counting."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tacta import _core
from tacta._base.arguments import seed_of, threads_of, whole, word

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tacta._games.game import Game


@dataclass(frozen=True, eq=False)
class Playouts:
    """The totals of `playouts`, and a row of returns for each game."""

    __module__ = "tacta"

    plies: int
    """The moves played, in all games together."""
    decisions: int
    """The plies with two or more legal moves."""
    returns: NDArray[np.float64]
    """Each seat's return, in the shape (count, players)."""


def playouts(
    game: Game, count: int, *, seed: int | None = None, threads: int = 1, policy: str = "uniform"
) -> Playouts:
    """Play `count` random games from this position. The result does not depend on `threads`."""
    count, policy = whole("count", count, 0, _core.MAX_PLAYOUTS), word("policy", policy)
    return Playouts(*_core.playouts(game, count, seed_of(seed), threads_of(threads), policy))


def perft(game: Game, depth: int) -> int:
    """The number of move sequences of this length."""
    return _core.perft(game, whole("depth", depth, 0, _core.MAX_PERFT_DEPTH))
