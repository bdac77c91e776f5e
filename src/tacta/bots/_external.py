"""A bot that is another program. docs/outside-bots.md has the protocol."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import threading
import weakref
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

from tacta import _core
from tacta._base.arguments import real
from tacta._base.errors import (
    BotError,
    FormatError,
    IllegalMoveError,
    LateBotError,
    OptionError,
    ShortageError,
)
from tacta._storage.card_set import builtin_card_sets
from tacta._storage.files import PathLike
from tacta._storage.parsing import parse_json
from tacta.bots._program import Failure, Late, Program
from tacta.bots._search import own_copy

if TYPE_CHECKING:
    from tacta._games.game import Game, MoveT

_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.EAGAIN, errno.ENOMEM)
_REQUEST = b'{"jsonrpc":"2.0","id":%d,"method":"choose","params":%b}\n'


class External:
    """Runs a program as a bot, and tells it only what its seat knows.

    `command` is a list, and no shell runs it. The program starts when it is first needed, has
    `start_seconds` to begin reading its input, and runs until `close`. A copy has its own.

    `choose` raises BotError and ends the program unless it answers with a legal move: within the
    `seconds` that it is told, or else within `move_seconds`.
    """

    __module__ = "tacta.bots"

    def __init__(
        self, command: Sequence[PathLike], *, move_seconds: float = 60, start_seconds: float = 10
    ) -> None:
        if isinstance(command, str | bytes) or not isinstance(command, Sequence):
            kind = type(command).__name__
            raise TypeError(f'command: expected a list such as ["node", "bot.js"], got {kind}')
        if os.name != "posix":
            raise OptionError("External: it needs Linux or macOS; on Windows, use WSL")
        self._command = [os.fsdecode(word) for word in command]
        if not self._command or any("\0" in word for word in self._command):
            raise OptionError("command: expected a program and its arguments")
        if not shutil.which(self._command[0]):
            raise OptionError(f"command: found no program {self._command[0]!r} that can be run")
        self._move_seconds = _seconds("move_seconds", move_seconds)
        self._start_seconds = _seconds("start_seconds", start_seconds)
        self._reset()

    def _reset(self) -> None:
        self._program: Program | None = None
        self._asked = 0
        self._lock = threading.Lock()
        self._pid = os.getpid()

    def start(self) -> None:
        """Start the program now, so that its first move takes no longer than others."""
        with self._running():
            pass

    def choose(self, game: Game[MoveT, Any, Any], seconds: float | None = None) -> MoveT:
        """The program's move. It is told that it has `seconds` left."""
        told = None if seconds is None else _seconds("seconds", seconds)
        game, limit = own_copy(game), told or self._move_seconds
        question = _core.Match.question(game, told, builtin_card_sets())
        with self._running() as program:
            self._asked += 1
            notation = _move_in(program.ask(_REQUEST % (self._asked, question), limit), self._asked)
            try:
                return game.move(notation)
            except IllegalMoveError as error:
                raise Failure(f"answered {notation[:80]!r}: {error!s:.300}") from error

    def close(self) -> None:
        """End the program and all that it has started. Any thread may call it."""
        if self._lock.locked() and (program := self._program):
            program.kill()
        with self._lock:
            self._stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @contextlib.contextmanager
    def _running(self) -> Iterator[Program]:
        if self._pid != os.getpid():
            self._reset()
        with self._lock:
            is_new = self._program is None
            try:
                program = self._program = self._program or Program(self._command)
            except OSError as error:
                kind = ShortageError if error.errno in _SHORTAGES else BotError
                raise kind(f"{self._command[0]} did not start: {error.strerror}") from error
            try:
                if is_new:
                    self._close_program = weakref.finalize(self, program.close)
                    program.await_start(self._start_seconds)
                yield program
            except BaseException as error:  # Also after Ctrl-C, or its answer would come later.
                program.kill()
                words = program.last_words()
                self._stop()
                if not isinstance(error, Failure):
                    raise
                message = f"the bot {error}" + f". Its standard error ends: {words}" * bool(words)
                raise (LateBotError if isinstance(error, Late) else BotError)(message) from None

    def _stop(self) -> None:
        if self._program is not None:
            self._program = None
            self._close_program()

    def __getstate__(self) -> dict[str, Any]:
        running = ("_program", "_close_program", "_asked", "_lock", "_pid")
        return {key: value for key, value in vars(self).items() if key not in running}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._reset()

    def __repr__(self) -> str:
        return f"External({self._command!r})"


def _seconds(name: str, given: object) -> float:
    if not 0 < (seconds := real(name, given)) < float("inf"):
        raise OptionError(f"{name}: expected a positive number, got {seconds:g}")
    return seconds


def _move_in(line: bytes, number: int) -> str:
    with contextlib.suppress(FormatError):
        match parse_json(line, "answer"):
            case {"id": other} if other not in (number, None):
                raise Failure(f"answered request {other!r:.40}, not {number}")
            case {"result": {"move": str(move)}} | {"move": str(move)}:
                return move
            case {"error": {"message": message}}:
                raise Failure(f"answered with an error: {message!s:.300}")
    shown = line[:80].decode(errors="replace")
    raise Failure(f'wrote {shown!r}, not a line of JSON with a "result" that has a "move"')
