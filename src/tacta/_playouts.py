"""Native random games and move counting."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tacta import _core
from tacta._arguments import POLICIES, choice, seed_of, threads_of, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from tacta._game import Game

MAX_PLAYOUTS = 1_000_000_000
MAX_DEPTH = 256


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
    engaged = choice("policy", policy, POLICIES) == "engaged"
    count = whole("count", count, 0, MAX_PLAYOUTS)
    # Threads beyond the processors gain nothing, and starve the one that watches for Ctrl-C.
    threads = min(threads_of(threads), os.cpu_count() or threads)
    return Playouts(*_core.playouts(game, count, seed_of(seed), threads, engaged))


def perft(game: Game, depth: int) -> int:
    """The number of move sequences of this length."""
    return _core.perft(game, whole("depth", depth, 0, MAX_DEPTH))
