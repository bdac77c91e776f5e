"""The bot that searches."""

from __future__ import annotations

import copy
import math
import numbers
import operator
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from tacta import _core
from tacta._base.arguments import integer, seed_of, whole, word
from tacta._base.errors import IllegalMoveError, OptionError
from tacta._games.game import Game
from tacta.bots._analysis import Analysis
from tacta.bots._batch import BatchSearch, Leaves
from tacta.bots._judgement import Teams, numbers_of, priors_and_values, returns_of
from tacta.bots._thinking import Thinking

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from tacta._games.game import MoveT
    from tacta._games.move import Move
    from tacta._games.tactica_moves import Order

Evaluator: TypeAlias = Callable[["NDArray[Any]", "NDArray[Any]"], "tuple[ArrayLike, ArrayLike]"]
Network: TypeAlias = Callable[[Leaves], "tuple[ArrayLike | None, ArrayLike | None]"]


class Search:
    """Searches ahead in C++, using only what the seat to move knows.

    A move takes `seconds` or `iterations`, whichever runs out first; with neither, 0.1 s. With
    `iterations` alone, a seed and a count of threads give one move for each position.

    `level` makes it an opponent for people, from 1, whom a beginner can beat, to 10. A level sets
    the budget, repeats for a seed and fights every battle.

    Otherwise, in TACTICA it plays to win the war, for which it may give up the early battles.
    With `goal="battles"` it plays to win as many battles as it can.

    `network(leaves)` may replace the built-in judgement, as in a `BatchSearch` of one game. It gets
    up to `batch_size` positions, and returns what `BatchSearch.tell` takes.

    `evaluator(observations, masks)` does so without the actions' features, in the built-in kind of
    search. It returns `(priors, values)`: a weight for each action, and the mover's expected
    return or else a return for each seat, clockwise from the mover.
    """

    __module__ = "tacta.bots"

    # The first release's pickles lack these.
    _network: Network | None = None
    _goal: str | None = None
    _level: int | None = None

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
        network: Network | None = None,
        goal: str | None = None,
        level: int | None = None,
    ) -> None:
        options = {
            "seconds": None if seconds is None else _seconds_of(seconds),
            "iterations": None if iterations is None else integer("iterations", iterations),
            "threads": integer("threads", threads),
            "memory_mb": integer("memory_mb", memory_mb),
        }
        self._goal = None if goal is None else word("goal", goal)
        self._level = None if level is None else integer("level", level)
        _core.check_bot("search", {**options, "goal": self._goal, "level": self._level})
        self._seconds, self._iterations = options["seconds"] or 0.0, int(options["iterations"] or 0)
        self._threads, self._memory_mb = operator.index(threads), operator.index(memory_mb)
        self._seed = seed_of(seed)
        self._batch_size = whole("batch_size", batch_size, 1, _core.MAX_BATCH_SIZE)
        for name, judge in {"evaluator": evaluator, "network": network}.items():
            if judge is not None and not callable(judge):
                raise TypeError(f"{name}: expected a callable, got {type(judge).__name__}")
            if judge is not None and level is not None:
                raise OptionError(f"{name}: a level uses the built-in judgement")
        if evaluator is not None and network is not None:
            raise OptionError("evaluator and network: give one of them")
        if evaluator is not None and self._threads > 1:
            raise OptionError("threads: a search with an evaluator uses 1")
        self._evaluator, self._network = evaluator, network

    def reseed(self, seed: int | None) -> None:
        """Go on as if it had been made with this seed."""
        self._seed = seed_of(seed)

    def choose(self, game: Game[MoveT, Any, Any]) -> MoveT:
        """The best move found. It takes no time where there is nothing to weigh."""
        if self._network is not None:
            game = own_copy(game)
            if len(actions := game.legal_actions()) != 1:
                actions = self._consult(self._network, game).result().actions
            return game.move(actions[0])
        move: MoveT = _core.choose(
            game, "search", self._options(), self._seed, 0, self._callback(game), self._batch_size
        )
        return move

    def analyse(
        self,
        game: Game[MoveT, Any, Any],
        moves: Iterable[Move | Order | SupportsIndex | str] | None = None,
    ) -> Analysis[MoveT]:
        """Ranked moves with visits and values, and the expected line.

        Each of `moves`, or whole orders, is tried as often as the best move, so that their
        values compare fairly, and at least once whatever the budget. The others are still searched.
        """
        if isinstance(moves, str) or not isinstance(moves, Iterable | None):
            raise TypeError(f"moves: expected a list of moves, got {type(moves).__name__}")
        return self._analyse(own_copy(game), () if moves is None else tuple(moves), None)

    def start(self, game: Game[MoveT, Any, Any]) -> Thinking[MoveT]:
        """Begin to analyse in the background. The game is free to change meanwhile."""
        game = own_copy(game)
        if game.is_over:
            raise IllegalMoveError("the game is over", "game_over")
        return Thinking._of(game, partial(copy.copy(self)._analyse, game, ()))

    def _analyse(
        self, game: Game[MoveT, Any, Any], moves: tuple[object, ...], monitor: object
    ) -> Analysis[MoveT]:
        return Analysis._of(game, self._report(game, moves, monitor, as_verdict=False))

    def _report(
        self, game: Game, moves: tuple[object, ...], monitor: object, *, as_verdict: bool
    ) -> Any:
        if self._network is None:
            judge = self._callback(game), self._batch_size
            options = self._options()
            return _core.analyse(game, options, self._seed, moves, *judge, monitor, as_verdict)
        search = self._consult(self._network, game, moves, monitor)
        return _core.batch_search_analysis(search._handle, game, as_verdict)

    def _consult(
        self, network: Network, game: Game, moves: tuple[object, ...] = (), monitor: object = None
    ) -> BatchSearch:
        search = BatchSearch.__new__(BatchSearch)
        search._start((game,), self._options(), self._seed, False, self._batch_size, moves)
        while (leaves := search.ask()) is not None:
            if monitor is not None and not _core.batch_search_report(search._handle, monitor):
                break
            search._tell("network", *priors_and_values("network", network(leaves)))
        return search

    def _options(self) -> dict[str, object]:
        return {
            "seconds": self._seconds or None,
            "iterations": self._iterations or None,
            "threads": self._threads,
            "memory_mb": self._memory_mb,
            "goal": self._goal,
            "level": self._level,
        }

    def _callback(self, game: Game) -> Callable[..., object] | None:
        if self._evaluator is None:
            return None
        return partial(_evaluate, self._evaluator, tuple(map(tuple, _core.teams(game))))

    def __repr__(self) -> str:
        shown = {
            "level": self._level,
            "seconds": self._seconds,
            "iterations": self._iterations,
            "threads": self._threads > 1 and self._threads,
            "memory_mb": self._memory_mb != _core.DEFAULT_MEMORY_MB and self._memory_mb,
            "goal": self._goal and repr(self._goal),
        }
        arguments = [f"{name}={value}" for name, value in shown.items() if value]
        for kind, judge in {"evaluator": self._evaluator, "network": self._network}.items():
            if judge is not None:
                name = getattr(judge, "__name__", type(judge).__name__)
                arguments.append(f"{kind}={name}, batch_size={self._batch_size}")
        return f"Search({', '.join(arguments)})"


def own_copy(game: Game[MoveT, Any, Any]) -> Game[MoveT, Any, Any]:
    if not isinstance(game, Game):
        raise TypeError(f"game: expected a game, got {type(game).__name__}")
    return game.copy()


def _seconds_of(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, numbers.Real):
        raise TypeError(f"seconds: expected a number, got {type(seconds).__name__}")
    try:
        return float(seconds)
    except OverflowError:
        return math.inf


def _evaluate(
    evaluator: Evaluator,
    teams: Teams,
    movers: NDArray[np.int32],
    observations: NDArray[Any],
    masks: NDArray[Any],
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The evaluator's answer in the shapes that the core takes, which checks the numbers."""
    shape = masks.shape  # The evaluator may change it.
    priors, values = priors_and_values("evaluator", evaluator(observations, masks))
    return (
        numbers_of("evaluator", "priors", priors, shape),
        returns_of("evaluator", values, teams, movers),
    )
