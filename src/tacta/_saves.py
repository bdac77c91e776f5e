"""Opening saved games."""

from __future__ import annotations

from tacta import _core
from tacta._errors import FormatError
from tacta._files import PathLike, read_bytes
from tacta._game import MAX_SAVE_BYTES, Game, read_save
from tacta._tacta import Tacta
from tacta._tactica import Tactica

GAME_TYPES: dict[str, type[Game]] = {"tacta": Tacta, "tactica": Tactica}


def from_json(text: str | bytes) -> Game:
    """The game that `Game.to_json` wrote."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: expected str or bytes, got {type(text).__name__}")
    loaded = read_save(text, "save")
    game = GAME_TYPES[_core.name(loaded)]._blank()
    _core.assign(game, loaded)
    return game


def load(path: PathLike) -> Game:
    """The game that `Game.save` wrote."""
    data = read_bytes(path, MAX_SAVE_BYTES)
    try:
        return from_json(data)
    except FormatError as error:
        raise FormatError(f"{path}: {error}") from None
