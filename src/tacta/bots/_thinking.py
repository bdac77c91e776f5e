"""A search that goes on in the background."""

from __future__ import annotations

import contextlib
import os
import threading
import weakref
from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError, wait
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self

from tacta import _core
from tacta._base.errors import TactaError
from tacta._games.game import MoveT
from tacta.bots._analysis import Analysis

if TYPE_CHECKING:
    from tacta._games.game import Game


class Thinking(Generic[MoveT]):
    """A search on a thread of its own, from `Search.start`. Awaiting it gives its `result()`.

    It stops at the end of its budget, at the end of a `with` block, when a task that awaits it is
    cancelled, and when nothing refers to it any more. Any thread may use it.
    """

    __module__ = "tacta.bots"

    _game: Game[MoveT, Any, Any]
    _monitor: _core.Monitor
    _outcome: _Outcome[MoveT]
    _process: int
    _thread: threading.Thread

    def __init__(self) -> None:
        raise TypeError("a Thinking comes from Search.start(game)")

    @classmethod
    def _of(
        cls, game: Game[MoveT, Any, Any], think: Callable[[_core.Monitor], Analysis[MoveT]]
    ) -> Self:
        """`think(monitor)` searches `game`, which nobody else may change."""
        self = cls.__new__(cls)
        self._game, self._monitor, self._outcome = game, _core.Monitor(), _Outcome()
        self._process = os.getpid()
        weakref.finalize(self, _stop, self._monitor, self._process)
        work = think, self._monitor, self._outcome
        self._thread = threading.Thread(None, _think, "tacta-thinking", work, daemon=True)
        self._thread.start()
        return self

    def analysis(self) -> Analysis[MoveT]:
        """What it has found so far. It waits only if no move has been tried yet."""
        while not self.done():
            if (found := self._latest()) is not None:
                return found
            wait([self._signal()], timeout=0.001)
        return self.result()

    def stop(self) -> None:
        """End the search, and make the analysis so far its result."""
        _stop(self._monitor, self._process)
        if not self.done() and (found := self._latest()) is not None:
            self._outcome.settle(found)

    def done(self) -> bool:
        """Whether `result()` would return at once."""
        return bool(self._outcome.endings) or os.getpid() != self._process

    def result(self, timeout: float | None = None) -> Analysis[MoveT]:
        """Wait for the final analysis, whose `best` is the move to play.

        It raises what the search raised, or TimeoutError after `timeout` seconds.
        """
        if not self.done():
            self._signal().result(timeout)
        if not self._outcome.endings:
            raise TactaError("this search stayed in the process that forked: start another here")
        if isinstance(ending := self._outcome.endings[0], BaseException):
            raise ending
        return ending

    def _signal(self) -> Future[None]:
        """What to wait on."""
        if threading.current_thread() is self._thread:
            raise TactaError("a network cannot wait for the search that called it")
        return self._outcome.signal

    def _latest(self) -> Analysis[MoveT] | None:
        found = self._monitor.latest(self._game)
        return None if found is None else Analysis._of(self._game, found)

    def __await__(self) -> Generator[Any, None, Analysis[MoveT]]:
        import asyncio  # Here, since it is slow to import, and few programs need it.

        with self:
            if not self.done():
                yield from asyncio.wrap_future(self._signal()).__await__()
            return self.result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Thinking cannot be copied or pickled: its analysis can")

    def __repr__(self) -> str:
        return f"<Thinking: {'done' if self.done() else 'running'}>"


class _Outcome(Generic[MoveT]):
    """How a search ended. Reading it takes no lock, which a fork could leave held for ever."""

    def __init__(self) -> None:
        self.endings: list[Analysis[MoveT] | BaseException] = []  # The first counts.
        # It carries nothing, as asyncio refuses StopIteration and reads meaning into other errors.
        self.signal: Future[None] = Future()
        self.signal.set_running_or_notify_cancel()

    def settle(self, ending: Analysis[MoveT] | BaseException) -> None:
        self.endings.append(ending)
        with contextlib.suppress(InvalidStateError):
            self.signal.set_result(None)


def _think(
    think: Callable[[_core.Monitor], Analysis[MoveT]],
    monitor: _core.Monitor,
    outcome: _Outcome[MoveT],
) -> None:
    try:
        outcome.settle(think(monitor))
    except BaseException as error:
        outcome.settle(error)


def _stop(monitor: _core.Monitor, process: int) -> None:
    if os.getpid() == process:
        monitor.stop()
