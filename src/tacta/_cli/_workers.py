"""Worker processes that leave Ctrl-C to the command, and end when it does."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # It can wait for no more handles at once.


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int) -> None:
        if sys.platform == "win32":
            count = min(count, _MOST_ON_WINDOWS)
        self._strangers = set(multiprocessing.active_children())
        super().__init__(count, multiprocessing.get_context("spawn"), _follow_parent)

    def submit(self, task: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        if sys.platform == "win32":
            return super().submit(task, *arguments, **named)
        # Workers start here and inherit the mask, which shields them until they ignore Ctrl-C.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(task, *arguments, **named)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def __exit__(self, error_type: object, *details: object) -> None:
        self.shutdown(wait=error_type is None, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - self._strangers:
            worker.terminate()


def _follow_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
