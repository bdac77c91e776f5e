"""The bot that searches."""

from __future__ import annotations

import math
import numbers
import operator
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any, TypeAlias

from tacta import _core
from tacta._arguments import MAX_SEED, integer, seed_of, whole
from tacta._errors import OptionError
from tacta._pickles import restoring
from tacta.bots._analysis import Analysis

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._game import Game, MoveT

Evaluator: TypeAlias = Callable[["NDArray[Any]", "NDArray[Any]"], "tuple[ArrayLike, ArrayLike]"]


class Search:
    """Searches ahead in C++, using only what the seat to move knows.

    A move takes `seconds` or `iterations`, whichever runs out first; with neither, 0.1 s. With
    `iterations` alone, a seed and a count of threads give one move for each position.

    `evaluator(observations, masks)` may replace the built-in judgement. It gets up to `batch_size`
    positions, and returns `(priors, values)`: a weight for each action, and the mover's expected
    return or else a return for each seat, clockwise from the mover.
    """

    __module__ = "tacta.bots"

    def __init__(
        self,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        threads: int = 1,
        seed: int | None = None,
        memory_mb: int = _core.DEFAULT_MEMORY_MB,
        evaluator: Evaluator | None = None,
        batch_size: int = 32,
    ) -> None:
        options = {
            "seconds": None if seconds is None else _seconds_of(seconds),
            "iterations": None if iterations is None else integer("iterations", iterations),
            "threads": integer("threads", threads),
            "memory_mb": integer("memory_mb", memory_mb),
        }
        _core.check_bot("search", options)
        self._seconds, self._iterations = options["seconds"] or 0.0, int(options["iterations"] or 0)
        self._threads, self._memory_mb = operator.index(threads), operator.index(memory_mb)
        self._seed = seed_of(seed)
        self._batch_size = whole("batch_size", batch_size, 1, _core.MAX_BATCH_SIZE)
        if evaluator is not None and not callable(evaluator):
            raise TypeError(f"evaluator: expected a callable, got {type(evaluator).__name__}")
        if evaluator is not None and self._threads > 1:
            raise OptionError("threads: a search with an evaluator uses 1")
        self._evaluator = evaluator

    def reseed(self, seed: int | None) -> None:
        """Go on as if it had been made with this seed."""
        self._seed = seed_of(seed)

    def choose(self, game: Game[MoveT, Any, Any]) -> MoveT:
        """The best move found. It takes no time where there is nothing to weigh."""
        fields = _core.choose(
            game, "search", self._options(), self._seed, 0, self._callback(game), self._batch_size
        )
        return game._move_from(fields)

    def analyse(self, game: Game[MoveT, Any, Any]) -> Analysis[MoveT]:
        """Ranked moves with visits and values, and the expected line."""
        found = _core.analyse(
            game, self._options(), self._seed, self._callback(game), self._batch_size
        )
        return Analysis._of(game, found)

    def _options(self) -> dict[str, float | None]:
        return {
            "seconds": self._seconds or None,
            "iterations": self._iterations or None,
            "threads": self._threads,
            "memory_mb": self._memory_mb,
        }

    def _callback(self, game: Game) -> Callable[..., object] | None:
        if self._evaluator is None:
            return None
        return partial(_evaluate, self._evaluator, tuple(map(tuple, _core.teams(game))))

    def __setstate__(self, state: object) -> None:
        with restoring(self, state):
            Search.__init__(
                self,
                seconds=self._seconds or None,
                iterations=self._iterations or None,
                threads=self._threads,
                seed=whole("seed", self._seed, 0, MAX_SEED),
                memory_mb=self._memory_mb,
                evaluator=self._evaluator,
                batch_size=self._batch_size,
            )

    def __repr__(self) -> str:
        shown = {
            "seconds": self._seconds,
            "iterations": self._iterations,
            "threads": self._threads > 1 and self._threads,
            "memory_mb": self._memory_mb != _core.DEFAULT_MEMORY_MB and self._memory_mb,
        }
        arguments = [f"{name}={value}" for name, value in shown.items() if value]
        if self._evaluator is not None:
            name = getattr(self._evaluator, "__name__", type(self._evaluator).__name__)
            arguments.append(f"evaluator={name}, batch_size={self._batch_size}")
        return f"Search({', '.join(arguments)})"


def _seconds_of(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real):
        raise TypeError(f"seconds: expected a number, got {type(seconds).__name__}")
    try:
        return float(seconds)
    except OverflowError:
        return math.inf


def _evaluate(
    evaluator: Evaluator,
    teams: tuple[tuple[int, ...], ...],
    movers: NDArray[np.int32],
    observations: NDArray[Any],
    masks: NDArray[Any],
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The evaluator's answer in the shapes that the core takes, which checks the numbers."""
    count, actions = masks.shape
    answer = evaluator(observations, masks)
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise TypeError(f"evaluator: expected (priors, values), got {type(answer).__name__}")
    priors = _numbers("priors", answer[0], (count, actions))
    values = _numbers("values", answer[1], (count,), (count, 1), (count, sum(map(len, teams))))
    if values.size == count:
        values = values.reshape(count, 1) * _shares(teams)[movers]
    return priors, values


@cache
def _shares(teams: tuple[tuple[int, ...], ...]) -> NDArray[np.float32]:
    """For each mover, what its gain of 1 means to each seat, clockwise from it."""
    import numpy as np

    seats = np.arange(sum(map(len, teams)))
    own_team = {seat: team for team in teams for seat in team}
    allied = np.array(
        [np.isin(np.roll(seats, -mover), own_team[mover]) for mover in sorted(own_team)]
    )
    allies = allied.sum(axis=1, keepdims=True)
    return np.where(allied, 1, -np.minimum(1, allies / (len(seats) - allies))).astype(np.float32)


def _numbers(name: str, given: ArrayLike, *shapes: tuple[int, ...]) -> NDArray[np.float32]:
    import numpy as np

    array = np.asarray(given)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"evaluator: expected {name} to be numbers, got {array.dtype}")
    if array.shape not in shapes:
        expected = " or ".join(map(str, shapes))
        raise OptionError(f"evaluator: expected {name} of shape {expected}, got {array.shape}")
    return array.astype(np.float32, copy=False)
