"""A results file that a match is being played into."""

from __future__ import annotations

import errno
import os
import sys
from pathlib import Path
from typing import BinaryIO

from tacta._errors import OptionError, TactaError
from tacta._files import PathLike, check_size, write_atomically
from tacta.arena._format import header_line, header_of, parse, record_line
from tacta.arena._match import Match
from tacta.arena._record import Record

MAX_BYTES = 1024**3


class Journal:
    """Holds the file open and locked until `close`. `earlier` is the match that it had."""

    def __init__(self, path: PathLike) -> None:
        self._path = Path(path)
        if self._path.exists() and not self._path.is_file():
            raise OptionError(f"{self._path}: results need an ordinary file")
        self._stream = self._open()
        try:
            check_size(self._stream.seek(0, os.SEEK_END), MAX_BYTES, str(path))
            self._stream.seek(0)
            self._found = self._stream.read()
            self.earlier, self.records = parse(self._found, str(path))
        except BaseException:
            self.close()
            raise

    def begin(self, match: Match) -> None:
        """Refuses another match's file. Mends one that was cut short or saved by an editor."""
        if self.earlier is not None:
            self._check_same(self.earlier, match)
        clean = header_line(match) + "".join(map(record_line, self.records.values()))
        if not self._found:
            self._append(clean)
        elif self._found != clean.encode():
            self.close()
            write_atomically(self._path, clean)
            self._stream = self._open()
        self._found = b""

    def add(self, record: Record) -> None:
        self._append(record_line(record))

    def close(self) -> None:
        self._stream.close()

    def _append(self, text: str) -> None:
        self._stream.write(text.encode())
        self._stream.flush()

    def _open(self) -> BinaryIO:
        stream = self._path.open("a+b")
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.lockf(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Forks don't inherit this kind.
            except OSError as error:
                if error.errno in (errno.EACCES, errno.EAGAIN):  # Else the disk has no locks.
                    stream.close()
                    raise TactaError(f"{self._path}: another run is writing to it") from None
        return stream

    def _check_same(self, earlier: Match, match: Match) -> None:
        theirs, ours = (
            header_of(one) | one.game.options | {"bots": list(one.bots.items()), "options": None}
            for one in (earlier, match)
        )
        for key in theirs:
            if theirs[key] != ours.get(key):
                values = "" if key == "card_set" else f" ({theirs[key]}, not {ours.get(key)})"
                raise OptionError(
                    f"{self._path} holds another match: it differs in {key}{values}. "
                    "Use another file"
                )
