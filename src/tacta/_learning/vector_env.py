"""Thousands of games, stepped together into NumPy arrays."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, Self

from tacta import _core
from tacta._base.arguments import seed_of, threads_of, whole, word
from tacta._base.errors import OptionError
from tacta._games.starts import Positions, games_in, is_as_dealt, seed_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import Game

DEFAULT_MAX_BYTES = 4 * 2**30


@dataclass(frozen=True, eq=False)
class Batch:
    """A row for each game of a `VectorEnv`. The next step overwrites the arrays.

    Where `done`, the game has ended and a new one has taken its row: `rewards` and
    `final_observations` belong to the old game, and all else to the new one.
    """

    __module__ = "tacta"

    to_move: NDArray[np.int32]
    """The seat that decides."""
    observations: NDArray[np.signedinteger[Any]]
    """What that seat may know."""
    masks: NDArray[np.bool_]
    """For each action, whether it is legal."""
    rewards: NDArray[np.float32]
    """Each seat's return where `done`, and 0 elsewhere."""
    done: NDArray[np.bool_]
    """Whether this step ended the game."""
    final_observations: NDArray[np.signedinteger[Any]]
    """Each seat's last observation where `done`, and 0 elsewhere."""
    seeds: NDArray[np.uint64]
    """`game.rematch(seed)` is the row's game at its start. From a position, it seeds the chance."""


class VectorEnv:
    """`count` games with the options of `game`. No result depends on `threads`.

    They are fresh deals, unless `game` is in mid-play or was made from a position: then they start
    there. Without a `seed`, they follow the one that `game` was given, if any.

    With `positions`, one live game or several with those options and cards, a reset puts row i at
    `positions[i % len(positions)]`, and a finished game is followed by the next in the list. Hidden
    cards are kept, and future chance is drawn anew.

    A count that needs more than `max_bytes` of memory is refused.
    """

    __module__ = "tacta"

    def __init__(
        self,
        game: Game,
        count: int,
        *,
        positions: Positions | None = None,
        seed: int | None = None,
        threads: int = 1,
        max_bytes: int = DEFAULT_MAX_BYTES,
    ) -> None:
        self._count = whole("count", count, 1, _core.MAX_VECTOR_GAMES)
        self._first_seed: int | None = seed_for(game, seed)
        self._threads = threads_of(threads)
        self._game_bytes = _core.vector_env_bytes(game)
        starts = games_in(positions)
        if not starts and not is_as_dealt(game):
            _core.check_start(game, game, "game")
            starts = (game,)
        self._start_bytes = len(starts) * _core.state_bytes(game)
        if self.nbytes > whole("max_bytes", max_bytes, 0, sys.maxsize):
            most = max(max_bytes - self._start_bytes, 0) // self._game_bytes
            raise OptionError(
                f"count: {self._count:,} games need {self.nbytes:,} bytes, and max_bytes is "
                f"{max_bytes:,}: raise it, or ask for at most {most:,}"
            )
        self._handle, arrays = _core.vector_env(game, self._count, self._threads, starts)
        self._batch = Batch(**arrays)
        self._name = type(game).__name__

    @property
    def count(self) -> int:
        """The number of games."""
        return self._count

    @property
    def nbytes(self) -> int:
        """The memory that the games and the batch's arrays take. It never grows."""
        return self._count * self._game_bytes + self._start_bytes

    @property
    def batch(self) -> Batch:
        """What `reset` and `step` return. If one was interrupted, this finishes it."""
        _core.vector_env_finish(self._handle)
        return self._batch

    def reset(self, seed: int | None = None) -> Batch:
        """Start a new game in every row; with a seed, as a new VectorEnv of that seed would."""
        seed = self._first_seed if seed is None else seed_of(seed)
        _core.vector_env_reset(self._handle, seed is not None, seed or 0)
        self._first_seed = None
        return self._batch

    def step(self, actions: ArrayLike) -> Batch:
        """Play an action in each game. If one is illegal, raise and play none."""
        import numpy as np

        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions: expected integers, got {chosen.dtype}")
        if chosen.shape != (self._count,):
            raise OptionError(f"actions: expected the shape ({self._count},), got {chosen.shape}")
        _core.vector_env_step(self._handle, chosen)
        return self._batch

    def legal_actions(self) -> NDArray[np.int32]:
        """A new array of each game's legal actions, ascending, padded with -1 to the longest."""
        return _core.vector_env_legal(self._handle)

    def action_features(self) -> NDArray[np.float32]:
        """A new array with a row of features for each entry of `legal_actions()`; 0 for padding."""
        return _core.vector_env_features(self._handle)

    def random_actions(self, policy: str = "uniform") -> NDArray[np.int32]:
        """An action for each game, as `bots.Random` chooses."""
        return _core.vector_env_random(self._handle, word("policy", policy))

    def greedy_actions(self) -> NDArray[np.int32]:
        """An action for each game, as `bots.Greedy` chooses."""
        return _core.vector_env_greedy(self._handle)

    def close(self) -> None:
        """End the threads and free the games now, not when collected. The arrays stay valid."""
        _core.vector_env_close(self._handle)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a VectorEnv cannot be copied or pickled: make one in each process")

    def __repr__(self) -> str:
        return f"<VectorEnv: {self._count} x {self._name}, threads={self._threads}>"
