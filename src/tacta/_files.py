"""Reading text as editors really save it, within limits, and writing it atomically."""

from __future__ import annotations

import errno
import io
import json
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import BinaryIO

from tacta._errors import FormatError

PathLike = str | os.PathLike[str]

PIECE = 2**16  # Large text is handled in pieces, since one emoji makes it four times as large.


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
            place, pieces, size = f"{source}: line {number}", [], 0
            try:
                while piece := text.readline(PIECE):
                    check_size(size := size + len(piece.encode()), limit, place)
                    pieces.append(piece)
                    if piece.endswith("\n"):
                        break
            except UnicodeDecodeError as error:
                raise _not_text(error, source, number) from None
            if not pieces:
                return
            pieces[0] = pieces[0].lstrip("\ufeff")
            yield place, "".join(pieces)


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
    """The file holds all of its old content or all of the new, and keeps its owner and mode."""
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
            replaceable = not target.exists() or _take_after(draft, target.stat())
            _write_through(stream, pieces)
        if replaceable:
            draft.replace(target)
        else:
            # Only writing in place keeps the owner. A failure leaves the new text beside it.
            with target.open("r+b") as stream:
                spare = draft.replace(draft.with_suffix(".new"))
                with spare.open("rb") as whole:
                    _write_through(stream, whole)
            spare.unlink()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(given)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _write_through(stream: BinaryIO, pieces: Iterable[bytes]) -> None:
    stream.writelines(pieces)
    stream.truncate()
    stream.flush()
    os.fsync(stream.fileno())


def _take_after(draft: Path, old: os.stat_result) -> bool:
    """Whether `draft` could be given that owner, group and mode. If not, it is made private."""
    new = draft.stat()
    if sys.platform != "win32" and (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except OSError:
            draft.chmod(0o600)
            return False
    draft.chmod(stat.S_IMODE(old.st_mode))
    return True
