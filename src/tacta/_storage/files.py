"""Reading text as editors really save it, within limits, and writing it atomically."""

from __future__ import annotations

import errno
import io
import json
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from tacta._base.errors import FormatError

PathLike = str | os.PathLike[str]


def check_size(size: int, limit: int, source: str) -> None:
    if size > limit:
        raise FormatError(f"{source}: larger than the limit of {limit // 1024:,} KiB")


def read_bytes(path: PathLike, limit: int) -> bytes:
    file = Path(path)
    check_size(size := file.stat().st_size, limit, str(file))
    with file.open("rb") as stream:
        data = stream.read(size + 1)  # `read` reserves all that it is asked for.
        if len(data) > size:  # A pipe or a device has no size to ask for.
            data += stream.read(limit - size)
    check_size(len(data), limit, str(file))
    return data


def read_lines(stream: io.BufferedReader, limit: int, source: str) -> Iterator[tuple[str, str]]:
    """Each line's place and text, with any line end as a line feed. `limit` is for one line."""
    start = stream.peek(4)[:4]
    text = io.TextIOWrapper(stream, json.detect_encoding(start) if any(start) else "utf-8")
    with text:
        for number in count(1):
            place = f"{source}: line {number}"
            try:
                line = text.readline(limit + 1)
            except UnicodeDecodeError as error:
                raise _not_text(error, source, number) from None
            if not line:
                return
            check_size(len(line.encode()), limit, place)
            yield place, line.lstrip("\ufeff")


def decode(content: str | bytes, source: str) -> str:
    """Text without byte order marks."""
    try:
        if isinstance(content, bytes):
            content = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise _not_text(error, source, 1) from None
    return content.lstrip("\ufeff")


def _not_text(error: UnicodeDecodeError, source: str, first_line: int) -> FormatError:
    line = first_line + error.object.count(b"\n", 0, error.start)
    return FormatError(
        f"{source}: line {line} is not valid {error.encoding.upper()}; save the file as UTF-8 text"
    )


def check_writable(path: Path) -> None:
    """Refuses a read-only file, which root could write to and a folder's owner could replace."""
    if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))


def write_atomically(path: PathLike, content: str | Iterable[bytes]) -> None:
    """The file holds all of its old content or all of the new."""
    pieces = [content.encode()] if isinstance(content, str) else content
    given = Path(path)
    if given.exists() and not given.is_file():  # A pipe or a device cannot be replaced.
        given.write_bytes(b"".join(pieces))
        return
    check_writable(given)
    target = given.resolve()
    draft = target.with_name(f".tacta-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if target.exists():
                _take_after(draft, target.stat())
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(given)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _take_after(draft: Path, old: os.stat_result) -> None:
    """Gives `draft` that mode, and that owner and group as far as the system allows."""
    if sys.platform != "win32":
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, group)
    mode = stat.S_IMODE(old.st_mode)
    if draft.stat().st_gid != old.st_gid:  # Another group gets only what everybody had.
        mode = mode & ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    draft.chmod(mode)
