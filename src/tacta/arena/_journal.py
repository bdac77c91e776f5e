"""A results file that a match is being played into."""

from __future__ import annotations

import contextlib
import errno
import io
import os
import sys
import weakref
from collections.abc import Iterator
from pathlib import Path

from tacta._base.errors import OptionError, TactaError
from tacta._base.printable import printable
from tacta._storage.card_set import CardSet
from tacta._storage.files import PathLike, check_writable, write_atomically
from tacta.arena._format import header_line, header_of, parse, record_line
from tacta.arena._match import MatchPlan
from tacta.arena._record import Record
from tacta.arena._schedule import Stage

_open_files: weakref.WeakSet[io.FileIO] = weakref.WeakSet()

# These locks belong to an open file, so they hold between threads, and outlast other readers.
if sys.platform == "win32":
    import msvcrt

    def _set_lock(file: io.FileIO, locked: bool) -> None:
        file.seek(2**40)  # A locked byte cannot be read, so it lies far past the end.
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(file: io.FileIO, locked: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)

    def _close_inherited() -> None:
        """A forked worker would otherwise keep the lock after its parent is killed."""
        for file in _open_files:
            file.close()

    os.register_at_fork(after_in_child=_close_inherited)


class Journal:
    """Holds the file open and locked until `close`. `earlier` is the match that it had."""

    def __init__(self, path: PathLike) -> None:
        self._path = Path(path)
        if self._path.exists() and not self._path.is_file():
            raise OptionError(f"{self._path}: results need an ordinary file")
        check_writable(self._path)
        self._open()

    def align(self, match: MatchPlan) -> None:
        """Makes the match the sequel of the file's, or refuses the file. Writes nothing.

        If the file has an older version of the match's built-in cards, the match takes those.
        If it has only some of the match's bots, the others join them.
        """
        if self.earlier is not None:
            older = _is_older_builtin(self.earlier.game.card_set, match.game.card_set)
            adopts = older and match.start is None
            joins = _has_newcomers(self.earlier, match)
            self._check_same(self.earlier, match, but={"card_set": adopts, "bots": joins})
            stages = list(self.earlier.stages)
            if joins:
                begun = [record.deal + 1 for record in self.records.values()]
                deals = max([*begun, *(stage.deals for stage in stages)], default=0)
                stages.append(Stage(tuple(self.earlier.bots), deals))
            match.follow(stages)
            match.start = self.earlier.start  # The same position may have another history.
            if self.records:
                match.trials = dict(self.earlier.trials)
            if adopts:
                match.game._become(self.earlier.game.rematch(0))

    def begin(self, match: MatchPlan) -> None:
        """Writes the header. Rewrites a file that is older, cut short or saved by an editor."""
        if not self._file.seek(0, os.SEEK_END):
            self._append(header_line(match))
        elif not self._is_clean(match):
            if sys.platform == "win32":  # It replaces no file that is open, here or in another run.
                self.close()
            write_atomically(self._path, self._lines(match))
            self.close()
            self._open()  # Another run may have come first to the new file, so it is read again.
            if self.earlier is None or header_of(self.earlier) != header_of(match):
                raise TactaError(f"{self._path}: another run has just changed it")

    def add(self, record: Record) -> None:
        self._append(record_line(record))

    def close(self) -> None:
        if not self._file.closed:
            with contextlib.suppress(OSError):
                _set_lock(self._file, False)  # A new fork may still have the file open.
            self._file.close()

    def _lines(self, match: MatchPlan) -> Iterator[bytes]:
        yield header_line(match)
        yield from map(record_line, self.records.values())

    def _is_clean(self, match: MatchPlan) -> bool:
        with self._reader() as stream:
            same = all(stream.read(len(line)) == line for line in self._lines(match))
            return same and not stream.read(1)

    def _reader(self) -> io.BufferedReader:
        self._file.seek(0)
        return open(self._file.fileno(), "rb", closefd=False)

    def _append(self, line: bytes) -> None:
        while line:
            line = line[self._file.write(line) :]

    def _open(self) -> None:
        self._file = self._path.open("a+b", buffering=0)  # A fork would flush a buffer again.
        _open_files.add(self._file)
        try:
            if not self._lock():
                raise TactaError(f"{self._path}: another run is writing to it")
            with self._reader() as stream:
                self.earlier, self.records = parse(stream, str(self._path))
        except BaseException:
            self.close()
            raise

    def _lock(self) -> bool:
        try:
            _set_lock(self._file, True)
        except OSError as error:
            if error.errno in (errno.EACCES, errno.EAGAIN):  # Else the disk has no locks.
                return False
        # A run that was mending the file may have replaced it since it was opened.
        return os.path.samestat(os.fstat(self._file.fileno()), self._path.stat())

    def _check_same(self, earlier: MatchPlan, match: MatchPlan, but: dict[str, bool]) -> None:
        theirs, ours = _terms(earlier), _terms(match)
        for key in theirs | ours:
            if not but.get(key) and theirs.get(key) != ours.get(key):
                is_short = key not in ("card_set", "position")
                values = f" ({theirs.get(key)}, not {ours.get(key)})" if is_short else ""
                problem = f"{self._path} holds another match: it differs in {key}{values}"
                raise OptionError(f"{printable(problem)}. Use another file")


def _terms(match: MatchPlan) -> dict[str, object]:
    """What the games depend on. The test is no part of it, as it only says when to stop."""
    return {
        "game": match.game._name,
        "seed": match.seed,
        "bots": list(match.bots.items()),
        "card_set": match.game.card_set.to_dict(),
        **match.game.options,
        "move_seconds": match.move_seconds,
        "clock": match.clock,
        "gauntlet": match.gauntlet and next(iter(match.bots)),
        "start": "fresh deals" if match.start is None else "a position",
        "position": None if match.start is None else match.deal(0)._position(),
    }


def _has_newcomers(earlier: MatchPlan, match: MatchPlan) -> bool:
    """Self-play rates the seats, so no bot can join it."""
    return len(earlier.bots) > 1 and earlier.bots.items() < match.bots.items()


def _is_older_builtin(older: CardSet, newer: CardSet) -> bool:
    builtin = CardSet.builtin(older.game, version=older.to_dict()["version"])
    return older == builtin != newer == CardSet.builtin(older.game)
