"""Giving work to an executor, and telling why it stopped."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Stopped(Exception):
    """The executor will play no more games. The message says how that showed."""


@contextlib.contextmanager
def noticing_stops() -> Iterator[None]:
    try:
        yield
    except CancelledError as error:
        raise Stopped("was shut down or cancelled a game") from error
    except Exception as error:
        # Dask raises KilledWorker once a game has ended several workers.
        if isinstance(error, BrokenExecutor) or type(error).__name__ == "KilledWorker":
            raise Stopped(
                "lost a worker (it was killed, as for want of memory, or a bot crashed it or "
                "could not be loaded there)"
            ) from error
        raise


def submit(executor: Executor, task: Callable[[Any], T], argument: object) -> Future[T]:
    try:
        return executor.submit(task, argument)
    except Exception as error:
        # An Executor that is shut down raises RuntimeError, but Dask has a class of its own.
        if type(error) is RuntimeError or type(error).__name__ == "ClosedClientError":
            raise Stopped(f"takes no more games ({error})") from error
        raise


def each(
    executor: Executor | None, task: Callable[[Any], T], arguments: Mapping[str, object]
) -> dict[str, T]:
    """What `task` gives for each argument, where the games are played."""
    if executor is None:
        return {key: task(argument) for key, argument in arguments.items()}
    with noticing_stops():
        futures = {key: submit(executor, task, argument) for key, argument in arguments.items()}
        while not all(future.done() for future in futures.values()):
            wait(futures.values(), timeout=0.1)  # Windows cannot interrupt an endless wait.
        return {key: future.result() for key, future in futures.items()}
