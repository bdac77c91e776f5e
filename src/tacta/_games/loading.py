"""Opening saved games."""

from __future__ import annotations

import os
import re

from tacta import _core
from tacta._base.errors import FormatError
from tacta._games.tacta import Tacta
from tacta._games.tactica import Tactica
from tacta._storage.card_set import builtin_card_sets
from tacta._storage.files import PathLike, check_size, decode, read_bytes
from tacta._storage.saves import MAX_SAVE_BYTES, read_save

GAME_TYPES: dict[str, type[Tacta | Tactica]] = {"tacta": Tacta, "tactica": Tactica}
_CODE_START = re.compile(r"(?i)tact(ic)?a-\d\d?-[\w-]{12}")


def from_json(text: str | bytes) -> Tacta | Tactica:
    """The game that `Game.to_json` or `Game.to_code` wrote."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: expected str or bytes, got {type(text).__name__}")
    check_size(len(text), MAX_SAVE_BYTES, "save")
    text = decode(text, "save")
    if text.strip() and "{" not in text:
        return from_code(text)
    return typed(read_save(text, "save"))


def from_code(text: str) -> Tacta | Tactica:
    """The game that `Game.to_code` wrote. What a chat or a link adds to a code is ignored."""
    if not isinstance(text, str):
        raise TypeError(f"text: expected str, got {type(text).__name__}")
    loaded = _core.GameBase()
    loaded._read_code(text, builtin_card_sets())
    return typed(loaded)


def load(path: PathLike) -> Tacta | Tactica:
    """The game in a file that holds a save or a code. A code may stand in place of the path."""
    if isinstance(path, str) and is_code(path):
        return from_code(path)
    data = read_bytes(path, MAX_SAVE_BYTES)
    try:
        return from_json(data)
    except FormatError as error:
        raise FormatError(f"{path}: {error}") from None


def is_code(name: str) -> bool:
    """Whether it names no file, and is meant as a code, which may be damaged."""
    # Path.exists raises for a name that is too long for a file.
    if os.path.lexists(name) or name.lower().endswith((".json", ".txt")):
        return False
    return bool(_CODE_START.search(re.sub(r"[^\w./-]", "", name)))


def typed(loaded: _core.GameBase) -> Tacta | Tactica:
    game = GAME_TYPES[loaded._game_name()]._blank()
    game._become(loaded)
    return game
