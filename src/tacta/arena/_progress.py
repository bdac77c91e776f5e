"""A progress bar on standard error: tqdm's if it is installed."""

from __future__ import annotations

import importlib
import sys
from typing import Protocol

_WIDTH = 30


class Bar(Protocol):
    def update(self) -> object: ...
    def close(self) -> None: ...


def open_bar(done: int, total: int) -> Bar:
    try:
        tqdm = importlib.import_module("tqdm.auto").tqdm
    except ImportError:
        return _PlainBar(done, total)
    bar: Bar = tqdm(initial=done, total=total, unit="game", smoothing=0)
    return bar


class _PlainBar:
    """Redrawn in place on a terminal. In a log, it takes a line for each tenth."""

    def __init__(self, done: int, total: int) -> None:
        self._done, self._total = done, total
        self._in_place = sys.stderr.isatty()
        self._draw()

    def update(self) -> None:
        self._done += 1
        if self._in_place or 10 * self._done % self._total < 10:
            self._draw()

    def close(self) -> None:
        if self._in_place:
            print(file=sys.stderr)

    def _draw(self) -> None:
        filled = "#" * (_WIDTH * self._done // self._total)
        line = f"[{filled:<{_WIDTH}}] {self._done}/{self._total} games"
        sys.stderr.write(f"\r{line}" if self._in_place else f"{line}\n")
        sys.stderr.flush()
