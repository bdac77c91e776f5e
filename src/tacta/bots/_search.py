"""The bot that searches."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from tacta import _core
from tacta._base.arguments import integer, real, seed_of, whole, word
from tacta._base.errors import IllegalMoveError, OptionError
from tacta._games.game import Game
from tacta._storage.pickles import restore_search
from tacta.bots._analysis import Analysis
from tacta.bots._batch import BatchSearch, Leaves
from tacta.bots._thinking import Thinking

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from tacta._games.game import MoveT
    from tacta._games.move import Move
    from tacta._games.tactica_moves import Order

Network: TypeAlias = Callable[[Leaves], "tuple[ArrayLike | None, ArrayLike | None]"]


class Search:
    """Searches ahead in C++, using only what the seat to move knows.

    A move takes `seconds` or `iterations`, whichever runs out first; with neither, 0.1 s. With
    `iterations` alone, a seed and a count of threads give one move for each position.

    `level` makes it an opponent for people, from 1, whom a beginner can beat, to 10. A level sets
    the budget, and repeats for a seed.

    In TACTICA it plays to win the war, or with `goal="battles"` as many battles as it can.

    `network(leaves)` may replace the built-in judgement, as in a `BatchSearch` of one game. It gets
    up to `batch_size` positions, and returns what `BatchSearch.tell` takes.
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
        batch_size: int = 32,
        network: Network | None = None,
        goal: str | None = None,
        level: int | None = None,
    ) -> None:
        seconds = None if seconds is None else real("seconds", seconds)
        iterations = None if iterations is None else integer("iterations", iterations)
        self._threads = integer("threads", threads)
        self._memory_mb = integer("memory_mb", memory_mb)
        self._goal = None if goal is None else word("goal", goal)
        self._level = None if level is None else integer("level", level)
        self._seed = seed_of(seed)
        self._bot_for(seconds, iterations)  # It checks the options.
        self._seconds, self._iterations = seconds or 0.0, iterations or 0
        self._batch_size = whole("batch_size", batch_size, 1, _core.MAX_BATCH_SIZE)
        if network is not None and not callable(network):
            raise TypeError(f"network: expected a callable, got {type(network).__name__}")
        if network is not None and level is not None:
            raise OptionError("network: a level uses the built-in judgement")
        self._network = network

    def reseed(self, seed: int | None) -> None:
        """Go on as if it had been made with this seed."""
        self._seed = seed_of(seed)

    def choose(self, game: Game[MoveT, Any, Any], seconds: float | None = None) -> MoveT:
        """The best move found. It takes no time where there is nothing to weigh.

        Of `seconds` left on a game's clock it takes a safe share, or its own `seconds` if they are
        fewer. A level, or `iterations` alone, ignores the clock.
        """
        if seconds is not None:
            return Search.choose(self._within(game, seconds), game)
        if self._network is not None:
            game = own_copy(game)
            if len(actions := game.legal_actions()) != 1:
                actions = self._consult(self._network, game).result().actions
            return game.move(actions[0])
        move: MoveT = self._core_bot().choose(game, 0)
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

    def _within(self, game: Game, left: float | None) -> Search:
        """For one move, with so many seconds on the clock."""
        if left is None or (not self._seconds and (self._iterations or self._level)):
            return self
        share = _core.Bot.share_of_clock(game, real("seconds", left))
        timed = copy.copy(self)
        timed._seconds = min(share, self._seconds or share)
        return timed

    def _analyse(
        self, game: Game[MoveT, Any, Any], moves: tuple[object, ...], monitor: _core.Monitor | None
    ) -> Analysis[MoveT]:
        return Analysis._of(game, self._report(game, moves, monitor, as_verdict=False))

    def _report(
        self,
        game: Game,
        moves: tuple[object, ...],
        monitor: _core.Monitor | None,
        *,
        as_verdict: bool,
    ) -> Any:
        if self._network is None:
            return self._core_bot().analyse(game, moves, monitor, as_verdict)
        return self._consult(self._network, game, moves, monitor)._analysis_of(game, as_verdict)

    def _consult(
        self,
        network: Network,
        game: Game,
        moves: tuple[object, ...] = (),
        monitor: _core.Monitor | None = None,
    ) -> BatchSearch:
        search = BatchSearch.__new__(BatchSearch)
        search._start((game,), self._core_bot(), False, self._batch_size, *moves)
        while (leaves := search.ask()) is not None:
            if monitor is not None and not search._report_to(monitor):
                break
            answer = network(leaves)
            if not isinstance(answer, tuple | list) or len(answer) != 2:
                raise TypeError(f"network: expected (priors, values), got {type(answer).__name__}")
            search._tell("network", *answer)
        return search

    def _core_bot(self) -> _core.Bot:
        return self._bot_for(self._seconds or None, self._iterations or None)

    def _bot_for(self, seconds: float | None, iterations: int | None) -> _core.Bot:
        options = {
            "seconds": seconds,
            "iterations": iterations,
            "threads": self._threads,
            "memory_mb": self._memory_mb,
            "goal": self._goal,
            "level": self._level,
        }
        return _core.Bot("search", options, self._seed)

    __setstate__ = restore_search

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
        if self._network is not None:
            name = getattr(self._network, "__name__", type(self._network).__name__)
            arguments.append(f"network={name}, batch_size={self._batch_size}")
        return f"Search({', '.join(arguments)})"


def own_copy(game: Game[MoveT, Any, Any]) -> Game[MoveT, Any, Any]:
    if not isinstance(game, Game):
        raise TypeError(f"game: expected a game, got {type(game).__name__}")
    return game.copy()
