"""Where commands write. `-` stands for standard output."""

from __future__ import annotations

import importlib
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tacta import Game, OptionError
from tacta._base.printable import printable
from tacta._storage.files import check_writable, write_atomically

STANDARD_OUTPUT = "-"
_OTHER_PICTURES = {".jpg", ".jpeg", ".gif", ".webp", ".pdf"}
_PICTURE_STARTS = (b"<svg", b"\x89PNG", b"")


def check_outputs(outputs: Iterable[str | None], inputs: Iterable[str | None]) -> None:
    """Refuses, before any work is done, an output that has no folder or would destroy a file."""
    taken = [(Path(name), "an input") for name in inputs if name is not None]
    for name in outputs:
        if name is None or name == STANDARD_OUTPUT:
            continue
        path = Path(name)
        if path.is_dir():
            raise OptionError(f"{path} is a folder: name a file")
        if not path.parent.is_dir():
            raise OptionError(f"{path}: there is no folder {path.parent}")
        for other, role in taken:
            if _same_file(path, other):
                raise OptionError(f"{path} is also {role}: write to another file")
        check_writable(path)
        taken.append((path, "another output"))


def check_picture_name(name: str | None) -> None:
    if name is None:
        return
    if Path(name).suffix.lower() in _OTHER_PICTURES:
        raise OptionError(f"{name}: pictures are SVG or PNG, so end the name in .svg or .png")
    if _is_png(name):
        importlib.import_module("tacta._draw.raster")  # A missing extra is named before any work.


def write_picture(name: str, game: Game, seat: int | None = None, **looks: Any) -> None:
    picture = game.png(seat, **looks) if _is_png(name) else game.svg(seat, **looks).encode()
    if name == STANDARD_OUTPUT:
        write_out(picture.decode())
        return
    if (path := Path(name)).is_file():
        with path.open("rb") as old:
            start = old.read(4)
        if start not in _PICTURE_STARTS:
            set_aside(path)
    write_atomically(path, [picture])


def write_out(text: str) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(printable(text).encode())  # UTF-8, whatever the terminal's encoding.


def new_file_like(path: Path, mode: int = 0o666) -> Path:
    """Makes an empty file of that name, or with the first free number, as in game.1.json."""
    free = path
    for number in count(1):
        with suppress(FileExistsError):
            free.touch(mode, exist_ok=False)
            break
        free = path.with_stem(f"{path.stem}.{number}")
    return free


def set_aside(path: Path) -> None:
    """Keeps a copy of a file that is about to be replaced, and says so."""
    with path.open("rb") as old:
        copy = new_file_like(path, stat.S_IMODE(path.stat().st_mode))
        write_atomically(copy, old)
    print(f"What {path} held before is now in {copy}", file=sys.stderr)


def _is_png(name: str) -> bool:
    return Path(name).suffix.lower() == ".png"


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()
