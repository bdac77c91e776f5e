"""Thousands of games, stepped together into NumPy arrays."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, Self

from tacta import _core
from tacta._base.arguments import seed_of, threads_of, whole, word
from tacta._base.errors import OptionError
from tacta._games.choices import Choices
from tacta._games.starts import Positions, games_in, is_as_dealt, seed_for

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import Game

DEFAULT_MAX_BYTES = 4 * 2**30


@dataclass(frozen=True, eq=False)
class Batch:
    """A row for each game of a `VectorEnv`. The next step overwrites the arrays.

    `observations`, `masks` and `final_observations` are read-only, since a step writes only what
    has changed in them.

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


class VectorEnv(_core.VectorEnv):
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
        self._game_bytes = self._bytes_per_game(game)
        starts = games_in(positions)
        if not starts and not is_as_dealt(game):
            game._check_start(game, "game")
            starts = (game,)
        self._start_bytes = len(starts) * game._state_bytes
        if self.nbytes > whole("max_bytes", max_bytes, 0, sys.maxsize):
            most = max(max_bytes - self._start_bytes, 0) // self._game_bytes
            raise OptionError(
                f"count: {self._count:,} games need {self.nbytes:,} bytes, and max_bytes is "
                f"{max_bytes:,}: raise it, or ask for at most {most:,}"
            )
        super().__init__(game, self._count, self._threads, starts)
        self._batch = Batch(**self._make_arrays())
        for array in (self._batch.observations, self._batch.masks, self._batch.final_observations):
            array.flags.writeable = False
        self._name = type(game).__name__

    @property
    def nbytes(self) -> int:
        """The memory that the games and the batch's arrays take, without `choices`. It is fixed."""
        return self._count * self._game_bytes + self._start_bytes

    @property
    def batch(self) -> Batch:
        """What `reset` and `step` return."""
        return self._batch

    def reset(self, seed: int | None = None) -> Batch:
        """Start a new game in every row; with a seed, as a new VectorEnv of that seed would."""
        self._reset_all(self._first_seed if seed is None else seed_of(seed))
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
        self._step_all(chosen)
        return self._batch

    def choices(self) -> Choices:
        """The legal moves of all games, with their features. The arrays are yours."""
        return Choices(*self._choice_arrays())

    def random_actions(self, policy: str = "uniform") -> NDArray[np.int32]:
        """An action for each game, as `bots.Random` chooses."""
        return self._draw_actions(word("policy", policy))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a VectorEnv cannot be copied or pickled: make one in each process")

    def __repr__(self) -> str:
        return f"<VectorEnv: {self._count} x {self._name}, threads={self._threads}>"
