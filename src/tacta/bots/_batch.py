"""Searches of many games, which ask for their judgements together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from tacta import _core
from tacta._base.arguments import flag, integer, seed_of, whole
from tacta._learning.vector_env import VectorEnv
from tacta.bots._judgement import numbers_of, returns_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import Game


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


class BatchSearch:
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
        if not isinstance(games, Sequence | VectorEnv):
            kind = type(games).__name__
            raise TypeError(f"games: expected a sequence of games or a VectorEnv, got {kind}")
        count = games.count if isinstance(games, VectorEnv) else len(games)
        whole("the number of games", count, 1, _core.MAX_SEARCH_GAMES)
        given = {"iterations": iterations, "threads": threads, "memory_mb": memory_mb}
        self._start(
            games._handle if isinstance(games, VectorEnv) else tuple(games),
            {name: integer(name, value) for name, value in given.items()},
            seed_of(seed),
            flag("explore", explore),
            whole("batch_size", batch_size, 1, _core.MAX_BATCH_SIZE),
        )

    @property
    def nbytes(self) -> int:
        """The memory that its games, trees and remembered answers take now."""
        return _core.batch_search_bytes(self._handle)

    def ask(self) -> Leaves | None:
        """The positions that wait for a judgement, from all the games; None at the end."""
        arrays = _core.batch_search_ask(self._handle)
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
        return BatchResult(*_core.batch_search_result(self._handle))

    def _start(
        self,
        games: object,
        options: Mapping[str, object],
        seed: int,
        explore: bool,
        batch_size: int,
        moves: tuple[object, ...] = (),
    ) -> None:
        self._handle, teams = _core.batch_search(games, options, seed, explore, batch_size, moves)
        self._teams = tuple(map(tuple, teams))

    def _tell(self, source: str, priors: ArrayLike | None, values: ArrayLike | None) -> None:
        shape = _core.batch_search_asked(self._handle)
        _core.batch_search_tell(
            self._handle,
            source,
            None if priors is None else numbers_of(source, "priors", priors, shape),
            None if values is None else returns_of(source, values, self._teams, self._movers),
        )

    def __reduce__(self) -> NoReturn:
        raise TypeError("a BatchSearch cannot be copied or pickled: make one in each process")
