"""A search that goes on in the background."""

from __future__ import annotations

import contextlib
import threading
import weakref
from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError, wait
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self

from tacta import _core
from tacta._game import MoveT
from tacta.bots._analysis import Analysis

if TYPE_CHECKING:
    from tacta._game import Game


class Thinking(Generic[MoveT]):
    """A search on a thread of its own, from `Search.start`. Awaiting it gives its `result()`.

    It stops at the end of its budget, at the end of a `with` block, when a task that awaits it is
    cancelled, and when nothing refers to it any more. Any thread may use it.
    """

    __module__ = "tacta.bots"

    _game: Game[MoveT, Any, Any]
    _monitor: object
    _outcome: Future[Analysis[MoveT]]

    def __init__(self) -> None:
        raise TypeError("a Thinking comes from Search.start(game)")

    @classmethod
    def _of(cls, game: Game[MoveT, Any, Any], think: Callable[[object], Analysis[MoveT]]) -> Self:
        """`think(monitor)` searches `game`, which nobody else may change."""
        self = cls.__new__(cls)
        self._game, self._monitor, self._outcome = game, _core.monitor(), Future()
        self._outcome.set_running_or_notify_cancel()
        weakref.finalize(self, _core.monitor_stop, self._monitor)
        work = think, self._monitor, self._outcome
        threading.Thread(target=_settle, args=work, name="tacta-thinking", daemon=True).start()
        return self

    def analysis(self) -> Analysis[MoveT]:
        """What it has found so far. It waits only if no move has been tried yet."""
        while not self.done():
            if (found := self._latest()) is not None:
                return found
            wait([self._outcome], timeout=0.001)
        return self.result()

    def stop(self) -> None:
        """End the search, and make the analysis so far its result."""
        _core.monitor_stop(self._monitor)
        if not self.done() and (found := self._latest()) is not None:
            with contextlib.suppress(InvalidStateError):
                self._outcome.set_result(found)

    def done(self) -> bool:
        """Whether `result()` would return at once."""
        return self._outcome.done()

    def result(self, timeout: float | None = None) -> Analysis[MoveT]:
        """Wait for the final analysis, whose `best` is the move to play.

        It raises what the search raised, or TimeoutError after `timeout` seconds.
        """
        return self._outcome.result(timeout)

    def _latest(self) -> Analysis[MoveT] | None:
        found = _core.monitor_analysis(self._monitor, self._game)
        return None if found is None else Analysis._of(self._game, found)

    def __await__(self) -> Generator[Any, None, Analysis[MoveT]]:
        import asyncio  # Here, since it is slow to import, and few programs need it.

        with self:
            return (yield from asyncio.wrap_future(self._outcome).__await__())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Thinking cannot be copied or pickled: its analysis can")

    def __repr__(self) -> str:
        return f"<Thinking: {'done' if self.done() else 'running'}>"


def _settle(
    think: Callable[[object], Analysis[MoveT]], monitor: object, outcome: Future[Analysis[MoveT]]
) -> None:
    with contextlib.suppress(InvalidStateError):  # `stop` may have settled it.
        try:
            outcome.set_result(think(monitor))
        except BaseException as error:
            outcome.set_exception(error)
