"""Where commands write. `-` stands for standard output."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path

from tacta import OptionError
from tacta._files import check_writable, write_atomically

STANDARD_OUTPUT = "-"
_OTHER_PICTURES = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf"}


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
    if name is not None and Path(name).suffix.lower() in _OTHER_PICTURES:
        raise OptionError(f"{name}: pictures are SVG, so use a name that ends in .svg")


def write(name: str, text: str) -> None:
    if name != STANDARD_OUTPUT:
        write_atomically(name, text)
        return
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())  # UTF-8, whatever the terminal's encoding.


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()
