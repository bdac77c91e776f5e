"""Where commands write. `-` stands for standard output."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tacta import Game, OptionError
from tacta._files import check_writable, write_atomically

STANDARD_OUTPUT = "-"
_OTHER_PICTURES = {".jpg", ".jpeg", ".gif", ".webp", ".pdf"}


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
    if _is_png(name):
        write_atomically(name, [game.png(seat, **looks)])
    else:
        write(name, game.svg(seat, **looks))


def write(name: str, text: str) -> None:
    if name != STANDARD_OUTPUT:
        write_atomically(name, text)
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())  # UTF-8, whatever the terminal's encoding.


def _is_png(name: str) -> bool:
    return Path(name).suffix.lower() == ".png"


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()
