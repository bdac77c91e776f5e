"""Searches of many games, which ask for their judgements together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn

from tacta import _core
from tacta._base.arguments import flag, integer, seed_of, whole
from tacta._games.choices import Choices
from tacta.bots._judgement import places_of, priors_of, values_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import Game
    from tacta._learning.vector_env import VectorEnv


class Leaves:
    """Positions that wait for a judgement, each as its mover sees it. The arrays are yours.

    `actions` and `features` hold the same as `choices`, padded. They are made only when read.
    """

    __module__ = "tacta.bots"

    observations: NDArray[np.signedinteger[Any]]
    """`(n, *observation_shape)`: what the mover may know."""
    to_move: NDArray[np.int32]
    """`(n,)`: the mover's seat."""

    def __init__(
        self,
        observations: NDArray[np.signedinteger[Any]],
        actions: NDArray[np.int32],
        features: NDArray[np.float32],
        to_move: NDArray[np.int32],
    ) -> None:
        self.observations, self.to_move = observations, to_move
        self.actions, self.features = actions, features

    @cached_property
    def choices(self) -> Choices:
        """The legal moves of all rows, with their features."""
        import numpy as np

        legal = self.actions >= 0
        offsets = np.concatenate([[0], legal.sum(axis=1).cumsum()])
        return Choices(self.actions[legal], self.features[legal], offsets, legal.nonzero()[0])

    @cached_property
    def actions(self) -> NDArray[np.int32]:
        """`(n, width)`: the legal actions, ascending, padded with -1."""
        return self._padded(self.choices.actions, -1)

    @cached_property
    def features(self) -> NDArray[np.float32]:
        """`(n, width, features)`: what each of them would do; 0 for padding."""
        return self._padded(self.choices.features, 0)

    def __len__(self) -> int:
        return len(self.to_move)

    def __repr__(self) -> str:
        return f"<Leaves: {len(self)} positions>"

    def _padded(self, by_move: NDArray[Any], padding: int) -> NDArray[Any]:
        import numpy as np

        places = places_of(self.choices.offsets)
        padded = np.full(places.shape + by_move.shape[1:], padding, by_move.dtype)
        padded[places] = by_move
        return padded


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
        leaves = Leaves.__new__(Leaves)
        leaves.observations, choices, leaves.to_move = arrays
        leaves.choices = Choices(*choices)
        self._offsets = leaves.choices.offsets.copy()
        return leaves

    def tell(self, priors: ArrayLike | None = None, values: ArrayLike | None = None) -> None:
        """Answer the last leaves. None leaves that part to the built-in judgement.

        `priors` are weights, not logits: `(m,)` for `choices`, or `(n, width)` with the padding
        ignored. `values` go from -1 to 1: `(n,)` for the mover, or `(n, players)` for each seat,
        clockwise from the mover.
        """
        self._tell("tell", priors, values)

    def result(self) -> BatchResult:
        """The moves to play and the targets to train on, once `ask` has given None."""
        return BatchResult(*self._result_arrays())

    def _start(
        self, games: object, bot: _core.Bot, explore: bool, batch_size: int, *moves: object
    ) -> None:
        super().__init__(games, bot, explore, batch_size, moves)
        self._players = self._count_players()

    def _tell(self, source: str, priors: ArrayLike | None, values: ArrayLike | None) -> None:
        self._check_asked()
        count = len(self._offsets) - 1
        self._take_answers(
            source,
            None if priors is None else priors_of(source, priors, self._offsets),
            None if values is None else values_of(source, values, count, self._players),
        )

    def __reduce__(self) -> NoReturn:
        raise TypeError("a BatchSearch cannot be copied or pickled: make one in each process")
