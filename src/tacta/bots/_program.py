"""A running program that answers a line with a line, and that can always be ended."""

from __future__ import annotations

import contextlib
import io
import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence

MAX_ANSWER_BYTES = 1024 * 1024
_KEPT_ERROR_BYTES = 1000
_CHUNK = 65_536
_TIME_TO_LEAVE = 0.5
_POLL_SECONDS = 0.05  # The program may have ended while a child of it holds its pipes.

# It leads the program's process group, and ends the group once we have gone, however that happened.
_GUARD = ("/bin/sh", "-c", "read -r _; kill -s KILL 0")


class Failure(Exception):
    """The message says what the program did."""


class Late(Failure):
    """It did nothing wrong but to take too long."""


class Program:
    """`kill` may come from any thread, and all else from one at a time."""

    def __init__(self, command: Sequence[str]) -> None:
        self._errors = self._answer = b""
        self._bytes_heard = 0
        self._owner = os.getpid()
        with contextlib.ExitStack() as undo:
            self._guard = undo.enter_context(
                subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
            )
            # We keep the program's end of its input too, to see when it has read from it.
            self._unread, self._input = (
                undo.enter_context(io.FileIO(end, mode))
                for end, mode in zip(os.pipe(), "rw", strict=True)
            )
            self._selector = undo.enter_context(selectors.PollSelector())
            self._process = undo.enter_context(
                subprocess.Popen(
                    command,
                    stdin=self._unread,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    process_group=self._guard.pid,
                )
            )
            undo.callback(self.kill)
            os.set_blocking(self._input.fileno(), False)
            for stream in filter(None, (self._process.stdout, self._process.stderr)):
                self._selector.register(stream, selectors.EVENT_READ)
            self._release = undo.pop_all()

    def await_start(self, seconds: float) -> None:
        """Until it reads its input. It is sent a space, which JSON allows before a request."""
        self._input.write(b" ")
        deadline = time.monotonic() + seconds
        with selectors.PollSelector() as unread:
            unread.register(self._unread, selectors.EVENT_READ)
            while unread.select(0):
                if time.monotonic() > deadline:
                    raise Late(f"did not read its input within {seconds:g} s, its start_seconds")
                self._listen(0.001)

    def ask(self, request: bytes, seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        unsent, self._bytes_heard = memoryview(request), len(self._answer)
        while (unsent := self._send(unsent)) or b"\n" not in self._answer:
            if (left := deadline - time.monotonic()) < 0:
                raise Late(f"gave no answer within {seconds:.3g} s")
            self._listen(min(left, _POLL_SECONDS))
        line, _, rest = self._answer.partition(b"\n")
        self._answer = rest.lstrip()
        return line

    def last_words(self) -> str:
        """The end of its standard error, on one line. Call it after `kill`."""
        self._process.wait()
        for key, _ in self._selector.select(0):
            if key.fileobj is self._process.stderr:
                self._errors += os.read(key.fd, _CHUNK)
        return " ".join(self._errors[-_KEPT_ERROR_BYTES:].decode(errors="replace").split())

    def kill(self) -> None:
        """Also whatever it has started."""
        if self._guard.returncode is None:  # Until then, no other group can have its number.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._process.kill()  # It may have left the group.

    def close(self) -> None:
        """Ends its input, and gives it a moment to leave by itself."""
        if os.getpid() != self._owner:  # A fork's copy is not its own.
            return
        with self._release:
            self._input.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_TIME_TO_LEAVE)

    def _send(self, unsent: memoryview) -> memoryview:
        """Returns what the pipe has no room for."""
        if unsent:
            with contextlib.suppress(KeyError):
                self._selector.unregister(self._input)
            if unsent := unsent[self._input.write(unsent) or 0 :]:
                self._selector.register(self._input, selectors.EVENT_WRITE)
        return unsent

    def _listen(self, seconds: float) -> None:
        is_over = self._process.poll() is not None
        for key, _ in self._selector.select(0 if is_over else seconds):
            if key.fileobj is self._input:
                continue
            chunk = os.read(key.fd, _CHUNK)
            if key.fileobj is self._process.stdout:
                self._answer = (self._answer + chunk).lstrip()
                self._bytes_heard += len(chunk)
                is_over = not chunk
            elif chunk:
                self._errors = (self._errors + chunk)[-_KEPT_ERROR_BYTES:]
            else:
                self._selector.unregister(key.fileobj)
        if self._bytes_heard > MAX_ANSWER_BYTES:
            raise Failure("flooded its output: an answer has at most 1 MiB")
        if is_over:
            raise Failure(self._ending())

    def _ending(self) -> str:
        try:
            status = self._process.wait(_TIME_TO_LEAVE)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"ended with signal {-status}" if status < 0 else f"ended with status {status}"
