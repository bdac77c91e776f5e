"""Opening saved games."""

from __future__ import annotations

from tacta import _core
from tacta._errors import FormatError
from tacta._files import PathLike, check_size, parse_json, read_bytes
from tacta._game import Game
from tacta._tacta import Tacta
from tacta._tactica import Tactica

MAX_BYTES = 32 * 1024 * 1024
GAME_TYPES: dict[str, type[Game]] = {"tacta": Tacta, "tactica": Tactica}


def from_json(text: str | bytes) -> Game:
    """The game that `Game.to_json` wrote."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"text: expected str or bytes, got {type(text).__name__}")
    check_size(len(text), MAX_BYTES, "save")
    loaded = _core.GameBase()
    _core.load(loaded, parse_json(text, "save"))
    game = GAME_TYPES[_core.name(loaded)]._blank()
    _core.assign(game, loaded)
    return game


def load(path: PathLike) -> Game:
    """The game that `Game.save` wrote."""
    data = read_bytes(path, MAX_BYTES)
    try:
        return from_json(data)
    except FormatError as error:
        raise FormatError(f"{path}: {error}") from None
