"""Standard output and error, through which no text can give orders to the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from tacta._base.printable import printable


class _Escaping:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        start = "\r" if text.startswith("\r") else ""  # So a progress bar redraws its line.
        self._stream.write(start + printable(text.removeprefix(start)))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def escaping_controls() -> Iterator[None]:
    # A stream that was closed at the start is None.
    out, err = (stream and cast(TextIO, _Escaping(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


def clear(screen: TextIO) -> None:
    screen.flush()
    screen.buffer.write(b"\x1b[2J\x1b[3J\x1b[H")
