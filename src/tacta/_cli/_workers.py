"""Worker processes that leave Ctrl-C to the command, and end when it does."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from tacta._base.errors import TactaError

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # It can wait for no more handles at once.
_TIME_TO_END = 5


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        if sys.platform == "win32":
            count = min(count, _MOST_ON_WINDOWS)
        self._strangers = set(multiprocessing.active_children())
        self._count = count
        self._started: set[BaseProcess] = set()
        super().__init__(count, multiprocessing.get_context("spawn"), _follow_parent)

    def submit(self, task: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        with _deaf_to_ctrl_c():  # Workers start here, and stay so until they ignore it.
            future = super().submit(task, *arguments, **named)
        if len(self._started) < self._count:
            self._started |= set(multiprocessing.active_children()) - self._strangers
        return future

    def __exit__(self, error_type: object, error: BaseException | None, *details: object) -> None:
        is_broken = isinstance(error, TactaError) and isinstance(error.__cause__, BrokenExecutor)
        self.shutdown(wait=error is None, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - self._strangers:
            worker.terminate()
        if is_broken and (ending := self._first_ending()):
            raise TactaError(f"{error}. The worker ended with {ending}") from error

    def _first_ending(self) -> str | None:
        """How the worker ended that broke the pool. The others end by SIGTERM."""
        # The pool's own thread collects the exit codes too, so one may be missing for a moment.
        deadline = time.monotonic() + _TIME_TO_END
        while any(one.exitcode is None for one in self._started) and time.monotonic() < deadline:
            time.sleep(0.01)
        for code in {one.exitcode or 0 for one in self._started} - {0, -signal.SIGTERM}:
            return f"status {code}" if code > 0 else f"signal {-code} ({signal.strsignal(-code)})"
        return None


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
