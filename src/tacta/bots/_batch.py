"""Searches of many games, which ask for their judgements together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from tacta import _core
from tacta._base.arguments import flag, integer, seed_of, whole
from tacta.bots._judgement import numbers_of, returns_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import Game
    from tacta._learning.vector_env import VectorEnv


@dataclass(frozen=True, eq=False)
class Leaves:
    """Positions that wait for a judgement, each as its mover sees it. The arrays are yours."""

    __module__ = "tacta.bots"

    observations: NDArray[np.signedinteger[Any]]
    """`(n, *observation_shape)`: what the mover may know."""
    actions: NDArray[np.int32]
    """`(n, width)`: its legal actions, ascending, padded with -1."""
    features: NDArray[np.float32]
    """`(n, width, features)`: what each of them would do; 0 for padding."""
    to_move: NDArray[np.int32]
    """`(n,)`: the mover's seat."""

    def __len__(self) -> int:
        return len(self.actions)


@dataclass(frozen=True, eq=False)
class BatchResult:
    """What a `BatchSearch` found, with a row for each game."""

    __module__ = "tacta.bots"

    actions: NDArray[np.int32]
    """`(count,)`: the action to play."""
    legal: NDArray[np.int32]
    """`(count, width)`: the legal actions, ascending, padded with -1."""
    weights: NDArray[np.float32]
    """`(count, width)`: the improved policy over them, to train on. A row sums to 1."""
    values: NDArray[np.float32]
    """`(count,)`: the mover's expected return under that policy, from -1 to 1."""


class BatchSearch(_core.BatchSearch):
    """Searches many games at once for a network of yours: `ask`, `tell`, and at the end `result`.

    `games` are live and have the same options; a `VectorEnv` gives its current positions. Each gets
    `iterations`, and its search uses only what its mover knows. `explore` adds the randomness that
    self-play needs. No result depends on `threads`.

    A batch has at most `batch_size` rows, or one for each game if that is more. At `memory_mb` the
    search goes on without growing.
    """

    __module__ = "tacta.bots"

    def __init__(
        self,
        games: Sequence[Game[Any, Any, Any]] | VectorEnv,
        *,
        iterations: int,
        seed: int | None = None,
        threads: int = 1,
        explore: bool = False,
        batch_size: int = 256,
        memory_mb: int = 1024,
    ) -> None:
        if not isinstance(games, Sequence | _core.VectorEnv):
            kind = type(games).__name__
            raise TypeError(f"games: expected a sequence of games or a VectorEnv, got {kind}")
        count = len(games) if isinstance(games, Sequence) else games.count
        whole("the number of games", count, 1, _core.MAX_SEARCH_GAMES)
        given = {"iterations": iterations, "threads": threads, "memory_mb": memory_mb}
        options = {name: integer(name, value) for name, value in given.items()}
        self._start(
            tuple(games) if isinstance(games, Sequence) else games,
            _core.Bot("search", options, seed_of(seed)),
            flag("explore", explore),
            whole("batch_size", batch_size, 1, _core.MAX_BATCH_SIZE),
        )

    def ask(self) -> Leaves | None:
        """The positions that wait for a judgement, from all the games; None at the end."""
        arrays = self._gather()
        if arrays is None:
            return None
        self._movers = arrays[-1].copy()
        return Leaves(*arrays)

    def tell(self, priors: ArrayLike | None = None, values: ArrayLike | None = None) -> None:
        """Answer the last leaves. None leaves that part to the built-in judgement.

        `priors` is `(n, width)`: weights, not logits, and ignored for padding. `values` go from -1
        to 1: `(n,)` for the mover, or `(n, players)` for each seat, clockwise from the mover.
        """
        self._tell("tell", priors, values)

    def result(self) -> BatchResult:
        """The moves to play and the targets to train on, once `ask` has given None."""
        return BatchResult(*self._result_arrays())

    def _start(
        self, games: object, bot: _core.Bot, explore: bool, batch_size: int, *moves: object
    ) -> None:
        super().__init__(games, bot, explore, batch_size, moves)
        self._teams = self._list_teams()

    def _tell(self, source: str, priors: ArrayLike | None, values: ArrayLike | None) -> None:
        shape = self._asked_shape()
        self._take_answers(
            source,
            None if priors is None else numbers_of(source, "priors", priors, shape),
            None if values is None else returns_of(source, values, self._teams, self._movers),
        )

    def __reduce__(self) -> NoReturn:
        raise TypeError("a BatchSearch cannot be copied or pickled: make one in each process")
