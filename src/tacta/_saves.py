"""Opening saved games."""

from __future__ import annotations

from tacta import _core
from tacta._card_set import builtin_handles
from tacta._errors import FormatError
from tacta._files import PathLike, read_bytes
from tacta._save_text import MAX_SAVE_BYTES, read_save
from tacta._tacta import Tacta
from tacta._tactica import Tactica

GAME_TYPES: dict[str, type[Tacta | Tactica]] = {"tacta": Tacta, "tactica": Tactica}


def from_json(text: str | bytes) -> Tacta | Tactica:
    """The game that `Game.to_json` wrote."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: expected str or bytes, got {type(text).__name__}")
    return _typed(read_save(text, "save"))


def from_code(text: str) -> Tacta | Tactica:
    """The game that `Game.to_code` wrote. Spaces and line breaks in it are ignored."""
    if not isinstance(text, str):
        raise TypeError(f"text: expected str, got {type(text).__name__}")
    loaded = _core.GameBase()
    _core.from_code(loaded, text, builtin_handles())
    return _typed(loaded)


def load(path: PathLike) -> Tacta | Tactica:
    """The game that `Game.save` wrote."""
    data = read_bytes(path, MAX_SAVE_BYTES)
    try:
        return from_json(data)
    except FormatError as error:
        raise FormatError(f"{path}: {error}") from None


def _typed(loaded: _core.GameBase) -> Tacta | Tactica:
    game = GAME_TYPES[_core.name(loaded)]._blank()
    _core.assign(game, loaded)
    return game
