"""Timing a bot's moves, and getting away from one that takes too long."""

from __future__ import annotations

import contextvars
import ctypes
import functools
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

T = TypeVar("T")

_SLACK = 0.1  # For a move that was in time to be handed over.
_TIME_TO_STOP = 0.2  # For a bot that is stopped to leave the processor to the next game.


class Overrun(Exception):
    """A move took longer than the limit."""


class Clock:
    """Times the bots of one game.

    With a limit they are made and asked in one other thread, which the game can leave behind.
    """

    def __init__(self, limit: float | None) -> None:
        self.spent = 0.0
        """What the last move took."""
        self._limit = limit
        self._began: float | None = None
        self._calls: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
        self._calls = queue.SimpleQueue()
        self._answer: Future[Any] | None = None
        if limit is not None:
            serve = functools.partial(contextvars.copy_context().run, self._serve)
            self._thread = threading.Thread(target=serve, name="tacta-arena-bots", daemon=True)
            self._thread.start()

    def untimed(self, call: Callable[[], T]) -> T:
        if self._limit is None:
            return call()
        answer: Future[T] = Future()
        self._answer, self._began = answer, None
        self._calls.put((call, answer))
        while not wait([answer], timeout=0.05).done:
            began = self._began
            if began is not None and (spent := time.perf_counter() - began) > self._limit + _SLACK:
                self.spent = spent
                raise Overrun
        return answer.result()

    def timed(self, call: Callable[[], T]) -> T:
        def measured() -> tuple[T, float]:
            self._began = began = time.perf_counter()
            choice = call()
            self._began = None
            return choice, time.perf_counter() - began

        choice, self.spent = self.untimed(measured)
        if self._limit is not None and self.spent > self._limit:
            raise Overrun
        return choice

    def close(self) -> None:
        """Raises SystemExit in a bot that is still at work, when it next runs Python."""
        if self._limit is None:
            return
        if self._answer is not None and not self._answer.done():
            # The thread lives until it gets None, so its number is not yet another's.
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))
        self._calls.put(None)
        self._thread.join(_TIME_TO_STOP)

    def _serve(self) -> None:
        for call, answer in iter(self._calls.get, None):
            try:
                result = call()
            except BaseException as error:
                answer.set_exception(error)
            else:
                answer.set_result(result)
